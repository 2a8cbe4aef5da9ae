#include "core/rules/nerve/breaking.h"

#include <algorithm>
#include <utility>

#include "core/rules/nerve/plight.h"
#include "core/rules/nerve/tables.h"
#include "core/terrain/terrain.h"

namespace lonestar::nerve {
namespace {

void giveUp(Table& table, FigureId figure, Reaction why, FigureId captor) {
    table.report(Reacted{figure, why, captor});
    table.putOut(figure, Status::Surrendered, captor);
}

/// Beside the miniatures only the player can tell, and he corrects it.
bool isTrapped(const Table& table, FigureId figure) {
    return table.state.onMap && !table.setup.terrain->flight(table.state[figure].at);
}

/// The nearest enemy within reach who sees him, or nobody.
FigureId captorOf(Table& table, FigureId figure) {
    const State& state = table.state;
    const double reach = table.setup.nerve->reach;
    FigureList near = state.where([&](FigureId id) {
        const FigureState& other = state[id];
        return state.isEnemy(id, figure) && other.alert() && !other.animal && !other.runaway() &&
               table.referee().leastRange(figure, id) <= reach;
    });
    std::ranges::stable_sort(near, {}, [&](FigureId id) { return state.range(figure, id); });
    return table.referee().whichOne({.kind = asks::captor, .figure = figure}, near,
                                    [&](const State& placed, Referee& referee, FigureId id) {
                                        return placed.range(figure, id) <= reach && referee.sees(id, figure);
                                    });
}

void loseNerve(Table& table, FigureId figure) {
    FigureState& self = table.state[figure];
    if (self.engaged != nobody) return giveUp(table, figure, Reaction::Caught, self.engaged);
    const FigureId captor = captorOf(table, figure);
    if (!self.active()) return;
    if (captor != nobody) return giveUp(table, figure, Reaction::Covered, captor);
    if (isTrapped(table, figure)) return giveUp(table, figure, Reaction::Trapped, nobody);
    self.nerve.broken = true;
    self.goal.reset();
    table.report(Reacted{figure, Reaction::Breaks});
}

bool mayTest(const Setup& setup, const FigureState& figure) {
    return figure.alert() && !figure.nerve.broken && hasNerve(setup, figure);
}

/// Whether anybody tested.
bool testSide(Table& table, SideId side) {
    State& state = table.state;
    const Losses losses = lossesOf(table.setup, state, side);
    if (losses.leader == nobody && !losses.half()) return false;
    Shaken shaken{.side = side, .men = losses.men};
    FigureList men;
    for (const FigureId id : state.ids()) {
        if (state[id].side != side || !mayTest(table.setup, state[id])) continue;
        Nerve& nerve = state[id].nerve;
        const bool forLeader = losses.leader != nobody && !std::exchange(nerve.testedForLeader, true);
        const bool forLosses = losses.half() && !std::exchange(nerve.testedForLosses, true);
        if (forLeader) shaken.leader = losses.leader;
        if (forLosses) shaken.lost = losses.lost;
        if (forLeader || forLosses) men.push_back(id);
    }
    if (men.empty()) return false;
    table.report(shaken);
    StoodFirm firm;
    for (const FigureId id : men) {
        // The player may correct the table at any die.
        if (!mayTest(table.setup, state[id])) continue;
        const bool holds = rollTest(table, testFor(table.setup, state, id, losses), shaken.lost > 0 ? -2 : -1);
        if (holds) firm.figures.push_back(id);
        if (!holds && mayTest(table.setup, state[id])) loseNerve(table, id);
    }
    if (!firm.figures.empty()) table.report(firm);
    return true;
}

auto prisonersIn(const State& state) {
    return std::ranges::count(state.figures, Status::Surrendered, &FigureState::status);
}

}  // namespace

bool testSides(Table& table) {
    const State& state = table.state;
    const auto before = prisonersIn(state);
    for (const FigureId id : state.ids()) {
        if (state[id].engaged != nobody && state[id].runaway()) giveUp(table, id, Reaction::Caught, state[id].engaged);
    }
    for (SideId side = 0; side < std::ssize(table.setup.sides); ++side) {
        // Those who surrender at the loss of their leader may bring the losses to half.
        if (table.setup.sides[side].morale && testSide(table, side)) testSide(table, side);
    }
    return prisonersIn(state) > before;
}

bool rollTest(Table& table, Tested test, int occasion) {
    test.die = table.roll({diePurpose, 6, occasion}, test.figure);
    test.holds = holdsOn(test, test.die);
    table.report(test);
    return test.holds;
}

bool opensFlight(Table& table, FigureId figure) {
    // Beside the miniatures this turn's question is the way to the edge.
    if (table.state.onMap) table.pause(figure);
    if (isTrapped(table, figure)) {
        giveUp(table, figure, Reaction::Trapped, nobody);
        return false;
    }
    table.report(Reacted{figure, Reaction::RunsOn});
    return true;
}

void settleNerve(const FigureState& before, FigureState& after) {
    if (after.nerve.broken != before.nerve.broken) {
        after.goal.reset();
    } else if (after.active() && (before.status == Status::Fled || before.status == Status::Surrendered)) {
        after.nerve.broken = false;
    }
}

}  // namespace lonestar::nerve
