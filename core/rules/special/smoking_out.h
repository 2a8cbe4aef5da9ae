#pragma once

#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
struct Setup;
}  // namespace lonestar

// The effect `smoke-out`. A building is its index among the table's pieces.
namespace lonestar::special {

/// The building that the figure is in or on, if it has a door; or `none`.
int buildingAround(const Setup& setup, const FigureState& figure);
/// Those in or on it who can walk out. Beside the miniatures the player names them.
FigureList whoIsInside(Table& table, int building);
/// A spot outside its door that is nearest to the figure.
Point outsideDoor(const Setup& setup, int building, Point from);

}  // namespace lonestar::special
