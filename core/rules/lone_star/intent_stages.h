#pragma once

#include "core/rules/lone_star/intent.h"

// The two halves of decide(), for a rule book in which a figure may turn out to have no use for cover.
namespace lonestar::lone_star {

/// What the tables order, before any cover is looked for.
Intent readOrder(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms);

/// Finds the cover that the order calls for, and settles what the figure does if there is none.
void findShelter(Table& table, const Tables& tables, FigureId figure, Intent& intent, const Arms& arms);

}  // namespace lonestar::lone_star
