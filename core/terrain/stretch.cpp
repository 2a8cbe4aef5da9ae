#include "core/terrain/stretch.h"

#include "core/terrain/cell_grid.h"
#include "core/terrain/measures.h"

namespace lonestar {
namespace {

constexpr double shortestStretch = 1e-6;
/// How far an opening may lie from a wall's line and still be in that wall.
constexpr double openingSlack = 0.2;

bool isOpening(TerrainKind kind) { return kind == TerrainKind::Door || kind == TerrainKind::Window; }

Stretch openingAt(Point at, TerrainKind kind, const std::vector<Stretch>& sides) {
    const Stretch& side = *std::ranges::min_element(
        sides, {}, [&](const Stretch& each) { return squaredDistance(at, nearestOnSegment(each.from, each.to, at)); });
    const Point along = direction(side.from, side.to);
    const double length = distance(side.from, side.to);
    const double width = std::min(length, kind == TerrainKind::Door ? measures::doorWidth : measures::windowWidth);
    const double start = std::clamp(dot(at - side.from, along) - width / 2, 0.0, length - width);
    return {side.from + along * start, side.from + along * (start + width), kind, side.piece};
}

struct Cut {
    double start;
    double end;
    TerrainKind kind;
};

std::vector<Cut> cutsIn(const Stretch& wall, const std::vector<Stretch>& openings, const CellGrid& grid) {
    const Point along = direction(wall.from, wall.to);
    const double length = distance(wall.from, wall.to);
    std::vector<Cut> cuts;
    grid.anyAlong(wall.from, wall.to, [&](int index) {
        const Point from = openings[index].from - wall.from;
        const Point to = openings[index].to - wall.from;
        const double start = std::max(0.0, std::min(dot(from, along), dot(to, along)));
        const double end = std::min(length, std::max(dot(from, along), dot(to, along)));
        const double offset = std::max(std::abs(cross(along, from)), std::abs(cross(along, to)));
        if (offset <= openingSlack && end - start > shortestStretch) cuts.push_back({start, end, openings[index].kind});
        return false;
    });
    return cuts;
}

/// Where a door and a window overlap, the door wins.
void addCutWall(std::vector<Stretch>& stretches, const Stretch& wall, const std::vector<Cut>& cuts) {
    const double length = distance(wall.from, wall.to);
    std::vector<double> marks{0, length};
    for (const Cut& cut : cuts) marks.insert(marks.end(), {cut.start, cut.end});
    std::ranges::sort(marks);
    const auto pointAt = [&](double mark) {
        return mark == length ? wall.to : wall.from + direction(wall.from, wall.to) * mark;
    };
    const std::size_t first = stretches.size();
    for (std::size_t i = 1; i < marks.size(); ++i) {
        if (marks[i] - marks[i - 1] < shortestStretch) continue;
        const double middle = (marks[i - 1] + marks[i]) / 2;
        TerrainKind kind = wall.kind == TerrainKind::Building ? TerrainKind::HighWall : wall.kind;
        for (const Cut& cut : cuts) {
            if (cut.start < middle && middle < cut.end && kind != TerrainKind::Door) kind = cut.kind;
        }
        if (stretches.size() > first && stretches.back().kind == kind) {
            stretches.back().to = pointAt(marks[i]);
        } else {
            stretches.push_back({pointAt(marks[i - 1]), pointAt(marks[i]), kind, wall.piece});
        }
    }
}

}  // namespace

Stretch lengthened(Stretch stretch, double extra) {
    const Point step = direction(stretch.from, stretch.to) * extra;
    return {stretch.from - step, stretch.to + step, stretch.kind, stretch.piece};
}

std::vector<Stretch> sidesOf(const TerrainPiece& piece, int index) {
    const std::size_t corners = piece.outline.size();
    const bool closed = !isLine(piece.kind) && corners > 2;
    std::vector<Stretch> sides;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < corners; ++i) {
        const Point from = piece.outline[i];
        const Point to = piece.outline[(i + 1) % corners];
        if (distance(from, to) > shortestStretch) sides.push_back({from, to, piece.kind, index});
    }
    return sides;
}

std::vector<Stretch> stretchesOf(Point tableSize, std::span<const TerrainPiece> pieces) {
    std::vector<Stretch> stretches;
    std::vector<Stretch> walls;
    std::vector<Stretch> openings;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const TerrainPiece& piece = pieces[index];
        if (!isLine(piece.kind) && piece.kind != TerrainKind::Building) continue;
        const std::vector<Stretch> sides = sidesOf(piece, index);
        if (isOpening(piece.kind)) {
            for (const Stretch& side : sides) {
                const double least =
                    side.kind == TerrainKind::Door ? measures::narrowestDoor : measures::narrowestWindow;
                const double lacking = least - distance(side.from, side.to);
                stretches.push_back(side);
                openings.push_back(lacking > 0 ? lengthened(side, lacking / 2) : side);
            }
        } else if (!sides.empty()) {
            walls.insert(walls.end(), sides.begin(), sides.end());
            for (const Point door : piece.doors) openings.push_back(openingAt(door, TerrainKind::Door, sides));
            for (const Point window : piece.windows) openings.push_back(openingAt(window, TerrainKind::Window, sides));
        }
    }
    const CellGrid grid = CellGrid::ofSegments(tableSize, openings, openingSlack);
    for (const Stretch& wall : walls) addCutWall(stretches, wall, cutsIn(wall, openings, grid));
    return stretches;
}

}  // namespace lonestar
