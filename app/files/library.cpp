#include "app/files/library.h"

#include <QDir>
#include <QMimeData>
#include <algorithm>

#include "app/files/home.h"
#include "app/files/whole_file.h"
#include "app/words/errors.h"
#include "core/roster/kits.h"
#include "core/storage/scenario_file.h"

namespace lonestar {

Scenario posseOf(const Scenario& scenario, const Berths& berths) {
    const SideEntry& from = scenario.sides[berths.front().side];
    SideEntry side{.name = from.name, .control = from.control, .colour = from.colour};
    for (const Berth berth : berths) side.figures.push_back(withoutPlot(figureAt(scenario, berth)));
    return {
        .title = berths.size() == 1 ? side.figures.front().name : side.name, .rules = scenario.rules, .sides = {side}};
}

QMimeData* posseMimeData(const Scenario& posse) {
    auto* data = new QMimeData;
    data->setData(posseMimeType, QByteArray::fromStdString(writeScenario(posse)));
    return data;
}

QString Library::folder() { return workshopFolder() + "/library"; }

void Library::reload() {
    entries_.clear();
    faults_.clear();
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.toml"}, QDir::Files, QDir::Name | QDir::LocaleAware)) {
        try {
            Scenario posse = readScenarioFile(toPath(file.filePath()));
            if (berthsOf(posse).empty()) throw refusal(tr("%1: It has no figures.").arg(file.fileName()));
            entries_.push_back({file.filePath(), std::move(posse)});
        } catch (const InputError& error) {
            faults_ << worded(error);
        }
    }
    std::ranges::stable_partition(entries_, [](const Entry& entry) { return berthsOf(entry.posse).size() > 1; });
    Q_EMIT changed();
}

void Library::keep(const Scenario& posse) {
    reload();
    if (std::ranges::count(entries_, posse, &Entry::posse) > 0) return;
    QDir().mkpath(folder());
    saveScenarioFile(unusedPath(folder() + '/' + safeFileName(QString::fromStdString(posse.title)) + ".toml"), posse);
    reload();
}

void Library::remove(const QString& path) {
    if (QFile file(path); !file.remove() && file.exists()) {
        throw refusal(tr("%1: This file cannot be removed. %2.").arg(path, file.errorString()));
    }
    reload();
}

}  // namespace lonestar
