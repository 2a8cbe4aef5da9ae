#include "app/words/rules/bullets_and_boots/words.h"

namespace lonestar::bullets_and_boots {
namespace {

void addWeaponRows(ReferenceTopic& topic, const Setup& setup, const Units& units) {
    for (const WeaponKind& kind : setup.catalogue.weapons) {
        if (kind.ranges.empty()) continue;
        QStringList ranges;
        for (const double range : kind.ranges) ranges << units.number(range);
        topic.table.push_back(
            {QString::fromStdString(kind.name), ranges.join(" / ") + units.suffix(),
             kind.spare > 0 ? QString("%1 + %2").arg(kind.load).arg(kind.spare) : QString::number(kind.load)});
    }
}

void addClassRows(ReferenceTopic& topic, const Setup& setup) {
    for (const CatalogueItem& each : setup.catalogue.classes) {
        const std::string path = "class." + each.id + ".";
        const auto number = [&](const char* key) {
            return static_cast<int>(std::get<double>(setup.data->find(path + key)->value));
        };
        QStringList shooting;
        if (number("shooting") != 0) shooting << signedNumber(number("shooting"));
        const std::string steady = fold(setup.data->text(path + "steady"));
        if (steady != "none") shooting << (steady == "bow" ? Words::tr("good with a bow") : Words::tr("good shot"));
        if (setup.data->flag(path + "cool")) shooting << Words::tr("ignores moving");
        const std::string heavy = fold(setup.data->text(path + "heavy"));
        if (heavy != "none")
            shooting << (heavy == "shots" ? Words::tr("heavier") : Words::tr("heavier bows and blades"));
        if (number("riding") > 0) shooting << Words::tr("good rider");
        const QString traits = QString::fromStdString(setup.data->text(path + "traits"));
        topic.table.push_back({QString::fromStdString(each.name), signedNumber(number("action")),
                               shooting.isEmpty() ? "0" : shooting.join(", "),
                               traits.isEmpty() ? signedNumber(number("melee")) : traits});
    }
}

}  // namespace

void Words::addHitRows(ReferenceTopic& topic, const Setup& setup, const HarmTables& tables) {
    if (topic.id != "hit-table") return;
    const auto cells = [&](std::size_t row) {
        const HitRow& hit = tables.hits[row];
        const QString area = areaName(setup, hit.area);
        return QStringList{QString::number(row + 1), hit.boxes == 0
                                                         ? tr("Miss (%1)").arg(area)
                                                         : capitalised(area) + ' ' + QString::number(hit.boxes)};
    };
    const std::size_t half = tables.hits.size() / 2;
    for (std::size_t row = 0; row < half; ++row) topic.table.push_back(cells(row) + cells(row + half));
}

void Words::addRows(ReferenceTopic& topic, const Setup& setup, const Tables& tables, const Units& units) {
    addHitRows(topic, setup, tables);
    if (topic.id == "weapons") addWeaponRows(topic, setup, units);
    if (topic.id == "classes") addClassRows(topic, setup);
    if (topic.id != "modifiers") return;
    for (int index = 0; index <= static_cast<int>(Factor::TargetMounted); ++index)
        topic.table.push_back({capitalised(factorName(static_cast<Factor>(index))), signedNumber(tables.shot[index])});
}

}  // namespace lonestar::bullets_and_boots
