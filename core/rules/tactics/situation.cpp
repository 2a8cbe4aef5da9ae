#include "core/rules/tactics/situation.h"

#include <algorithm>

#include "core/referee/estimates.h"
#include "core/terrain/measures.h"

namespace lonestar::tactics {

bool Situation::sees(Viewpoint one, Viewpoint other) const {
    if (state.visibility > 0 && State::rounded(distance(one.at, other.at)) > state.visibility) return false;
    return terrain.sees(one, other);
}

bool Situation::isVacant(Point spot) const {
    constexpr double room = measures::baseWidth * measures::baseWidth;
    return std::ranges::none_of(state.ids(), [&](FigureId other) {
        const FigureState& there = state[other];
        return squaredDistance(there.at, spot) < room && other != figure && there.active() && !there.aloft &&
               (!state.hostile(figure, other) || sees(here, {there.at}));
    });
}

FigureId Situation::fallenNear(Point spot) const {
    constexpr double near = 2.5;
    constexpr int lately = 2;
    if (mind.policy) return nobody;
    for (const FigureId other : state.ids()) {
        const FigureState& body = state[other];
        if (body.fallen() && body.side == self.side && body.wariness.fellIn > 0 &&
            state.round - body.wariness.fellIn <= lately && distance(body.at, spot) < near)
            return other;
    }
    return nobody;
}

Errand Situation::untilSighting(const Route& way, double stride) const {
    constexpr double step = 2;
    Errand errand{.at = way.end()};
    if (!isDrawn() || (terrain.bare() && state.visibility == 0)) return errand;
    // This is the referee's part: he learns of the man only when he gets there.
    const FigureList enemies = state.where([&](FigureId other) {
        return state.isFreeEnemy(figure, other) &&
               (state.onMap || (isPlaced(state[other]) && !isPassedOver(state, figure, other)));
    });
    for (int steps = 1; steps * step < std::min(stride, way.length); ++steps) {
        const Viewpoint place{terrain.advance(way, steps * step).walked.end()};
        if (std::ranges::any_of(enemies, [&](FigureId other) { return sees(place, viewpointOf(other)); })) {
            errand.inches = steps * step / state.movement;
            break;
        }
    }
    return errand;
}

bool seesBesides(const Situation& now, FigureId other, Enemy nearest) {
    const State& state = now.state;
    if (other == nearest.figure) return true;
    if (nearest.figure == nobody || !state.isFreeEnemy(now.figure, other)) return false;
    if (state.onMap) return now.table.referee().sees(now.figure, other);
    if (isPassedOver(state, now.figure, other) || state.range(now.figure, other) < nearest.range) return false;
    const Measure* standing = standingRange(state, now.figure, other);
    if (standing != nullptr && standing->how == Measured::Said) return true;
    return now.isDrawn() && isPlaced(now.self) && isPlaced(state[other]) && now.sees(now.here, now.viewpointOf(other));
}

}  // namespace lonestar::tactics
