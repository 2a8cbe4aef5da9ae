#include "app/platform/screen_awake.h"

#include <QGuiApplication>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <QProcess>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace lonestar {

#if defined(Q_OS_WIN)

struct ScreenAwake::Request {
    Request() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED); }
    ~Request() { SetThreadExecutionState(ES_CONTINUOUS); }
};

#elif defined(Q_OS_MACOS)

struct ScreenAwake::Request {
    Request() { process.start("caffeinate", {"-d", "-w", QString::number(QCoreApplication::applicationPid())}); }
    QProcess process;
};

#elif defined(QT_DBUS_LIB)

/// The freedesktop.org idle inhibition service. Neither call waits for its answer.
struct ScreenAwake::Request {
    static QDBusPendingCall call(const QString& method, const QVariantList& arguments) {
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    }

    ~Request() {
        // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): with no memory left there is nothing better to do.
        auto* watcher = new QDBusPendingCallWatcher(cookie, qApp);
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher, reply = cookie] {
            if (reply.isValid()) call("UnInhibit", {reply.value()});
            watcher->deleteLater();
        });
    }

    QDBusPendingReply<uint> cookie = call("Inhibit", {QCoreApplication::applicationName(),
                                                      QCoreApplication::translate("ScreenAwake", "A game is in play")});
};

#else

struct ScreenAwake::Request {};

#endif

ScreenAwake::ScreenAwake() {
    if (QGuiApplication::platformName() != "offscreen") request_ = std::make_unique<Request>();
}

ScreenAwake::~ScreenAwake() = default;

}  // namespace lonestar
