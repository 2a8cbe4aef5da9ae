#pragma once

#include "core/model/setup.h"
#include "core/rules/markers/marker_events.h"

namespace lonestar {
class Table;
}

// How a marker leaves the table, and its figures come on.
namespace lonestar::markers {

/// Null if it has been turned over.
Marker* markerNumbered(State& state, int number);
std::vector<int> numbersOnTable(const State& state);

/// Does nothing if it has been turned over already.
void turnOver(Table& table, int number, Why why);
/// Turns over each marker that is due, after a move, a step or a correction. It asks nothing.
void turnOverThoseDue(Table& table);

}  // namespace lonestar::markers
