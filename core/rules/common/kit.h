#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/table/events.h"
#include "core/table/table.h"
#include "core/table/traces.h"

// Shots, harm, the cost of a move, melee and horses, alike in every rule set that has them.
namespace lonestar {

/// For any shot or blast.
inline void noteFired(Table& table, FigureId figure) {
    table.state.lastShooter = figure;
    table.state[figure].fired = true;
    noteNoise(table, figure);
}

inline bool isLongGun(const WeaponKind& kind) {
    return std::ranges::count(std::array{"longarm", "scattergun", "rifle", "musket", "shotgun"}, kind.type) > 0;
}

/// A concealed long gun is seen once it is used, and not when another weapon is.
inline void showWeapon(Table& table, FigureId figure, int slot) {
    bool& concealed = table.state[figure].concealed;
    concealed = concealed && !isLongGun(table.setup.weaponKind(figure, slot));
}

/// A weapon that needs no loading has no rounds to lose.
inline void spendRound(Ammo& ammo) { ammo.loaded = std::max(0, ammo.loaded - 1); }

inline bool canRefill(const FigureState& figure, int slot, int load) {
    return !figure.unarmed && figure.ammo[slot].spare > 0 && figure.ammo[slot].loaded < load;
}

/// Fills a weapon from its spare rounds.
inline void refill(Ammo& ammo, int load) {
    const int rounds = std::min(ammo.spare, load - ammo.loaded);
    ammo.loaded += rounds;
    ammo.spare -= rounds;
}

/// For every wound, once its boxes are marked.
inline void noteHarm(Table& table, const HarmDone& harm) {
    table.state.lastWoundRound = table.state.round;
    table.report(harm);
}

/// The whole action points that pay for so many moves' worth of ground. `slack` of a move more goes free.
inline int pointsForMoves(double moves, double slack = 0.001) { return static_cast<int>(std::ceil(moves - slack)); }

/// Each keeps any opponent that it has.
inline void engage(State& state, FigureId attacker, FigureId target) {
    if (state[attacker].engaged == nobody) state[attacker].engaged = target;
    if (state[target].engaged == nobody) state[target].engaged = attacker;
}

/// The nearest riderless horse, in State::horses, if it is within reach; or `none`.
inline int horseNear(const State& state, Point spot, double reach) {
    const auto nearest =
        std::ranges::min_element(state.horses, {}, [&](Point at) { return squaredDistance(at, spot); });
    const bool found = nearest != state.horses.end() && distance(*nearest, spot) <= reach;
    return found ? static_cast<int>(nearest - state.horses.begin()) : none;
}

inline bool canMount(const State& state, FigureId figure, double reach = std::numeric_limits<double>::max()) {
    const FigureState& self = state[figure];
    return !self.mounted && !self.down && !self.aloft && horseNear(state, self.at, reach) != none;
}

/// On the nearest horse, if any is within reach.
inline void takeSaddle(State& state, FigureId figure, double reach = std::numeric_limits<double>::max()) {
    if (const int horse = horseNear(state, state[figure].at, reach); horse != none)
        state.horses.erase(state.horses.begin() + horse);
    state[figure].mounted = true;
}

inline void goDown(State& state, FigureId figure) {
    leaveSaddle(state, figure);
    state[figure].down = true;
}

}  // namespace lonestar
