#include "app/cli/window_launch.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QPointer>
#include <QScreen>

#include "app/files/home.h"
#include "app/platform/process.h"
#include "app/widgets/style.h"
#include "app/window/main_window.h"
#include "core/model/input_error.h"

namespace lonestar::cli {
namespace {

/// macOS tells of a double-clicked file by an event, and not by an argument.
class WindowApplication : public QApplication {
public:
    using QApplication::QApplication;
    QPointer<MainWindow> window;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FileOpen && window) window->open(dynamic_cast<QFileOpenEvent&>(*event).file());
        return QApplication::event(event);
    }
};

}  // namespace

int runWindow(char* programName, const std::string& scenarioOrSave) {
    if (!hasDisplay()) {
        throw InputError(
            {"no-display",
             "There is no display for the window. \"lonestar --help\" lists the commands that need none."});
    }
    closeOwnConsole();
    int count = 1;
    char* arguments[] = {programName, nullptr};
    nameApplication();
    WindowApplication application(count, arguments);
    QGuiApplication::setDesktopFileName("lonestar");
    theme::apply();
    MainWindow window;
    application.window = &window;
    if (!scenarioOrSave.empty()) window.open(QString::fromStdString(scenarioOrSave));
    // A window as tall as the screen has no room for its title bar.
    if (window.height() >= window.screen()->availableSize().height() && !window.isFullScreen()) {
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
    return QApplication::exec();
}

}  // namespace lonestar::cli
