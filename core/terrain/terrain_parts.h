#pragma once

#include <array>

#include "core/terrain/cover_spots.h"
#include "core/terrain/navigator.h"
#include "core/terrain/sight.h"
#include "core/terrain/terrain.h"

namespace lonestar {

/// The tables behind a Terrain, shared by its source files.
struct Terrain::Parts {
    Parts(Point tableSize, std::vector<TerrainPiece> allPieces);

    const Barriers& barriers(Gait gait) const;
    const Navigator& navigator(Gait gait) const;
    /// The shortest way between two free points, if there is one shorter than the limit.
    std::optional<Route> between(Point from, Point to, Gait gait, double limit) const;

    Bounds table;
    std::vector<TerrainPiece> pieces;
    std::vector<Stretch> stretches;
    Sight sight;
    Areas rough;
    Areas impassable;
    Areas noHorses;
    std::array<Lazy<Barriers>, 3> barriersByGait;
    std::array<Lazy<Navigator>, 3> navigatorByGait;
    Lazy<CoverSpots> coverSpots;
    Lazy<Path> nooks;
};

}  // namespace lonestar
