#pragma once

#include <QString>

// Where the player's things are kept. XDG_DATA_HOME and XDG_CONFIG_HOME move them, on every system.
namespace lonestar {

/// Comes before any use of QSettings.
void nameApplication();

/// Holds the games, and the list of them.
QString dataFolder();
/// Holds the library and the drafts.
inline QString workshopFolder() { return dataFolder() + "/lonestar"; }

}  // namespace lonestar
