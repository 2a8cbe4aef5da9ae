#include "core/terrain/cover_spots.h"

#include <algorithm>

#include "core/terrain/areas.h"

namespace lonestar {
namespace {

constexpr double spotSetBack = 0.5;
constexpr double spotSpacing = 1;
constexpr double mostSpotsOnAStretch = 60;

template <class Add>
void spotsAlong(const Stretch& stretch, double spacing, Add add) {
    const Point along = direction(stretch.from, stretch.to);
    const Point across{-along.y, along.x};
    const double length = distance(stretch.from, stretch.to);
    const auto addBothSides = [&](double inches) {
        for (const Point side : {across, across * -1}) add(stretch.from + along * inches - side * spotSetBack, side);
    };
    if (stretch.kind == TerrainKind::HighWall) {
        // Level with its ends, from where a man can still shoot round the corner.
        addBothSides(0);
        if (length >= spacing) addBothSides(length);
        return;
    }
    const int count = static_cast<int>(std::clamp(length / spacing, 1.0, mostSpotsOnAStretch));
    for (int i = 0; i < count; ++i) addBothSides(length * (i + 0.5) / count);
}

}  // namespace

CoverSpots::CoverSpots(Point tableSize, std::span<const TerrainPiece> pieces, std::span<const Stretch> stretches,
                       const std::function<bool(Point)>& canStand) {
    const auto add = [&](Point at, Point shielded) {
        if (canStand(at)) spots_.push_back({at, shielded});
    };
    for (const Stretch& stretch : stretches) {
        if (stretch.kind != TerrainKind::Door) spotsAlong(stretch, spotSpacing, add);
    }
    for (const TerrainPiece& piece : pieces) {
        if ((piece.kind != TerrainKind::Woods && piece.kind != TerrainKind::Cover) || piece.outline.empty()) continue;
        for (const Stretch& side : sidesOf(piece, 0)) {
            spotsAlong(side, 1.5 * spotSpacing, [&](Point at, Point shielded) {
                if (encloses(piece.outline, at)) {
                    add(at, {});
                } else if (piece.kind == TerrainKind::Cover) {
                    add(at, shielded);
                }
            });
        }
    }
    std::vector<Bounds> places;
    places.reserve(spots_.size());
    for (const CoverSpot& spot : spots_) places.push_back({spot.at, spot.at});
    grid_ = CellGrid::ofBounds(tableSize, places, 2 * spotSpacing);
}

}  // namespace lonestar
