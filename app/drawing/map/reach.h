#pragma once

#include <vector>

#include "core/terrain/terrain.h"

namespace lonestar {

/// The ground that an allowance reaches, as fans that overlap: one from the start, and one from each corner that can
/// be turned. It is for the eye, and may miss a sliver; the referee decides each move.
std::vector<Path> reachFrom(const Terrain& terrain, Point start, double allowance, Gait gait);

}  // namespace lonestar
