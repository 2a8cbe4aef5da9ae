#pragma once

#include <algorithm>

#include "core/model/state.h"

// Horses and ammunition, wherever a rule set has them.
namespace lonestar {

/// After a correction: nobody lies down in the saddle, and a horse that is left can be taken.
inline void settleStance(const State& before, State& after, FigureId figure) {
    FigureState& self = after[figure];
    // The newer toggle wins.
    if (self.down && self.mounted) (before[figure].down ? self.down : self.mounted) = false;
    if (before[figure].mounted && !self.mounted && after.horses == before.horses) after.horses.push_back(self.at);
}

/// Fills a weapon from its spare rounds.
inline void refill(Ammo& ammo, int load) {
    const int rounds = std::min(ammo.spare, load - ammo.loaded);
    ammo.loaded += rounds;
    ammo.spare -= rounds;
}

/// Takes a rider off his horse, which stays where he was.
inline void leaveSaddle(State& state, FigureId figure) {
    if (state[figure].mounted) state.horses.push_back(state[figure].at);
    state[figure].mounted = false;
}

}  // namespace lonestar
