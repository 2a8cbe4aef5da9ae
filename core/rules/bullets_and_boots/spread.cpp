#include "core/rules/bullets_and_boots/spread.h"

#include <algorithm>
#include <limits>

namespace lonestar::bullets_and_boots {
namespace {

/// The range to another man whom a shell or burst at `aimedAt` catches, as nearly as his band needs.
double rangeOfStray(Turn& turn, int slot, Enemy aimedAt, FigureId other) {
    Referee& referee = turn.table.referee();
    const double spread = turn.tables.reach.spread;
    const auto band = [&](double range) { return rangeFactor(turn.tables, turn.weapon(slot), range); };
    const auto near = [&](double range) { return std::clamp(range, aimedAt.range - spread, aimedAt.range + spread); };
    const double least = near(referee.leastRange(turn.figure, other));
    if (band(least) == band(near(referee.mostRange(turn.figure, other)))) return least;
    // The range that the player gave for a shot in his own turn stands, unless we have reason to doubt it.
    const bool ownTurn = turn.self.control == Control::Human && turn.rolled > 0;
    if (ownTurn && band(near(turn.table.state.range(turn.figure, other))) == band(aimedAt.range)) return aimedAt.range;
    return referee.look(turn.figure, other).value_or(std::numeric_limits<double>::max());
}

}  // namespace

FigureList caughtInSpread(Turn& turn, int slot, FigureId target, bool sparesBystanders) {
    const WeaponRules& weapon = turn.weapon(slot);
    const double reach = turn.table.state.withinSight(weapon.reach());
    Referee& referee = turn.table.referee();
    const FigureList near = turn.table.state.where([&](FigureId other) {
        return other != target && turn.table.state.isFreeEnemy(turn.figure, other) &&
               referee.leastRange(target, other) <= turn.tables.reach.spread &&
               referee.leastRange(turn.figure, other) <= reach;
    });
    return referee.which({.kind = asks::spread,
                          .figure = turn.figure,
                          .subject = sparesBystanders ? "careful" : "",
                          .other = target,
                          .verb = "caught",
                          .most = weapon.targets - 1},
                         near, [&](const State& state, Referee& judge, FigureId other) {
                             return withinSpread(turn.tables, state, turn.figure, target, other) &&
                                    state.range(turn.figure, other) <= reach && judge.sees(turn.figure, other) &&
                                    (!sparesBystanders || judge.bystanderInLine(turn.figure, other) == nobody);
                         });
}

Spread aimSpread(Turn& turn, int slot, Enemy aimedAt, const FigureList& others, const lone_star::Intent* intent) {
    boost::container::small_vector<Enemy, 3> struck{aimedAt};
    for (const FigureId other : others) {
        const double range = rangeOfStray(turn, slot, aimedAt, other);
        if (range <= turn.weapon(slot).reach()) struck.push_back({other, range});
    }
    Spread spread;
    for (const Enemy& each : struck)
        spread.push_back({each.figure, slot, weaponAim(turn.table, turn.tables, turn.figure, slot, each, intent)});
    return spread;
}

}  // namespace lonestar::bullets_and_boots
