#include "core/rules/lone_star/wits.h"

#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {
namespace {

using tactics::Mettle;
using tactics::Way;

/// Rounds without a wound, after which the player is taken to fire past a bystander.
constexpr int scruples = 3;

Mettle mettleOf(const Order& note, Attitude attitude) {
    if (attitude == Attitude::Defensive && note.fire == Fire::No) return Mettle::Wary;
    if (note.move == Motion::Advance) return attitude == Attitude::Aggressive ? Mettle::Bold : Mettle::Steady;
    return note.move != Motion::Stand || note.fire == Fire::No ? Mettle::Wary : Mettle::Steady;
}

tactics::Mind mindAfter(Table& table, const AccTable& acc, FigureId figure, int row, double range,
                        const Consultation& rolled) {
    tactics::Mind mind = tactics::mindOf(table, figure);
    const Order& note = acc.notes[rolled.note];
    mind.mettle = mettleOf(note, rolled.attitude);
    mind.holdsFire = mind.mettle == Mettle::Wary && note.fire == Fire::No;
    if (table.listening())
        table.report(Minded{figure, acc.classIds[row], range, rolled.die, rolled.attitude, mind.mettle});
    return mind;
}

bool rollsAttitude(const tactics::Mind& mind) { return !mind.policy && mind.wits == Wits::Seasoned; }

bool minds(const Table& table, const Tables& tables, FigureId figure) {
    if (table.state[figure].control == Control::Human)
        return table.state.round - table.state.lastWoundRound <= scruples;
    return tables.classOf(table.setup, figure).sparesBystanders || tables.careful[figure];
}

Motion motionOf(const tactics::Tactic& tactic) {
    switch (tactic.way) {
    case Way::Advance: return Motion::Advance;
    case Way::Retreat: return Motion::Back;
    case Way::Shelter: return Motion::Cover;
    case Way::Spot: return Motion::Spot;
    case Way::Plan: return Motion::Plan;
    case Way::Leave: return Motion::Leave;
    case Way::Stand: break;
    }
    return tactic.liesFlat ? Motion::GoDown : Motion::Stand;
}

}  // namespace

tactics::Mind makeUpMind(Table& table, const AccTable& acc, FigureId figure, int row, Enemy enemy) {
    const tactics::Mind steady = tactics::mindOf(table, figure);
    if (enemy.figure == nobody || !rollsAttitude(steady)) return steady;
    return mindAfter(table, acc, figure, row, enemy.range, rollAttitude(table, acc, figure, row, enemy.range));
}

Intent intentOf(const Table& table, FigureId figure, const tactics::Tactic& tactic, const tactics::Mind& mind) {
    const Pace pace = tactic.way == Way::Plan && !mind.policy ? planOf(table, figure)->pace : Pace::Full;
    return {.move = motionOf(tactic),
            .pace = pace,
            .soundPace = pace,
            .enemy = tactic.enemy,
            .shelter = tactic.shelter,
            .attack = tactic.attack,
            .sparesBystanders = mind.sparesBystanders,
            .reload = true,
            .reloadInCoverOnly = tactic.reloadsInCover,
            .gallop = tactic.way == Way::Plan && tactic.errand.hurries && pace == Pace::Full,
            .tactical = true,
            .errand = tactic.errand};
}

Intent thinkOver(Table& table, const Tables& tables, const tactics::Gunnery& gunnery, FigureId figure, Enemy nearest) {
    tactics::Mind mind = makeUpMind(table, tables.acc, figure, tables.classOf(table.setup, figure).accRow, nearest);
    mind.sparesBystanders = minds(table, tables, figure);
    return intentOf(table, figure, tactics::think(table, gunnery, figure, nearest, mind), mind);
}

std::optional<Intent> judgeOpportunity(Table& table, const Tables& tables, FigureId figure, Enemy enemy) {
    if (rollsAttitude(tactics::mindOf(table, figure))) {
        const int row = tables.classOf(table.setup, figure).accRow;
        const Consultation rolled = consult(table, tables.acc, figure, row, enemy.range);
        table.state[figure].temper.heldDie = rolled.die;
        table.state[figure].attitudeSet = rolled.die == 0;
        if (tables.acc.notes[rolled.note].fire == Fire::No) return std::nullopt;
    }
    const Intent intent{.enemy = enemy, .attack = true, .sparesBystanders = minds(table, tables, figure)};
    return holdsForBystander(table, figure, intent) ? std::nullopt : std::optional(intent);
}

}  // namespace lonestar::lone_star
