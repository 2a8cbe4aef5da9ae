#include "app/document/recent_games.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

#include "app/document/whole_file.h"
#include "core/model/input_error.h"
#include "core/rules/rule_set.h"
#include "core/storage/save_file.h"

namespace lonestar {
namespace {

constexpr const char* recentGamesKey = "games/recent";
constexpr int gamesRemembered = 40;

QStringList rememberedPaths() { return QSettings().value(recentGamesKey).toStringList(); }

}  // namespace

std::vector<RecentGame> recentGames(int most) {
    std::vector<RecentGame> games;
    for (const QString& path : rememberedPaths()) {
        if (std::ssize(games) == most) break;
        try {
            const SaveSummary summary = readSaveSummary(toPath(path));
            games.push_back({path, QString::fromStdString(summary.title),
                             QString::fromStdString(ruleSetNamed(summary.rules).name), summary.round, summary.over,
                             QFileInfo(path).lastModified()});
        } catch (const InputError&) {
            continue;  // It stays remembered: its drive may come back.
        }
    }
    return games;
}

void rememberGame(const QString& path) {
    QStringList paths = rememberedPaths();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings settings;
    settings.setValue(recentGamesKey, paths.mid(0, gamesRemembered));
    settings.sync();
}

void forgetGame(const QString& path) {
    QStringList paths = rememberedPaths();
    paths.removeAll(path);
    QSettings().setValue(recentGamesKey, paths);
}

QString gamesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lonestar/games";
}

QString newGamePath(const QString& title) {
    const QDir folder(gamesFolder());
    folder.mkpath(".");
    const QString stem = safeFileName(title) + QDate::currentDate().toString(" yyyy-MM-dd");
    return unusedPath(folder.filePath(stem + QString::fromUtf8(saveSuffix)));
}

}  // namespace lonestar
