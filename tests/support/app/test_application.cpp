#include "tests/support/app/test_application.h"

#include <QLoggingCategory>

#include "app/widgets/style.h"

namespace lonestar::test {

TestApplication::TestApplication(int& argc, char** argv) {
    const QByteArray screen = qgetenv("LONESTAR_SCREEN");
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" + (screen.isEmpty() ? LONESTAR_SOURCE_DIR "/tests/app/fit/1366x768.json" : screen));
    qputenv("XDG_RUNTIME_DIR", home_.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home_.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
    qputenv("HOME", home_.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QLoggingCategory::setFilterRules("default.warning=false");  // The offscreen platform remarks on every menu.
    application_ = std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName("lonestar");
    QApplication::setApplicationName("lonestar");
    theme::apply();
}

}  // namespace lonestar::test
