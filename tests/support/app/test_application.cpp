#include "tests/support/app/test_application.h"

#include <QLoggingCategory>

#include "app/files/home.h"
#include "app/widgets/style.h"

namespace lonestar::test {

TestApplication::TestApplication(int& argc, char** argv) {
    const QString screen = qEnvironmentVariable("LONESTAR_SCREEN", LONESTAR_SOURCE_DIR "/tests/app/fit/1366x768.json");
    // The colon after a drive's letter would end the option.
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + screen.section(':', -1).toUtf8());
    qputenv("XDG_RUNTIME_DIR", home_.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home_.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
    qputenv("HOME", home_.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QLoggingCategory::setFilterRules("default.warning=false");  // The offscreen platform remarks on every menu.
    application_ = std::make_unique<QApplication>(argc, argv);
    nameApplication();
    theme::apply();
}

}  // namespace lonestar::test
