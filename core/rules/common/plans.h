#pragma once

#include "core/table/table.h"

// The planned moves of a scenario (Lone Star 4.2).
namespace lonestar {

/// The figure's planned move; null if it has none or has come to the end of it.
inline const Plan* planOf(const Table& table, FigureId figure) {
    const FigureState& self = table.state[figure];
    if (self.plan == none) return nullptr;
    const Plan& plan = table.setup.plans[self.plan];
    return self.waypoint < std::ssize(plan.route) ? &plan : nullptr;
}

/// The move towards the next place of the plan that it has.
Move nextLeg(const Table& table, FigureId figure, double inches);

/// Moves along the plan. The route's end finishes it, and an escape leaves the table there.
Travel followPlan(Table& table, FigureId figure, double inches, bool quiet = false);

}  // namespace lonestar
