#pragma once

#include <optional>
#include <vector>

#include "core/terrain/cell_grid.h"

namespace lonestar {

/// A point where a shortest path may turn.
struct Corner {
    Point at;
    Point side;       ///< Unit vectors along the two sides that meet here,
    Point otherSide;  ///< pointing into the barrier's length and width.

    /// A taut path only ever grazes a corner: it never points into the barrier.
    bool grazedFrom(Point point) const { return dot(point - at, side) * dot(point - at, otherSide) <= 1e-7; }
};

/// What one gait cannot cross. Each wall is thickened into a rectangle by the clearance, so that walls which touch,
/// or nearly touch, overlap and leave no gap.
class Barriers {
public:
    Barriers(Point tableSize, std::vector<Stretch> walls);

    const Bounds& table() const { return table_; }
    const std::vector<Stretch>& walls() const { return walls_; }

    bool isFree(Point at) const;
    bool isClear(Point from, Point to) const;
    /// How much of a straight move from a free point is clear, from 0 to 1.
    double clearShare(Point from, Point to) const;
    /// The point itself if it is free, or else a free one close by on the same side of every wall.
    std::optional<Point> freed(Point at) const;
    /// Whether one barrier cuts off the whole square from the point.
    bool hides(const Bounds& square, Point from) const;
    /// Those of the barriers, and the points where a barrier's side meets the table's edge.
    std::vector<Corner> corners() const;

private:
    struct Slab {
        Point centre;
        Point along;
        double halfLength;

        /// In the slab's own frame: x along it and y across.
        Point local(Point at) const { return {dot(along, at - centre), cross(along, at - centre)}; }
        bool meets(Point from, Point to) const;
    };

    void addEdgeCorners(const Slab& slab, std::vector<Corner>& corners) const;

    Bounds table_;
    std::vector<Stretch> walls_;
    std::vector<Slab> slabs_;
    CellGrid grid_;
};

}  // namespace lonestar
