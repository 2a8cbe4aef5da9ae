#include "app/files/shelf_files.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>

#include "app/files/whole_file.h"
#include "app/words/errors.h"
#include "core/storage/save_database.h"
#include "core/storage/save_file.h"

namespace lonestar {
namespace {

void requireIdle(const ShelfItem& item) {
    if (item.kind != ShelfItem::Kind::Game) return;
    const std::filesystem::path file = toPath(item.path);
    if (isBeingPlayed(file)) throw saveInUse(file.filename());
    // Reading settles a write that was cut short, whose journal would not follow the file.
    if (QFileInfo(journalOf(file)).size() > 0) readSaveSummary(file);
}

}  // namespace

QString renameGame(const ShelfItem& game, const QString& name) {
    requireIdle(game);
    const QString path =
        QFileInfo(game.path).dir().filePath(withSuffix(safeFileName(name), QString::fromUtf8(saveSuffix)));
    if (path == game.path) return safeFileName(name);
    // Qt never renames over a file, and knows a change of case from a clash.
    if (QFile file(game.path); !file.rename(path)) {
        throw refusal(QFileInfo::exists(path)
                          ? QObject::tr("There is a game named “%1” already.").arg(QFileInfo(path).completeBaseName())
                          : QObject::tr("%1: This file cannot be renamed. %2.").arg(game.path, file.errorString()));
    }
    forgetOnShelf(game.kind, game.path);
    rememberOnShelf(game.kind, path);
    return safeFileName(name);
}

Trashed moveToTrash(const ShelfItem& item) {
    requireIdle(item);
    Trashed trashed{item.kind == ShelfItem::Kind::Draft ? QFileInfo(item.path).path() : item.path};
    if (!QFile::moveToTrash(trashed.from, &trashed.to)) {
        throw refusal(
            QObject::tr("%1: This file cannot be moved to the trash. Its drive may have none, or be read-only.")
                .arg(item.path));
    }
    return trashed;
}

void putBack(const Trashed& trashed) {
    if (QFileInfo::exists(trashed.from) || !QDir().rename(trashed.to, trashed.from)) {
        throw refusal(QObject::tr("%1: It cannot be put back from here. Look for it in the trash.").arg(trashed.from));
    }
    // A freedesktop.org trash keeps a note of each file.
    const QFileInfo was(trashed.to);
    QFile::remove(QDir::cleanPath(was.path() + "/../info/" + was.fileName() + ".trashinfo"));
}

}  // namespace lonestar
