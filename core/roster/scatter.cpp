#include "core/roster/scatter.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace lonestar {
namespace {

/// Each piece gets a lot of its own, so none can overlap or close a way.
constexpr Point lotSize{7, 7};
constexpr double deploymentStrip = 3;
constexpr double middleStrip = 1;

std::vector<Point> boxOutline(Point corner, Point size) {
    return {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
}

TerrainPiece buildingOn(Point lot, Edge facing, std::string name, Hat& hat) {
    const Point size{4.0 + hat.below(2), 4.0 + hat.below(2)};
    const Point corner = lot + Point{1, 1};
    const double front = corner.y + (facing == Edge::South ? size.y : 0);
    return {.name = std::move(name),
            .outline = boxOutline(corner, size),
            .doors = {{corner.x + size.x / 2, front}},
            .windows = {corner + Point{0, size.y / 2}, corner + Point{size.x, size.y / 2}}};
}

TerrainPiece coverOn(Point lot, const Setting& setting, Hat& hat) {
    const Point at = lot + Point{1.0 + hat.below(4), 1.0 + hat.below(3)};
    if (hat.below(2) == 0) return {.kind = TerrainKind::Wall, .outline = {at, at + Point{0, 3}}};
    return {.kind = TerrainKind::Cover, .name = setting.cover, .outline = boxOutline(at, {2, 3})};
}

}  // namespace

std::vector<TerrainPiece> scatterTerrain(Point tableSize, const Setting& setting, Hat& hat) {
    std::vector<std::string> names = setting.buildings;
    const int aHalf = std::min(3, static_cast<int>((tableSize.x / 2 - deploymentStrip - middleStrip) / lotSize.x));
    const int rows = std::min(5, static_cast<int>(tableSize.y / lotSize.y));
    const double top = std::floor((tableSize.y - rows * lotSize.y) / 2);
    const double middle = std::floor(tableSize.x / 2);
    std::vector<TerrainPiece> pieces;
    for (int row = 0; row < rows; ++row) {
        for (int column = -aHalf; column < aHalf; ++column) {
            const Point lot{middle + column * lotSize.x + (column < 0 ? -middleStrip : middleStrip),
                            top + row * lotSize.y};
            const bool street = row == rows / 2;
            if (!street && !names.empty() && hat.below(3) > 0) {
                const auto name = names.begin() + hat.below(names.size());
                pieces.push_back(buildingOn(lot, row < rows / 2 ? Edge::South : Edge::North, *name, hat));
                names.erase(name);
            } else if (hat.below(4) < (street ? 3 : 2)) {
                pieces.push_back(coverOn(lot, setting, hat));
            }
        }
    }
    return pieces;
}

}  // namespace lonestar
