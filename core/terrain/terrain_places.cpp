#include <algorithm>

#include "core/terrain/terrain_parts.h"

// The places on a table that are worth taking, searching or naming.
namespace lonestar {
namespace {

/// Inside a building or a wood, and behind each side of anything that blocks sight.
void addNooksOf(const TerrainPiece& piece, Path& nooks) {
    constexpr std::size_t mostSides = 8;
    const bool hides = piece.kind == TerrainKind::Building || piece.kind == TerrainKind::Woods ||
                       piece.kind == TerrainKind::Hill || piece.kind == TerrainKind::HighWall;
    if (!hides || piece.outline.empty()) return;
    if (!isLine(piece.kind)) nooks.push_back(middleOf(piece.outline));
    const std::vector<Stretch> sides = sidesOf(piece, 0);
    for (std::size_t index = 0; index < sides.size(); index += sides.size() / mostSides + 1) {
        const Point along = direction(sides[index].from, sides[index].to);
        const Point middle = (sides[index].from + sides[index].to) * 0.5;
        for (const double side : {1, -1}) nooks.push_back(middle + Point{-along.y, along.x} * side);
    }
}

/// The building's door that the way passes nearest to, from the building's middle.
std::optional<Point> doorOn(const Route& way, const TerrainPiece* building) {
    if (building == nullptr || building->doors.empty()) return std::nullopt;
    const auto gap = [&](Point door) {
        double least = Terrain::unlimited;
        for (std::size_t leg = 1; leg < way.points.size(); ++leg)
            least = std::min(least, distance(door, nearestOnSegment(way.points[leg - 1], way.points[leg], door)));
        return least;
    };
    return std::ranges::min(building->doors, {}, gap) - middleOf(building->outline);
}

}  // namespace

const CoverSpots& Terrain::coverSpots() const {
    return parts_->coverSpots.get(
        [&] { return CoverSpots(size_, parts_->pieces, parts_->stretches, [&](Point at) { return canStand(at); }); });
}

Terrain::Spots Terrain::coverNear(Point centre, double radius, std::optional<Point> threat) const {
    Spots found;
    if (bare_) return found;
    coverSpots().forEachNear(centre, radius, [&](const CoverSpot& spot) {
        if (squaredDistance(centre, spot.at) <= radius * radius &&
            (!threat || dot(spot.shielded, *threat - spot.at) >= 0))
            found.push_back(spot.at);
    });
    return found;
}

std::span<const Point> Terrain::nooks() const {
    return parts_->nooks.get([&] {
        constexpr double margin = 1.5;
        const double spacing = std::max(6.0, std::sqrt(size_.x * size_.y / 100));
        const auto stops = [&](double length) {
            return std::max(1, static_cast<int>(std::ceil((length - 2 * margin) / spacing)));
        };
        Path nooks;
        for (const TerrainPiece& piece : parts_->pieces) addNooksOf(piece, nooks);
        for (int row = 0, rows = stops(size_.y); row <= rows; ++row) {
            for (int column = 0, columns = stops(size_.x); column <= columns; ++column) {
                nooks.push_back(
                    {margin + (size_.x - 2 * margin) * column / columns, margin + (size_.y - 2 * margin) * row / rows});
            }
        }
        std::erase_if(nooks, [&](Point at) { return !canStand(at); });
        return nooks;
    });
}

Whither Terrain::whither(Point from, Point to, FigureId trail) const {
    constexpr double beside = 1.6;
    Whither whither{.from = from, .to = to, .trail = trail};
    const TerrainPiece* left = buildingAt(from);
    const TerrainPiece* entered = buildingAt(to);
    if (const std::optional<Route> way = left == entered ? std::nullopt : path(from, to)) {
        whither.exit = doorOn(*way, left);
        if (entered != nullptr && entered->doors.size() > 1) whither.entry = doorOn(*way, entered);
    }
    double least = beside;
    for (int index = 0; index < std::ssize(parts_->pieces); ++index) {
        const TerrainPiece& piece = parts_->pieces[index];
        if (piece.kind == TerrainKind::Road || piece.kind == TerrainKind::NoHorses) continue;
        const bool shelter =
            piece.kind == TerrainKind::Building || piece.kind == TerrainKind::Woods || piece.kind == TerrainKind::Cover;
        if (shelter && encloses(piece.outline, to))
            return {from, to, index, true, encloses(piece.outline, from), trail, whither.exit, whither.entry};
        for (const Stretch& side : sidesOf(piece, index)) {
            const double gap = distance(to, nearestOnSegment(side.from, side.to, to));
            if (gap < least) std::tie(least, whither.piece) = std::pair(gap, index);
        }
    }
    return whither;
}

}  // namespace lonestar
