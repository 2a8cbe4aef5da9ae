#pragma once

#include <QByteArray>
#include <QString>

namespace lonestar {

/// A scenario file as we last read or wrote it, so that we can tell when somebody else has been at it.
struct KnownFile {
    QString path;  ///< Empty for none.
    QByteArray digest;

    static KnownFile at(const QString& path);
    bool changedByAnother() const;
};

/// Before a scenario is written over `target`: copies the file beside itself if it holds what the new one would lack,
/// such as comments or another's edits. The copy's path, or nothing. Throws an InputError.
QString keepOriginal(const KnownFile& target);

}  // namespace lonestar
