#include "app/setup/drafts.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "app/document/whole_file.h"
#include "core/model/input_error.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

constexpr int draftsKept = 15;
constexpr auto unsettledSetting = "setup/unsettled";

QDir draftsFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/setups"}; }

QFileInfoList draftFolders() { return draftsFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time); }

std::optional<Draft::Entry> draftAt(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    try {
        const Scenario scenario = readScenario(file.read(maxScenarioBytes + 1).toStdString(), "setup.toml");
        return Draft::Entry{path, QString::fromStdString(scenario.title), QFileInfo(path).lastModified()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

void Draft::write(const Scenario& scenario) {
    if (path_.isEmpty()) {
        for (const QFileInfo& old : draftFolders().mid(draftsKept - 1)) QDir(old.filePath()).removeRecursively();
        path_ = draftsFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + "/setup.toml");
    }
    QDir().mkpath(QFileInfo(path_).path());
    saveScenarioFile(path_, scenario);
    QSettings().setValue(unsettledSetting, path_);
}

void Draft::settle() const {
    QSettings settings;
    if (settings.value(unsettledSetting).toString() == path_) settings.remove(unsettledSetting);
}

std::vector<Draft::Entry> Draft::recent() {
    std::vector<Entry> entries;
    for (const QFileInfo& folder : draftFolders()) {
        if (std::optional<Entry> entry = draftAt(folder.filePath() + "/setup.toml"))
            entries.push_back(std::move(*entry));
    }
    return entries;
}

std::optional<Draft::Entry> Draft::unsettled() {
    const QString path = QSettings().value(unsettledSetting).toString();
    return path.isEmpty() ? std::nullopt : draftAt(path);
}

}  // namespace lonestar
