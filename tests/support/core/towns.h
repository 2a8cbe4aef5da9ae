#pragma once

#include <cstdint>
#include <vector>

#include "core/model/scenario.h"

namespace lonestar::test {

TerrainPiece box(TerrainKind kind, Point northWest, Point southEast);
TerrainPiece line(TerrainKind kind, Path outline);

struct Town {
    Point size;
    std::vector<TerrainPiece> pieces;
};

/// One piece to each plot of about 7 by 7 inches: half of them buildings with a door and two windows, the rest walls,
/// fences, woods and cover. The same seed gives the same town everywhere.
Town randomTown(int pieces, std::uint64_t seed);

/// Two gangs of outlaws, one of them the player's, that come on from opposite edges.
Scenario gangFight(int figures, const Town& town);

/// Four against four of the same men, and so many more in the gang, among ten pieces. Class and guns go by the seed.
Scenario mirrorFight(int seed, Wits wits, int more = 0);

}  // namespace lonestar::test
