#include "core/rules/markers/lookout.h"

#include <algorithm>

#include "core/terrain/terrain.h"

namespace lonestar::markers {
namespace {

/// A real table has terrain even if its scenario draws none, so sight is guessed to end here.
constexpr double sightOverUndrawnGround = 12;

}  // namespace

FigureList watchersOf(const State& state, SideId side) {
    return state.where([&](FigureId id) {
        const FigureState& figure = state[id];
        return figure.active() && (figure.control == Control::Human || state.enemies[side][figure.side]);
    });
}

bool isInSight(const Setup& setup, const State& state, const FigureList& watchers, Point spot) {
    const bool undrawn = !state.onMap && setup.terrain->bare() && state.visibility == 0;
    const double reach = undrawn ? sightOverUndrawnGround : state.withinSight(Terrain::unlimited);
    return std::ranges::any_of(watchers, [&](FigureId id) {
        const Point eye = clampedToTable(state[id].at, setup.tableSize);
        return State::rounded(distance(eye, spot)) <= reach && setup.terrain->sees({eye, state[id].aloft}, {spot});
    });
}

bool isPlayersEnemy(const State& state, SideId side) {
    return std::ranges::any_of(state.figures, [&](const FigureState& figure) {
        return figure.control == Control::Human && state.enemies[side][figure.side];
    });
}

FigureList hiddenMen(const State& state, SideId side) {
    return state.where([&](FigureId id) { return state[id].hidden() && state[id].side == side; });
}

}  // namespace lonestar::markers
