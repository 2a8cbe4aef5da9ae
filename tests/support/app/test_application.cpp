#include "tests/support/app/test_application.h"

#include "app/theme/theme.h"

namespace lonestar::test {

TestApplication::TestApplication(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", home_.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home_.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
    application_ = std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName("lonestar");
    QApplication::setApplicationName("lonestar");
    theme::apply();
}

}  // namespace lonestar::test
