#pragma once

#include <span>

#include "app/drawing/map/map_pen.h"
#include "core/model/setup.h"

namespace lonestar {

/// Pale and dashed, with a question mark, so that none is taken for a figure.
void paintMarkers(MapPen& pen, const Setup& setup, std::span<const Marker> markers);
/// The nearest within `reach` inches, or null.
const Marker* markerAt(std::span<const Marker> markers, Point point, double reach);

}  // namespace lonestar
