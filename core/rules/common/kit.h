#pragma once

#include <algorithm>
#include <limits>

#include "core/model/state.h"

// Horses and ammunition, wherever a rule set has them.
namespace lonestar {

/// Fills a weapon from its spare rounds.
inline void refill(Ammo& ammo, int load) {
    const int rounds = std::min(ammo.spare, load - ammo.loaded);
    ammo.loaded += rounds;
    ammo.spare -= rounds;
}

/// The nearest riderless horse within reach that the figure could mount, or `none`.
inline int horseWithin(const State& state, FigureId figure, double reach) {
    const FigureState& self = state[figure];
    if (state.horses.empty() || self.mounted || self.down || self.aloft) return none;
    const auto nearest =
        std::ranges::min_element(state.horses, {}, [&](Point horse) { return squaredDistance(horse, self.at); });
    return distance(*nearest, self.at) <= reach ? static_cast<int>(nearest - state.horses.begin()) : none;
}

inline int nearestHorse(const State& state, FigureId figure) {
    return horseWithin(state, figure, std::numeric_limits<double>::max());
}

inline void takeSaddle(State& state, FigureId figure, int horse) {
    state.horses.erase(state.horses.begin() + horse);
    state[figure].mounted = true;
}

/// Takes a rider off his horse, which stays where he was.
inline void leaveSaddle(State& state, FigureId figure) {
    if (state[figure].mounted) state.horses.push_back(state[figure].at);
    state[figure].mounted = false;
}

}  // namespace lonestar
