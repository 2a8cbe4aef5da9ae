#pragma once

#include <QDateTime>
#include <QString>
#include <vector>

// Where the player's games and scenarios are. The folders are the record: only files elsewhere need remembering.
namespace lonestar {

struct ShelfItem {
    enum class Kind { Game, Scenario, Draft };

    Kind kind = Kind::Game;
    QString path;
    QDateTime changed;
    qint64 bytes = 0;
    bool elsewhere = false;  ///< It is listed only because it was once opened or saved.

    bool operator==(const ShelfItem&) const = default;
};

/// Each lists the latest first, and opens no file.
std::vector<ShelfItem> gamesOnShelf();
/// Scenario files and drafts.
std::vector<ShelfItem> scenariosOnShelf();

void rememberOnShelf(ShelfItem::Kind kind, const QString& path);
/// The file stays.
void forgetOnShelf(ShelfItem::Kind kind, const QString& path);

/// Where new games are saved.
QString gamesFolder();
/// The games of earlier folders stay on the shelf.
void setGamesFolder(const QString& folder);
/// An unused name in gamesFolder(), from the title and the date. It makes the folder.
QString newGamePath(const QString& title);
/// The title, while the file has the name that newGamePath() gave it; otherwise the file's name.
QString gameName(const QString& path, const QString& title);

QString scenariosFolder();
/// Each draft is `draftFileName` in a folder of its own below this one.
QString draftsFolder();
inline constexpr auto draftFileName = "setup.toml";

}  // namespace lonestar
