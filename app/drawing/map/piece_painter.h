#pragma once

#include "app/drawing/map/map_palette.h"
#include "core/terrain/stretch.h"

namespace lonestar {

// Both draw in inches. Over a picture, which shows the terrain itself, they only trace it.

/// The ground inside a piece's outline, with whatever grows or lies on it.
void paintArea(QPainter& painter, const TerrainPiece& piece, const MapPalette& palette, bool traced);
void paintStretch(QPainter& painter, const Stretch& stretch, const MapPalette& palette, bool traced);

/// A number from 0 to 1 that is always the same for the same three numbers.
double scatterNoise(int column, int row, int salt);

}  // namespace lonestar
