#include "core/referee/map_referee.h"

#include <algorithm>
#include <array>

#include "core/terrain/measures.h"

namespace lonestar {

bool MapReferee::inView(Viewpoint one, Viewpoint other) const {
    if (state_.visibility > 0 && State::rounded(distance(one.at, other.at)) > state_.visibility) return false;
    return terrain_.bare() || terrain_.sees(one, other);
}

bool MapReferee::overhead(FigureId figure, FigureId other) const {
    if (!state_[other].aloft || state_[figure].aloft) return false;
    const TerrainPiece* building = terrain_.buildingAt(state_[figure].at);
    return building != nullptr && building->roof && building == terrain_.buildingAt(state_[other].at);
}

Sighting MapReferee::nearestEnemy(FigureId figure) {
    struct Candidate {
        double squared;
        FigureId id;
    };
    std::array<Candidate, maxFigures> candidates;
    Candidate* end = candidates.data();
    const Viewpoint eye = viewpoint(figure);
    for (FigureId other = 0, count = state_.count(); other < count; ++other) {
        if (state_.isEnemy(figure, other) && state_[other].engaged == nobody) {
            *end++ = {squaredDistance(eye.at, state_[other].at), other};
        }
    }

    // Sight is the costly test, so it is tried nearest first.
    Sighting sighting;
    double limit = Terrain::unlimited;
    while (end != candidates.data()) {
        Candidate* nearest = std::ranges::min_element(candidates.data(), end, {}, &Candidate::squared);
        if (nearest->squared > limit) break;
        const FigureId other = nearest->id;
        *nearest = *--end;
        if (!inView(eye, viewpoint(other)) && !overhead(figure, other)) continue;
        if (sighting.nearest.empty()) {
            sighting.range = state_.range(figure, other);
            limit = (sighting.range + measures::tie) * (sighting.range + measures::tie) + 1e-9;
        }
        sighting.nearest.push_back(other);
    }
    if (sighting.nearest.size() > 1) std::sort(sighting.nearest.begin(), sighting.nearest.end());
    return sighting;
}

bool MapReferee::sheltered(Viewpoint threat, Viewpoint place) const {
    return terrain_.cover(threat, place) != Cover::Open || terrain_.inWoods(place.at) || !terrain_.sees(threat, place);
}

std::optional<Shelter> MapReferee::nearestCover(FigureId figure, FigureId threat) {
    if (terrain_.bare()) return std::nullopt;
    constexpr double unseenThreatRange = 12;
    const FigureState& runner = state_[figure];
    const Viewpoint danger =
        threat == nobody ? Viewpoint{runner.at + runner.facing * unseenThreatRange} : viewpoint(threat);
    const auto shelterAt = [&](Viewpoint place, double inches) {
        return Shelter{place.at, inches, std::max(Cover::Cover, terrain_.cover(danger, place))};
    };
    if (sheltered(danger, viewpoint(figure))) return shelterAt(viewpoint(figure), 0);
    const std::optional<Route> route =
        terrain_.nearestCover(runner.at, danger, Gait::Foot, [this, figure](Point at) { return vacant(figure, at); });
    if (!route) return std::nullopt;
    return shelterAt({route->end()}, route->length);
}

double MapReferee::wayToEdge(FigureId figure) { return courseToEdge(figure, std::nullopt).route.length; }

bool MapReferee::sees(FigureId figure, FigureId other) { return inView(viewpoint(figure), viewpoint(other)); }

Cover MapReferee::cover(FigureId shooter, FigureId target) {
    return terrain_.bare() ? Cover::Open : terrain_.cover(viewpoint(shooter), viewpoint(target));
}

bool MapReferee::inWoods(FigureId figure) {
    return !terrain_.bare() && !state_[figure].aloft && terrain_.inWoods(state_[figure].at);
}

FigureId MapReferee::bystanderInLine(FigureId shooter, FigureId target) {
    const FigureState& from = state_[shooter];
    const FigureState& to = state_[target];
    const Point line = to.at - from.at;
    const double squaredLength = dot(line, line);
    constexpr double squaredRadius = measures::baseWidth * measures::baseWidth / 4;
    FigureId first = nobody;
    double nearest = squaredLength;
    for (FigureId id = 0, count = state_.count(); id < count; ++id) {
        const FigureState& other = state_[id];
        if (other.control != Control::Npc || !other.active() || id == shooter || id == target) continue;
        // A shot to or from a roof passes over the street.
        if (other.aloft != from.aloft || other.aloft != to.aloft) continue;
        const double along = dot(other.at - from.at, line);
        const double aside = cross(line, other.at - from.at);
        if (along > 0 && along < nearest && aside * aside <= squaredRadius * squaredLength &&
            !state_.hostile(shooter, id)) {
            first = id;
            nearest = along;
        }
    }
    return first;
}

bool MapReferee::underRoof(FigureId figure) {
    const TerrainPiece* building = terrain_.buildingAt(state_[figure].at);
    return building != nullptr && building->roof && !state_[figure].aloft && !state_[figure].mounted;
}

FigureList MapReferee::crossedSights(FigureId figure) {
    FigureList watchers;
    if ((terrain_.bare() && state_.visibility == 0) || walked_.points.empty()) return watchers;
    const Viewpoint before{walked_.points.front(), wasAloft_};
    for (FigureId id = 0, count = state_.count(); id < count; ++id) {
        const FigureState& watcher = state_[id];
        if (watcher.acted || watcher.control != Control::Acc || !watcher.alert() || !state_.isEnemy(id, figure))
            continue;
        if (sees(id, figure) && !inView(viewpoint(id), before)) watchers.push_back(id);
    }
    return watchers;
}

bool MapReferee::vacant(FigureId figure, Point at) const {
    constexpr double squaredWidth = measures::baseWidth * measures::baseWidth - 1e-9;
    const FigureState& mover = state_[figure];
    return std::ranges::none_of(state_.figures, [&](const FigureState& other) {
        return other.active() && &other != &mover && squaredDistance(other.at, at) < squaredWidth &&
               other.aloft == mover.aloft;
    });
}

}  // namespace lonestar
