#include "app/files/shelf.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>
#include <QSettings>
#include <algorithm>

#include "app/files/home.h"
#include "app/files/whole_file.h"
#include "core/storage/save_file.h"

namespace lonestar {
namespace {

using Kind = ShelfItem::Kind;

constexpr auto gameFoldersKey = "gameFolders";

const char* rememberedKey(Kind kind) { return kind == Kind::Game ? "games" : "scenarios"; }

/// Apart from the preferences, which a player may lose or reset.
class ShelfNotes : public QSettings {
public:
    ShelfNotes() : QSettings(dataFolder() + "/shelf.ini", QSettings::IniFormat) {}

    QStringList list(const char* key) const { return value(key).toStringList(); }
    void putFirst(const char* key, const QString& path) {
        QStringList paths = list(key);
        paths.removeAll(path);
        setValue(key, QStringList{path} + paths);
    }
};

/// Version 0.1.0 kept its list among the preferences.
void takeOverRecentGames() {
    constexpr auto key = "games/recent";
    QSettings preferences;
    for (const QString& path : preferences.value(key).toStringList()) rememberOnShelf(Kind::Game, path);
    if (preferences.contains(key) && ShelfNotes().isWritable()) preferences.remove(key);
}

QStringList foldersOf(Kind kind) {
    QStringList folders = ShelfNotes().list(gameFoldersKey) << dataFolder() + "/games";
    if (kind == Kind::Scenario) folders << scenariosFolder();
    return folders;
}

QString patternOf(Kind kind) { return kind == Kind::Game ? '*' + QString::fromUtf8(saveSuffix) : "*.toml"; }

std::vector<ShelfItem> filesOf(Kind kind) {
    std::vector<ShelfItem> items;
    QSet<QString> listed;
    const auto add = [&](const QFileInfo& file, bool elsewhere) {
        const QString identity = file.canonicalFilePath();
        if (!file.isFile() || listed.contains(identity)) return;
        listed.insert(identity);
        items.push_back({kind, file.absoluteFilePath(), file.lastModified(), file.size(), elsewhere});
    };
    const auto addFolder = [&](const QString& folder) {
        for (QDirIterator files(folder, {patternOf(kind)}, QDir::Files); files.hasNext();)
            add(files.nextFileInfo(), false);
    };
    for (const QString& folder : foldersOf(kind)) {
        addFolder(folder);
        // One level only, since the folder may be the whole of a synced drive.
        for (QDirIterator inner(folder, QDir::Dirs | QDir::NoDotAndDotDot); inner.hasNext();) addFolder(inner.next());
    }
    // One that is missing stays remembered: its drive may come back.
    for (const QString& path : ShelfNotes().list(rememberedKey(kind))) add(QFileInfo(path), true);
    return items;
}

std::vector<ShelfItem> latestFirst(std::vector<ShelfItem> items) {
    // Comparing local times would look up the time zone for each pair.
    for (ShelfItem& item : items) item.changed = item.changed.toUTC();
    std::ranges::sort(items, [](const ShelfItem& a, const ShelfItem& b) {
        return std::tie(a.changed, a.path) > std::tie(b.changed, b.path);
    });
    return items;
}

}  // namespace

std::vector<ShelfItem> gamesOnShelf() {
    takeOverRecentGames();
    return latestFirst(filesOf(Kind::Game));
}

std::vector<ShelfItem> scenariosOnShelf() {
    std::vector<ShelfItem> items = filesOf(Kind::Scenario);
    for (QDirIterator folders(draftsFolder(), QDir::Dirs | QDir::NoDotAndDotDot); folders.hasNext();) {
        const QFileInfo file(QDir(folders.next()), draftFileName);
        if (file.isFile()) items.push_back({Kind::Draft, file.absoluteFilePath(), file.lastModified(), file.size()});
    }
    return latestFirst(std::move(items));
}

void rememberOnShelf(Kind kind, const QString& path) {
    const QFileInfo file(path);
    if (foldersOf(kind).contains(file.absolutePath()) && QDir::match(patternOf(kind), file.fileName())) return;
    if (file.absoluteFilePath().startsWith(draftsFolder() + '/')) return;
    ShelfNotes().putFirst(rememberedKey(kind), file.absoluteFilePath());
}

void forgetOnShelf(Kind kind, const QString& path) {
    ShelfNotes notes;
    if (QStringList paths = notes.list(rememberedKey(kind)); paths.removeAll(path) > 0) {
        notes.setValue(rememberedKey(kind), paths);
    }
}

QString gamesFolder() { return foldersOf(Kind::Game).constFirst(); }

void setGamesFolder(const QString& folder) { ShelfNotes().putFirst(gameFoldersKey, QDir(folder).absolutePath()); }

QString newGamePath(const QString& title) {
    const QDir folder(gamesFolder());
    folder.mkpath(".");
    const QString stem = safeFileName(title) + QDate::currentDate().toString(" yyyy-MM-dd");
    return unusedPath(folder.filePath(stem + QString::fromUtf8(saveSuffix)));
}

QString gameName(const QString& path, const QString& title) {
    static const QRegularExpression dateAndNumber(R"( \d{4}-\d\d-\d\d( \(\d+\))?$)");
    const QString stem = QFileInfo(path).completeBaseName();
    return QString(stem).remove(dateAndNumber) == safeFileName(title) ? title : stem;
}

QString scenariosFolder() { return dataFolder() + "/scenarios"; }

QString draftsFolder() { return workshopFolder() + "/setups"; }

}  // namespace lonestar
