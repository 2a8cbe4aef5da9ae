#include "core/rules/special/smoking_out.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "core/rules/special/special_events.h"
#include "core/table/table.h"
#include "core/terrain/terrain.h"

namespace lonestar::special {

int buildingAround(const Setup& setup, const FigureState& figure) {
    const TerrainPiece* building = setup.terrain->buildingAt(figure.at);
    if (building == nullptr || building->doors.empty()) return none;
    return static_cast<int>(building - setup.terrain->pieces().data());
}

FigureList whoIsInside(Table& table, int building) {
    const FigureList walkers = table.state.where([&](FigureId id) { return table.state[id].alert(); });
    const Query query{
        .kind = factQuestion, .subject = std::string(buildingPrefix) + std::to_string(building), .waits = true};
    return table.referee().which(query, walkers, [&](const State& state, Referee&, FigureId id) {
        return buildingAround(table.setup, state[id]) == building;
    });
}

Point outsideDoor(const Setup& setup, int building, Point from) {
    constexpr int ways = 8;
    constexpr double clearance = 1.5;
    const Terrain& terrain = *setup.terrain;
    const TerrainPiece& piece = terrain.pieces()[building];
    std::vector<Point> doors = piece.doors;
    std::ranges::stable_sort(doors, {}, [&](Point door) { return squaredDistance(door, from); });
    const Point middle = middleOf(piece.outline);
    for (const Point door : doors) {
        std::vector<Point> spots;
        for (int way = 0; way < ways; ++way) {
            const double angle = way * 2 * std::numbers::pi / ways;
            const Point spot = door + Point{std::cos(angle), std::sin(angle)} * clearance;
            if (terrain.buildingAt(spot) != &piece && terrain.canStand(spot)) spots.push_back(spot);
        }
        if (!spots.empty())
            return std::ranges::max(spots, {}, [&](Point spot) { return squaredDistance(spot, middle); });
    }
    return from;
}

}  // namespace lonestar::special
