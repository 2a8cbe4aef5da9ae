#pragma once

#include <span>
#include <vector>

#include "app/drawing/map/map_pen.h"
#include "core/model/setup.h"

namespace lonestar {

/// Shifted a little, so that none hides another or hangs over the table's edge.
std::vector<Marker> spreadMarkers(std::vector<Marker> markers, Point tableSize, double perInch);
/// Pale and dashed, with a question mark, so that none is taken for a figure.
void paintMarkers(MapPen& pen, const Setup& setup, const std::vector<Marker>& markers);
/// The nearest within `reach` inches, or null.
const Marker* markerAt(std::span<const Marker> markers, Point point, double reach);

}  // namespace lonestar
