#include "app/platform/file_manager.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#endif

namespace lonestar {

void showInFileManager(const QString& path, [[maybe_unused]] QObject& context, const std::function<void()>& failed) {
    const auto openFolder = [path, failed] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).absolutePath()))) failed();
    };
#ifdef QT_DBUS_LIB
    if (const QDBusConnection bus = QDBusConnection::sessionBus(); bus.isConnected()) {
        const QString service = "org.freedesktop.FileManager1";
        QDBusMessage message =
            QDBusMessage::createMethodCall(service, "/org/freedesktop/FileManager1", service, "ShowItems");
        message << QStringList{QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)} << QString();
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(message), &context);
        QObject::connect(call, &QDBusPendingCallWatcher::finished, call, [call, openFolder] {
            if (call->isError()) openFolder();
            call->deleteLater();
        });
        return;
    }
#endif
    openFolder();
}

}  // namespace lonestar
