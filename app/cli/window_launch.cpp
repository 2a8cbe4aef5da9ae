#include "app/cli/window_launch.h"

#include <QApplication>
#include <QScreen>

#include "app/cli/offscreen.h"
#include "app/platform/process.h"
#include "app/widgets/style.h"
#include "app/window/main_window.h"
#include "core/model/input_error.h"

namespace lonestar::cli {

int runWindow(char* programName, const std::string& scenarioOrSave) {
    if (!hasDisplay()) {
        throw InputError(
            {"no-display",
             "There is no display for the window. \"lonestar --help\" lists the commands that need none."});
    }
    int count = 1;
    char* arguments[] = {programName, nullptr};
    nameApplication();
    const QApplication application(count, arguments);
    QGuiApplication::setDesktopFileName("lonestar");
    theme::apply();
    MainWindow window;
    if (!scenarioOrSave.empty()) window.open(QString::fromStdString(scenarioOrSave));
    // A window as tall as the screen has no room for its title bar.
    if (window.height() >= window.screen()->availableSize().height() && !window.isFullScreen()) {
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
    return QApplication::exec();
}

}  // namespace lonestar::cli
