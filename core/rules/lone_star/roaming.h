#pragma once

#include "core/rules/lone_star/tables.h"
#include "core/table/table.h"

// Moves that are not made against an enemy: wandering, planned moves and panic.
namespace lonestar::lone_star {

/// 3.3: a d6 of inches, times `speed`, in a d8 direction. It stops at obstacles and turns about at an edge.
void wander(Table& table, const Tables& tables, FigureId figure, double speed);

/// The figure's planned move (4.2); null if it has none or has come to the end of it.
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

/// 3.1: runs for the nearest edge, and is gone if it gets there. Ask Referee::wayToEdge first.
Travel runForEdge(Table& table, FigureId figure, double inches);

}  // namespace lonestar::lone_star
