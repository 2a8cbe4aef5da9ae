#include "core/rules/nerve/plight.h"

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/nerve/tables.h"

namespace lonestar::nerve {
namespace {

/// A man who never had a gun does not miss one.
bool hasNothingToFire(const Setup& setup, const FigureState& self, FigureId figure) {
    bool gunman = false;
    for (int slot = 0; slot < std::ssize(setup[figure].weapons); ++slot) {
        const WeaponKind& kind = setup.weaponKind(figure, slot);
        if ((kind.load == 0 && kind.ranges.empty()) || kind.type == "knife" || kind.type == "grenade") continue;
        if (!self.unarmed && (kind.load == 0 || self.ammo[slot].loaded > 0)) return false;
        gunman = true;
    }
    return gunman;
}

bool turnsOnTheDead(const Setup& setup, const Outcome& outcome) {
    const std::vector<VictoryEntry>& victories = setup.scenario->victories;
    if (outcome.victory < 0 || outcome.victory >= std::ssize(victories)) return false;
    return std::ranges::count(victories[outcome.victory].if_, ConditionKind::Dead, &ConditionEntry::is) > 0;
}

}  // namespace

FigureList leadersOf(const Setup& setup, const State& state, SideId side) {
    if (!setup.nerve) return {};
    // Nobody leads the side that he has gone over to.
    FigureList claimants = those(setup.nerve->claimants, [&](FigureId id) {
        return state[id].side == side && setup[id].entrySide == side && counts(setup, state[id]);
    });
    FigureList marked = those(claimants, [&](FigureId id) { return setup.nerve->marked[id]; });
    if (!marked.empty()) return marked;
    if (!claimants.empty()) claimants.resize(1);
    return claimants;
}

bool isLeader(const Setup& setup, const State& state, FigureId figure) {
    return std::ranges::count(leadersOf(setup, state, state[figure].side), figure) > 0;
}

Losses lossesOf(const Setup& setup, const State& state, SideId side) {
    Losses losses;
    for (const FigureId id : state.ids()) {
        const FigureState& figure = state[id];
        if (figure.side != side || !counts(setup, figure)) continue;
        // The count is told, and would give him away.
        if (setup.nerve->secret[id] && figure.status == Status::Waiting && !figure.hidden()) continue;
        ++losses.men;
        losses.lost += isLost(figure) ? 1 : 0;
        losses.fighting += figure.inGame() && !figure.runaway() ? 1 : 0;
    }
    if (losses.lost == 0) return losses;
    for (const FigureId leader : leadersOf(setup, state, side)) {
        if (losses.leader == nobody && isLost(state[leader])) losses.leader = leader;
    }
    return losses;
}

Tested testFor(const Setup& setup, const State& state, FigureId figure, const Losses& losses) {
    const FigureState& self = state[figure];
    Tested test{.figure = figure, .needs = setup.nerve->needs[setup[figure].figureClass]};
    const auto note = [&](Trouble trouble, bool has) {
        if (has) test.troubles.push_back(trouble);
    };
    note(Trouble::LeaderLost, losses.leader != nobody);
    note(Trouble::HalfLost, losses.half());
    note(Trouble::Alone, losses.men > 1 && losses.fighting == 1 && !self.runaway());
    note(Trouble::Wounded, self.boxes() > 0);
    note(Trouble::EmptyGun, hasNothingToFire(setup, self, figure));
    note(Trouble::Running, self.runaway());
    test.modifier = setup.nerve->trouble * std::max(0, static_cast<int>(test.troubles.size()) - 1);
    return test;
}

bool holdsOn(const Tested& test, int die) { return die == 6 || test.needs == 1 || die + test.modifier >= test.needs; }

Reckoning reckoningOf(const Setup& setup, const State& state) {
    return {state.where([&](FigureId id) { return state[id].status == Status::Surrendered; }),
            state.where([&](FigureId id) { return state[id].runaway(); }),
            state.outcome && turnsOnTheDead(setup, *state.outcome)};
}

}  // namespace lonestar::nerve
