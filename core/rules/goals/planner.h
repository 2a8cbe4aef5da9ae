#pragma once

#include "core/rules/goals/course.h"
#include "core/rules/special/leads.h"

namespace lonestar::goals {

/// Whether the side would be among the winners.
bool isFor(const special::Aim& aim, const State& state, SideId side);

/// Whether the other figure is on the same side as this one, and is played in the same way.
inline bool isComrade(const State& state, FigureId figure, FigureId other) {
    return state[other].side == state[figure].side && state[other].control == state[figure].control;
}

/// What the figure's side should be doing now, found by working back from its victory conditions through the rules
/// that lead to them. It supposes that dice fall well, and that the player declares nothing.
Errands errandsOf(Table& table, FigureId figure);

}  // namespace lonestar::goals
