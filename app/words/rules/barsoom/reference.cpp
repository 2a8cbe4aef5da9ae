#include <utility>
#include "app/words/rules/barsoom/words.h"
#include "app/words/rules/lone_star/words.h"
#include "core/rules/barsoom/tables.h"

namespace lonestar::barsoom {
namespace {

QString figureOrDash(int number) { return number == 0 ? QStringLiteral("–") : QString::number(number); }

}  // namespace

void Words::addRows(ReferenceTopic& topic, const Setup& setup, const Units& units) const {
    lone_star::Words::addAccRows(topic, setup, tablesOf(setup).acc, units);
    if (topic.id != "weapons") return;
    for (std::size_t kind = 0; kind < setup.catalogue.weapons.size(); ++kind) {
        const Arm& arm = tablesOf(setup).arms[kind];
        topic.table.push_back(
            {QString::fromStdString(setup.catalogue.weapons[kind].name),
             arm.gun() ? units.distance(arm.range) : figureOrDash(0), figureOrDash(arm.shootCost),
             figureOrDash(arm.attackCost), figureOrDash(arm.defendCost),
             arm.gun() ? tr("%1 (club %2)").arg(arm.shotDamage).arg(arm.blowDamage) : QString::number(arm.blowDamage),
             arm.gun() && arm.load == 0 ? tr("any") : figureOrDash(arm.load)});
    }
}

QString Words::credit() const {
    return tr("Barsoom skirmish rules, by Rory Hinnen, with the ACC table of %1").arg(lone_star::Words::credit());
}

}  // namespace lonestar::barsoom
