#pragma once

#include "core/model/state.h"
#include "core/terrain/terrain.h"

namespace lonestar {

/// Puts a figure on the nearest spot to `wanted` where its base fits. Taken off its roof it comes down, and taken
/// from its opponent it leaves the melee.
void placeFigure(State& state, const Terrain& terrain, FigureId figure, Point wanted);

/// Turns estimates into positions: every figure and horse on the table, clear of walls and of each other.
void settlePositions(State& state, const Terrain& terrain);

}  // namespace lonestar
