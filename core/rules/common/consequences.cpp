#include "core/rules/common/consequences.h"

#include <algorithm>

#include "core/rules/common/kit.h"
#include "core/table/table.h"

namespace lonestar {
namespace {

/// A figure that is put in the saddle takes a riderless horse this near, and otherwise is given one.
constexpr double ownHorseReach = 3;

void followStance(const FigureState& was, FigureState& figure) {
    if (figure.asleep && !was.asleep) figure.down = true;
    // In Lone Shako a rider falls with his horse, and stays so until one of the two is changed.
    const bool fellWithHorse = was.down && was.mounted;
    if (figure.down && figure.mounted && !fellWithHorse) (was.down ? figure.down : figure.mounted) = false;
    if (was.down && !figure.down) figure.asleep = false;
}

void endMeleesOfFriends(State& state) {
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].engaged != nobody && !state.hostile(id, state[id].engaged)) disengage(state, id);
    }
}

/// Everything but the horses.
void followFigureItself(const Setup& setup, const FigureState& was, State& state, FigureId id) {
    FigureState& figure = state[id];
    followStance(was, figure);
    if (figure.plan != was.plan) figure.waypoint = 0;
    if (figure.side == was.side) return;
    if (figure.control == was.control) figure.control = setup.sides[figure.side].control;
    if (figure.grudge == was.grudge) figure.grudge = nobody;
    // Lone Star 3.2: a bystander who takes a side acts as his new status requires.
    if (was.control == Control::Npc && figure.control != Control::Npc && figure.plan == setup.start[id].plan) {
        figure.plan = none;
        figure.waypoint = 0;
    }
    for (FigureState& comrade : state.figures) {
        if (comrade.side == figure.side && comrade.grudge == id) comrade.grudge = nobody;
    }
    endMeleesOfFriends(state);
}

/// The game refuses any other, once it has been settled.
bool refersToWhatExists(const State& state, const FigureState& figure) {
    const auto exists = [&](FigureId id) { return id >= nobody && id < state.count(); };
    return figure.side >= 0 && figure.side < std::ssize(state.enemies) && exists(figure.engaged) &&
           exists(figure.grudge);
}

}  // namespace

void followFigureChange(const Setup& setup, const FigureState& was, State& state, FigureId id) {
    followFigureItself(setup, was, state, id);
    const FigureState& figure = state[id];
    if (figure.mounted == was.mounted || !(figure.active() || was.active())) return;
    figure.mounted ? takeSaddle(state, id, ownHorseReach) : state.horses.push_back(figure.at);
}

void followPeace(State& state, const SideSet& sides, const SideSet& others) {
    for (FigureState& figure : state.figures) {
        if (figure.grudge == nobody) continue;
        const SideId foe = state[figure.grudge].side;
        if ((sides[figure.side] && others[foe]) || (others[figure.side] && sides[foe])) figure.grudge = nobody;
    }
    endMeleesOfFriends(state);
}

void followCorrection(const Setup& setup, const State& before, State& after) {
    const auto sound = [&](const FigureState& figure) { return refersToWhatExists(after, figure); };
    if (after.enemies.size() != before.enemies.size() || !std::ranges::all_of(after.figures, sound)) return;
    const bool horsesGiven = after.horses != before.horses;
    for (FigureId id = 0; id < after.count(); ++id) {
        (horsesGiven ? followFigureItself : followFigureChange)(setup, before[id], after, id);
    }
    for (std::size_t side = 0; side < after.enemies.size(); ++side) {
        const SideSet reconciled = before.enemies[side] & ~after.enemies[side];
        if (reconciled.any()) followPeace(after, SideSet().set(side), reconciled);
    }
}

std::optional<Outcome> lastSideStanding(const State& state) {
    // Nearly every call ends here, at two enemies near the top of the roster.
    const FigureState* first = nullptr;
    for (const FigureState& figure : state.figures) {
        if (!figure.inGame()) continue;
        if (first == nullptr) first = &figure;
        if (state.enemies[first->side][figure.side]) return std::nullopt;
    }
    SideSet sides;
    for (const FigureState& figure : state.figures) {
        if (figure.inGame()) sides.set(figure.side);
    }
    Outcome outcome;
    bool anyBeaten = false;
    for (std::size_t side = 0; side < state.enemies.size(); ++side) {
        if (state.enemies[side].none()) continue;
        if (sides[side] && (state.enemies[side] & sides).any()) return std::nullopt;
        outcome.winners[side] = sides[side];
        anyBeaten = anyBeaten || !sides[side];
    }
    if (!anyBeaten && sides.any()) return std::nullopt;
    outcome.grade = outcome.winners.any() ? Grade::Win : Grade::Tie;
    return outcome;
}

}  // namespace lonestar
