#pragma once

#include <QString>

#include "app/words/units.h"
#include "core/model/geometry.h"

namespace lonestar {

/// To the half inch or the centimetre, which is as near as anyone sets out a table.
double toTapeMark(double inches, const Units& units);

/// "4″ from the west edge and 9.5″ from the south edge", by the two nearest edges.
QString spotFromEdges(Point spot, Point tableSize, const Units& units);

}  // namespace lonestar
