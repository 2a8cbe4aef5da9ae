#pragma once

#include <QString>

#include "app/files/shelf.h"

// What the player can do to a file on the shelf. Each fault is an InputError, after which the file is as it was.
namespace lonestar {

/// Renames the file, whose name is the game's. Gives the name as a file can have it.
QString renameGame(const ShelfItem& game, const QString& name);

struct Trashed {
    QString from;
    QString to;
};

/// A draft goes with its whole folder.
Trashed moveToTrash(const ShelfItem& item);
void putBack(const Trashed& trashed);

}  // namespace lonestar
