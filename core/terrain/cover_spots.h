#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/terrain/cell_grid.h"

namespace lonestar {

/// A place where a figure might take cover.
struct CoverSpot {
    Point at;
    Point shielded;  ///< The unit vector towards the obstacle, or zero where the ground itself gives cover.
};

/// The spots behind every wall, fence, window and corner, and inside woods and other cover.
class CoverSpots {
public:
    CoverSpots(Point tableSize, std::span<const TerrainPiece> pieces, std::span<const Stretch> stretches,
               const std::function<bool(Point)>& canStand);

    bool empty() const { return spots_.empty(); }

    template <class Visit>
    void forEachNear(Point centre, double radius, Visit visit) const {
        const Point reach{radius, radius};
        grid_.forEachWithin({centre - reach, centre + reach}, [&](int item) { visit(spots_[item]); });
    }

private:
    std::vector<CoverSpot> spots_;
    CellGrid grid_;
};

}  // namespace lonestar
