#include "core/referee/map_referee.h"

#include <algorithm>

#include "core/referee/watch.h"
#include "core/terrain/measures.h"

namespace lonestar {

bool MapReferee::inView(FigureId figure, FigureId other, Viewpoint place) {
    const Viewpoint eye = viewpoint(figure);
    if (state_.visibility > 0 && State::rounded(distance(eye.at, place.at)) > state_.visibility) return false;
    const std::size_t pair = std::min(figure, other) * 31 + std::max(figure, other);
    return terrain_.bare() || terrain_.sees(eye, place, sightHints_[pair % sightHints_.size()]);
}

bool MapReferee::overhead(FigureId figure, FigureId other) const {
    if (!state_[other].aloft || state_[figure].aloft) return false;
    const TerrainPiece* building = terrain_.buildingAt(state_[figure].at);
    return building != nullptr && building->roof && building == terrain_.buildingAt(state_[other].at);
}

Sighting MapReferee::nearestEnemy(FigureId figure) {
    std::array<FigureId, maxFigures> ids;
    std::array<double, maxFigures> squares;
    int count = 0;
    const Viewpoint eye = viewpoint(figure);
    for (const FigureId id : state_.ids()) {
        if (!state_.isFreeEnemy(figure, id)) continue;
        ids[count] = id;
        squares[count++] = squaredDistance(eye.at, state_[id].at);
    }

    // Sight is the costly test, so it is tried nearest first.
    const bool allInView = terrain_.bare() && state_.visibility == 0;
    const auto noticed = [&](FigureId other) { return allInView || sees(figure, other) || overhead(figure, other); };
    Sighting sighting;
    for (int tried = 0; tried < count; ++tried) {
        int nearest = 0;
        double least = squares[0];
        for (int i = 1; i < count; ++i) {
            nearest = squares[i] < least ? i : nearest;
            least = std::min(squares[i], least);
        }
        if (!noticed(ids[nearest])) {
            squares[nearest] = Terrain::unlimited;
            continue;
        }
        sighting.range = State::rounded(std::sqrt(least));
        const double tied = std::pow(std::sqrt(least) + measures::tie + 1e-9, 2);
        for (int i = 0; i < count; ++i) {
            if (squares[i] <= tied && (i == nearest || noticed(ids[i]))) sighting.nearest.push_back(ids[i]);
        }
        break;
    }
    return sighting;
}

std::optional<Shelter> MapReferee::nearestCoverWithin(FigureId figure, FigureId threat, double within) {
    if (terrain_.bare()) return std::nullopt;
    constexpr double unseenThreatRange = 12;
    const FigureState& runner = state_[figure];
    const Viewpoint danger =
        threat == nobody ? Viewpoint{runner.at + runner.facing * unseenThreatRange} : viewpoint(threat);
    const auto shelterAt = [&](Viewpoint place, double inches) {
        return Shelter{place.at, inches, std::max(Cover::Cover, terrain_.cover(danger, place))};
    };
    if (terrain_.shelters(danger, viewpoint(figure))) return shelterAt(viewpoint(figure), 0);
    const std::optional<Route> route = terrain_.nearestCover(
        runner.at, danger, Gait::Foot, [this, figure](Point at) { return vacant(figure, at); }, within + 0.01);
    if (!route) return std::nullopt;
    return shelterAt({route->end()}, terrain_.advance(*route).cost);
}

double MapReferee::wayToEdge(FigureId figure) {
    return terrain_.advance(courseToEdge(figure, std::nullopt).route).cost;
}

std::optional<double> MapReferee::look(FigureId figure, FigureId other) {
    return sees(figure, other) ? std::optional(state_.range(figure, other)) : std::nullopt;
}

FigureList MapReferee::which(const Query& query, const FigureList& candidates, const Geometry<bool, FigureId>& test) {
    return passingGeometry(query, candidates, test, state_, *this);
}

bool MapReferee::sees(FigureId figure, FigureId other) { return inView(figure, other, viewpoint(other)); }

Cover MapReferee::cover(FigureId shooter, FigureId target) {
    return terrain_.bare() ? Cover::Open : terrain_.cover(viewpoint(shooter), viewpoint(target));
}

bool MapReferee::seesSpot(FigureId figure, Point spot) { return inView(figure, figure, {spot}); }

Cover MapReferee::coverFrom(Point spot, FigureId target) {
    const TerrainPiece* roof = state_[target].aloft ? terrain_.buildingAt(spot) : nullptr;
    const Viewpoint blast{spot, roof != nullptr && roof == terrain_.buildingAt(state_[target].at)};
    if (!terrain_.sees(blast, viewpoint(target))) return Cover::Wall;
    // A shooter leans over a wall that he stands at, but a blast does not.
    return std::max(terrain_.cover(blast, viewpoint(target)), terrain_.cover(viewpoint(target), blast));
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
    for (const FigureState& other : state_.figures) {
        if (other.control != Control::Npc || !other.active() || &other == &from || &other == &to) continue;
        const auto id = static_cast<FigureId>(&other - state_.figures.data());
        // A shot to or from a roof passes over the street.
        if (other.aloft != from.aloft || other.aloft != to.aloft) continue;
        const double along = dot(other.at - from.at, line);
        const double aside = cross(line, other.at - from.at);
        if (along > 0 && along < nearest && aside * aside <= squaredRadius * squaredLength &&
            state_.isBystander(shooter, id)) {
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
    if ((terrain_.bare() && state_.visibility == 0) || walked_.points.empty()) return {};
    const Viewpoint before{walked_.points.front(), wasAloft_};
    return state_.where(
        [&](FigureId id) { return onWatch(state_, id, figure) && sees(id, figure) && !inView(id, figure, before); });
}

FigureList MapReferee::lastSights(FigureId figure, const Move& order) {
    FigureList watchers;
    if (terrain_.bare() && state_.visibility == 0 && order.heading != Heading::ToEdge) return watchers;
    std::array<Cover, maxFigures> coverNow;
    for (FigureId id = 0, count = state_.count(); id < count; ++id) {
        if (!onWatch(state_, id, figure) || !sees(id, figure)) continue;
        watchers.push_back(id);
        coverNow[id] = cover(id, figure);
    }
    if (watchers.empty()) return watchers;

    const FigureState before = state_[figure];
    const bool wooded = inWoods(figure);
    const bool leaves = move(figure, order).arrived && order.heading == Heading::ToEdge;
    const bool hides = leaves || (!wooded && inWoods(figure));
    FigureList losing =
        those(watchers, [&](FigureId id) { return hides || !sees(id, figure) || cover(id, figure) > coverNow[id]; });
    state_[figure] = before;
    walked_.points.clear();
    return losing;
}

bool MapReferee::vacant(FigureId figure, Point at) const {
    constexpr double squaredWidth = measures::baseWidth * measures::baseWidth - 1e-9;
    const FigureState& mover = state_[figure];
    return std::ranges::none_of(state_.figures, [&](const FigureState& other) {
        return squaredDistance(other.at, at) < squaredWidth && other.active() && &other != &mover &&
               other.aloft == mover.aloft;
    });
}

}  // namespace lonestar
