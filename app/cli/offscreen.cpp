#include "app/cli/offscreen.h"

#include <QApplication>
#include <QLoggingCategory>

namespace lonestar::cli {

void nameApplication() {
    QCoreApplication::setOrganizationName("lonestar");
    QCoreApplication::setApplicationName("lonestar");
    QCoreApplication::setApplicationVersion(LONESTAR_VERSION);
}

Offscreen::Offscreen() {
    if (QCoreApplication::instance() != nullptr) return;
    static char name[] = "lonestar";
    static char* arguments[] = {name, nullptr};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin would look for a display, and Qt's remarks would bury our one message.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    QLoggingCategory::setFilterRules("*.warning=false");
    nameApplication();
    application_ = std::make_unique<QApplication>(argumentCount_, arguments);
}

Offscreen::~Offscreen() = default;

}  // namespace lonestar::cli
