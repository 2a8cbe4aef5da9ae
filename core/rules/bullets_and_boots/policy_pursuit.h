#pragma once

#include "core/rules/bullets_and_boots/turn.h"
#include "core/rules/goals/goal.h"

namespace lonestar::bullets_and_boots {

/// After three rounds without a wound the policy stops waiting and goes looking.
inline bool isImpatient(const State& state) { return state.round - state.lastWoundRound > 3; }

/// The policy's turn for a figure with somewhere to go. `enemy` is the one that it would attack from where it stands.
void pursueGoal(Turn& turn, const goals::Goal& goal, lone_star::Enemy enemy);

}  // namespace lonestar::bullets_and_boots
