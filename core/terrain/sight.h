#pragma once

#include <span>
#include <vector>

#include "core/terrain/areas.h"
#include "core/terrain/route.h"

namespace lonestar {

/// Lines of sight and cover. It points into the list of pieces, which must outlive it.
class Sight {
public:
    Sight(Point tableSize, std::span<const TerrainPiece> pieces, std::span<const Stretch> stretches);

    bool sees(Viewpoint one, Viewpoint other, int& hint) const;
    Cover cover(Viewpoint shooter, Viewpoint target) const;
    Path visibleArea(Viewpoint from, double range) const;

    const Areas& woods() const { return woods_; }
    const Areas& buildings() const { return buildings_; }

private:
    int roofUnder(Viewpoint figure) const { return figure.aloft ? buildings_.pieceAt(figure.at) : Areas::none; }
    bool wallBetween(Point from, Point to, int roof, int otherRoof, int& hint) const;
    /// The share of a line that can be seen before too much of it has run through woods.
    double shareThroughWoods(Point from, Point to) const;
    /// The share of a line that can be seen before a wall, or too narrow a gap between walls, ends it.
    double sharePastWalls(Point from, Point to, int roof) const;
    Point farthestSeen(Point from, Point to, int roof) const;

    Bounds table_;
    std::vector<Stretch> opaque_;
    std::vector<Stretch> shields_;
    std::vector<Point> hillCorners_;
    CellGrid opaqueGrid_;
    CellGrid shieldGrid_;
    Areas woods_;
    Areas hills_;
    Areas buildings_;
    Areas thickets_;  ///< Pieces of kind Cover.
};

}  // namespace lonestar
