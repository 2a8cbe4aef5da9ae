#include "app/map/placement.h"

#include <numbers>

#include "app/map/map_shapes.h"
#include "core/referee/map_referee.h"
#include "core/table/table.h"
#include "core/terrain/measures.h"

namespace lonestar {
namespace {

/// Searches outwards along a sunflower's spiral. On a table with no room at all it gives `wanted`.
Point nearestFreeSpot(State& state, const Terrain& terrain, FigureId figure, Point wanted) {
    constexpr double goldenAngle = 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    constexpr int tries = 20000;
    const MapReferee referee(state, terrain);
    const Gait gait = state[figure].mounted ? Gait::Mounted : Gait::Foot;
    for (int index = 0; index < tries; ++index) {
        const Point spot = wanted + unitAt(index * goldenAngle) * (0.12 * std::sqrt(index) + 0.002 * index);
        if (terrain.canStand(spot, gait) && referee.vacant(figure, spot)) return spot;
    }
    return wanted;
}

void standOnTable(State& state, const Terrain& terrain, FigureId figure, Point wanted) {
    FigureState& placed = state[figure];
    wanted = clampedToTable(wanted, terrain.size());
    const auto keepAloft = [&](Point at) {
        const TerrainPiece* building = terrain.buildingAt(at);
        placed.aloft = placed.aloft && building != nullptr && building->roof;
    };
    keepAloft(wanted);
    placed.at = placed.active() ? nearestFreeSpot(state, terrain, figure, wanted) : wanted;
    keepAloft(placed.at);
}

}  // namespace

void placeFigure(State& state, const Terrain& terrain, FigureId figure, Point wanted) {
    standOnTable(state, terrain, figure, wanted);
    const FigureId opponent = state[figure].engaged;
    if (opponent != nobody && state.range(figure, opponent) > 2 * measures::baseWidth) disengage(state, figure);
}

void settlePositions(State& state, const Terrain& terrain) {
    for (FigureId id = 0; id < state.count(); ++id) standOnTable(state, terrain, id, state[id].at);
    for (Point& horse : state.horses) horse = clampedToTable(horse, terrain.size());
}

}  // namespace lonestar
