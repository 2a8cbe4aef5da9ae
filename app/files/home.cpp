#include "app/files/home.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace lonestar {

void nameApplication() {
    QCoreApplication::setOrganizationName("lonestar");
    QCoreApplication::setApplicationName("lonestar");
#ifndef Q_OS_LINUX
    // Unlike the registry, a file can be backed up or carried along.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (const QString given = qEnvironmentVariable("XDG_CONFIG_HOME"); QDir::isAbsolutePath(given))
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, given);
#endif
}

QString dataFolder() {
    const QString given = qEnvironmentVariable("XDG_DATA_HOME");
    const QString home =
        QDir::isAbsolutePath(given) ? given : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return QDir::cleanPath(home + "/lonestar");
}

}  // namespace lonestar
