#include "core/rules/segments/segment.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/wounds.h"
#include "core/rules/common/kit.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/melee.h"
#include "core/rules/segments/movement.h"

namespace lonestar::segments {
namespace {

bool breaksOffIn(const FigureState& man, int segment) {
    return intentionOf(man) == Intention::BreakOff && man.engaged != nobody && inPlay(man) && numberOf(man) == segment;
}

bool anyMeleeIn(const State& state, int segment) {
    return std::ranges::any_of(
        state.ids(), [&](FigureId id) { return strikesIn(state, id, segment) || breaksOffIn(state[id], segment); });
}

/// The miniatures must be in place, and the last result read, before more dice fall.
void awaitPlayer(Table& table, FigureList& firers, int segment) {
    // Less than an inch is not worth picking a miniature up for, unless it must be measured to.
    catchUp(table, {Beat::Steps, segment}, table.state.onMap ? 0 : 0.99);
    bool checked = false;
    if (table.playerPresent()) measuring(table, {Beat::Steps, segment}, [&] { checked = checkRanges(table, firers); });
    if (!checked) table.pause(nobody, segmentPause);
    table.report(BeatBegan{Beat::Fire, segment});
}

void wanderOff(Table& table, FigureId figure, int segment) {
    const Tables& tables = tablesOf(table.setup);
    FigureState& man = table.state[figure];
    if (!table.state.onMap) catchUp(table, {Beat::SoFar, segment}, 0.99);
    lone_star::wander(table, tables.star, figure, man.down || bullets_and_boots::isLame(tables.harm, man) ? 0.5 : 1);
    forgetRanges(table.state, figure);
    lone_star::lookAfterWandering(table, figure);
    man.acted = true;
}

/// Lone Star 3.1: most wounded bystanders take twice the time.
bool reloadsSlowly(const Table& table, FigureId figure) {
    const lone_star::Order* cell =
        lone_star::bystanderCell(table, tablesOf(table.setup).star, figure, table.state[figure].boxes() > 0);
    return cell != nullptr &&
           (cell->reload == lone_star::Reload::Slow || cell->reload == lone_star::Reload::SlowInCover);
}

void finishAction(Table& table, FigureId figure) {
    const Tables& tables = tablesOf(table.setup);
    FigureState& man = table.state[figure];
    const int slot = fields(man).gun;
    const int halfMoves = 2 * (segmentsInMove - fields(man).aimSpoiltIn) / segmentsInMove;
    switch (intentionOf(man)) {
    case Intention::Aim:
        if (!table.state[markOf(man)].active() || halfMoves == 0) return;
        fields(man).aimed = std::min(fields(man).aimed + halfMoves, mostHalfMoves);
        break;
    case Intention::Reload:
        fields(man).underway = !fields(man).underway && reloadsSlowly(table, figure);
        if (fields(man).underway || !canReload(tables, table.state, figure, slot)) return;
        refill(man.ammo[slot], tables.weapon(figure, slot).load);
        break;
    case Intention::Stance: man.down = !man.down; break;
    case Intention::React: fields(man).reacting = std::max(0, fields(man).reacting - 1); break;
    case Intention::Act: fields(man).underway = false; break;
    case Intention::Leave: return table.putOut(figure, Status::Fled);
    default: return;
    }
    table.report(Finished{figure, intentionOf(man), markOf(man), slot, aimBonus(tables, fields(man).aimed), man.down});
}

}  // namespace

void playSegment(Table& table, int segment) {
    State& state = table.state;
    FigureList firers = musterFirers(table, segment);
    if (!firers.empty() || anyMeleeIn(state, segment)) {
        awaitPlayer(table, firers, segment);
        resolveFire(table, firers, segment);
        for (FigureId id = 0; id < state.count(); ++id) {
            if (breaksOffIn(state[id], segment)) breakOff(table, id, segment);
        }
        for (FigureId id = 0; id < state.count(); ++id) {
            if (strikesIn(state, id, segment)) strikeBlows(table, id, segment);
        }
    }
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& man = state[id];
        if (intentionOf(man) == Intention::Wander && inPlay(man) && numberOf(man) == segment)
            wanderOff(table, id, segment);
        if (!movesIn(man, segment)) continue;
        const FigureId charged = takeStep(table, id, segment);
        if (charged != nobody) clash(table, id, charged, segment);
    }
}

void finishMove(Table& table) {
    table.report(BeatBegan{Beat::End});
    tellAllSteps(table, segmentsInMove);
    for (FigureId id = 0; id < table.state.count(); ++id) {
        FigureState& man = table.state[id];
        if (inPlay(man)) finishAction(table, id);
        man.acted = true;
    }
}

}  // namespace lonestar::segments
