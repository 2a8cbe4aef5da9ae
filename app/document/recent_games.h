#pragma once

#include <QDateTime>
#include <QString>
#include <vector>

namespace lonestar {

struct RecentGame {
    QString path;
    QString title;
    QString rules;  ///< The rule set's name.
    int round = 0;
    bool over = false;
    QDateTime played;
};

/// The games that were opened last, latest first, without those that are gone or cannot be read.
std::vector<RecentGame> recentGames(int most = 10);
/// Document calls this.
void rememberGame(const QString& path);
/// Takes it off the list. The file stays.
void forgetGame(const QString& path);

/// Where new games are saved.
QString gamesFolder();
/// An unused name in gamesFolder(), from the title and the date. It makes the folder.
QString newGamePath(const QString& title);

}  // namespace lonestar
