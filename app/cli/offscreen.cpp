#include "app/cli/offscreen.h"

#include <QApplication>
#include <QLoggingCategory>

#include "app/files/home.h"

namespace lonestar::cli {

Offscreen::Offscreen() {
    if (QCoreApplication::instance() != nullptr) return;
    static char name[] = "lonestar";
    static char* arguments[] = {name, nullptr};
#ifndef Q_OS_WIN
    // Windows needs no display, and only its own platform finds the fonts for other scripts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // A desktop's theme plugin would look for a display, and Qt's remarks would bury our one message.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    QLoggingCategory::setFilterRules("*.warning=false");
    nameApplication();
    application_ = std::make_unique<QApplication>(argumentCount_, arguments);
}

Offscreen::~Offscreen() = default;

}  // namespace lonestar::cli
