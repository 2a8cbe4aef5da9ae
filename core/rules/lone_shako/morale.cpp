#include "core/rules/lone_shako/combat.h"

#include <algorithm>
#include <utility>

#include "core/rules/lone_shako/sequence.h"

namespace lonestar::lone_shako {
namespace {

struct Losses {
    int leaders = 0;
    bool half = false;
    int leadersMourned = 0;
    bool halfMourned = false;
    bool survivors = false;

    bool leaderDue() const { return leaders > leadersMourned; }
    bool due() const { return survivors && (leaderDue() || (half && !halfMourned)); }
};

Losses lossesOf(const Tables& tables, const State& state, SideId side) {
    Losses losses;
    int force = 0;
    int lost = 0;
    for (FigureId id = 0; id < state.count(); ++id) {
        const FigureState& figure = state[id];
        if (figure.side != side || figure.status == Status::Removed) continue;
        const bool gone = !figure.inGame();
        ++force;
        lost += static_cast<int>(gone);
        losses.leaders += static_cast<int>(gone && tables[id].leader);
        losses.survivors = losses.survivors || figure.active();
        losses.leadersMourned = std::max(losses.leadersMourned, fields(figure).leadersMourned);
        losses.halfMourned = losses.halfMourned || fields(figure).halfMourned;
    }
    losses.half = 2 * lost >= force;
    return losses;
}

void testModel(Table& table, const Tables& tables, FigureId figure, int quality, const Losses& losses) {
    MoraleRolled rolled{figure, losses.leaderDue(), quality};
    for (int& die : rolled.dice) {
        die = table.roll({"morale", 6, 2 * losses.leaders + static_cast<int>(losses.half)}, figure);
        rolled.failures += static_cast<int>(!passesQuality(die, rolled.quality));
    }
    FigureState& self = table.state[figure];
    table.report(rolled);
    if (rolled.failures == 0 || !self.active()) return;
    if (rolled.failures < diceCount) {
        disengage(table.state, figure);
        self.down = self.asleep = false;
        self.goal.reset();
        fields(self).group = 0;
        if (!table.move(figure, {.heading = Heading::ToEdge, .inches = rolled.failures * tables.pace(self)}).arrived)
            return;
    }
    table.putOut(figure, Status::Fled);
}

}  // namespace

SideId sideToTestMorale(const Tables& tables, const State& state) {
    for (SideId side = 0; side < std::ssize(state.enemies); ++side) {
        if (lossesOf(tables, state, side).due()) return side;
    }
    return none;
}

void testMorale(Table& table, const Tables& tables, SideId side) {
    State& state = table.state;
    const Losses losses = lossesOf(tables, state, side);
    const bool byPlayer = tables.ownBook && table.playerPresent();
    bool reminded = false;
    // All test at once, so a leader who runs has still helped the others.
    std::vector<int> qualities(state.count());
    for (FigureId id = 0; id < state.count(); ++id) qualities[id] = modifiedQuality(tables, state, id);
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].side != side) continue;
        fields(state[id]).leadersMourned = losses.leaders;
        fields(state[id]).halfMourned = losses.half;
        if (!state[id].active()) continue;
        if (!byPlayer) {
            testModel(table, tables, id, qualities[id], losses);
        } else if (!std::exchange(reminded, true)) {
            table.report(Did{id, Deed::MoraleReminder});
        }
    }
}

}  // namespace lonestar::lone_shako
