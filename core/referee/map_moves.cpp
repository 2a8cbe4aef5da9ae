#include <algorithm>
#include <numbers>

#include "core/referee/map_referee.h"
#include "core/terrain/measures.h"

namespace lonestar {
namespace {

/// Takes back part of the last leg, but never a corner: from there on the goal is in plain view.
void shortenLastLeg(Route& route, double inches) {
    if (route.points.size() < 2 || inches <= 0) return;
    const Point end = route.end();
    route.points.pop_back();
    const double leg = distance(route.end(), end);
    route.length = std::max(0.0, route.length - leg);
    if (leg > inches + 1e-9) route.add(end + (route.end() - end) * (inches / leg));
}

}  // namespace

MapReferee::Course MapReferee::rideAlong(const Route& onFoot) const {
    Course course{Route(onFoot.points.front()), false, true};
    for (std::size_t leg = 1; leg < onFoot.points.size(); ++leg) {
        for (const Point point : terrain_.straight(course.route.end(), onFoot.points[leg], Gait::Mounted).points) {
            course.route.add(point);
        }
        if (course.route.end() != onFoot.points[leg]) break;
    }
    return course;
}

MapReferee::Course MapReferee::courseTo(FigureId figure, Point goal, double stopAt) const {
    const FigureState& mover = state_[figure];
    const TerrainPiece* roof = mover.aloft ? terrain_.buildingAt(mover.at) : nullptr;
    if (roof != nullptr && roof == terrain_.buildingAt(goal)) {
        Route across(mover.at, goal);  // Over any walls indoors.
        shortenLastLeg(across, stopAt);
        return {std::move(across)};
    }
    if (std::optional<Route> route = terrain_.path(mover.at, goal, gaitOf(figure))) {
        shortenLastLeg(*route, stopAt - distance(route->end(), goal));
        return {std::move(*route)};
    }
    const std::optional<Route> onFoot = mover.mounted ? terrain_.path(mover.at, goal) : std::nullopt;
    Course course = onFoot ? rideAlong(*onFoot) : Course{terrain_.straight(mover.at, goal, gaitOf(figure))};
    const double gap = distance(course.route.end(), goal);
    shortenLastLeg(course.route, stopAt - gap);
    course.reachesGoal = gap <= stopAt;
    return course;
}

MapReferee::Course MapReferee::courseToEdge(FigureId figure, std::optional<Edge> edge) const {
    const FigureState& mover = state_[figure];
    if (std::optional<Route> route = terrain_.flight(mover.at, gaitOf(figure), edge)) return {std::move(*route)};
    const std::optional<Route> onFoot = mover.mounted ? terrain_.flight(mover.at, Gait::Foot, edge) : std::nullopt;
    return onFoot ? rideAlong(*onFoot) : Course{Route(mover.at), false};
}

/// Straight back; or, with an obstacle there, on whichever slant gets him farthest from the threat.
Route MapReferee::retreat(FigureId figure, Point threat, double allowance) const {
    const Point from = state_[figure].at;
    const Point back = direction(threat, from) * allowance;
    Route best = terrain_.straight(from, from + back, gaitOf(figure));
    if (terrain_.canWalkStraight(from, from + back, gaitOf(figure))) return best;
    for (const double degrees : {40, -40, 80, -80}) {
        Route slant = terrain_.straight(from, from + turnedBy(back, degrees * std::numbers::pi / 180), gaitOf(figure));
        if (distance(slant.end(), threat) > distance(best.end(), threat)) best = std::move(slant);
    }
    return best;
}

MapReferee::Course MapReferee::courseFor(FigureId figure, const Move& move, double allowance) const {
    const Point from = state_[figure].at;
    switch (move.heading) {
    case Heading::Toward: return courseTo(figure, state_[move.other].at, std::max(move.stopAt, measures::baseWidth));
    case Heading::Away: return {retreat(figure, state_[move.other].at, allowance), false};
    case Heading::ToEdge: return courseToEdge(figure, move.edge);
    case Heading::ToCover:
    case Heading::ToPoint: return courseTo(figure, move.point, move.stopAt);
    case Heading::Along: {
        const Point goal = from + direction({}, move.point) * allowance;
        Route route = terrain_.straight(from, goal, gaitOf(figure));
        const bool whole = route.end() == goal;
        return {std::move(route), whole};
    }
    case Heading::Free: break;
    }
    return {Route(from)};
}

/// The spot beside the goal is taken, so he takes another at the same distance from it.
bool MapReferee::stepAround(FigureId figure, Point goal, double allowance, Progress& progress) const {
    const Point offset = progress.walked.end() - goal;
    const double degreesApart = 180 / std::numbers::pi * 1.06 * measures::baseWidth / distance({}, offset);
    Route approach = progress.walked;
    shortenLastLeg(approach, Terrain::unlimited);
    for (const double places : {1, -1, 2, -2}) {
        const Point spot = goal + turnedBy(offset, places * degreesApart * std::numbers::pi / 180);
        if (!vacant(figure, spot) || !terrain_.canStand(spot, gaitOf(figure)) ||
            !terrain_.canWalkStraight(spot, goal) || !terrain_.canWalkStraight(approach.end(), spot, gaitOf(figure))) {
            continue;
        }
        Route route = approach;
        route.add(spot);
        if (Progress around = terrain_.advance(route, allowance); around.arrived) {
            progress = std::move(around);
            return true;
        }
    }
    return false;
}

void MapReferee::stopShort(FigureId figure, Progress& progress) const {
    constexpr double step = 0.1;
    Route& walked = progress.walked;
    while (walked.points.size() > 1 && !vacant(figure, walked.end())) shortenLastLeg(walked, step);
    progress.cost = std::min(progress.cost, terrain_.advance(walked).cost);
}

/// The commonest move of all, without the cost of building a route. False if anything is in the way.
bool MapReferee::closeOverOpenGround(FigureId figure, const Move& move, Travel& travel) {
    FigureState& mover = state_[figure];
    const FigureState& quarry = state_[move.other];
    const double range = distance(mover.at, quarry.at);
    const double way = range - std::max(move.stopAt, measures::baseWidth);
    const double allowance = move.inches * state_.movement;
    const double inches = std::min(way, allowance);
    if (inches < 1e-6 || State::rounded(way) <= 0 || mover.aloft || quarry.aloft) return false;
    const Point heading = (quarry.at - mover.at) * (1 / range);
    const Point end = mover.at + heading * inches;
    if (!terrain_.bare() &&
        (terrain_.slows(mover.at, end) || !terrain_.canWalkStraight(mover.at, quarry.at, gaitOf(figure)))) {
        return false;
    }
    if (!vacant(figure, end)) return false;
    walked_.points.clear();
    walked_.points.push_back(mover.at);
    walked_.points.push_back(mover.at = end);
    walked_.length = inches;
    wasAloft_ = false;
    mover.facing = heading;
    // He pays for the way as a tape reads it, or a hair would cost him a whole point.
    const double read = std::min(State::rounded(way), allowance);
    travel = {read, std::min(move.inches, read / state_.movement), way <= allowance + 1e-9};
    return true;
}

Travel MapReferee::move(FigureId figure, const Move& move) {
    Travel travel;
    leaping_ = move.leaps;
    if (move.heading != Heading::Toward || !closeOverOpenGround(figure, move, travel))
        travel = travelCourse(figure, move);
    leaping_ = false;
    // Ranges are read to a hundredth of an inch, so a charge that falls short by less has arrived.
    if (move.heading == Heading::Toward && !travel.arrived && travel.inches > 0 &&
        state_.range(figure, move.other) == move.stopAt && state_[figure].aloft == state_[move.other].aloft &&
        sees(figure, move.other) && !travel.barred) {
        travel.arrived = true;
    }
    if (move.within > 0 && distance(state_[figure].at, move.point) <= move.within) {
        travel.arrived = true;
        travel.barred = false;
    }
    return travel;
}

Travel MapReferee::travelCourse(FigureId figure, const Move& move) {
    FigureState& mover = state_[figure];
    const bool closing = move.heading == Heading::Toward;
    const double allowance = std::max(0.0, move.inches * state_.movement);
    const bool climbs = closing && allowance > 0 && !mover.mounted && overhead(figure, move.other);
    // At arm's length with nothing between them he has arrived, though a path would swing wide of a corner.
    const bool there = closing && state_.range(figure, move.other) <= move.stopAt &&
                       mover.aloft == state_[move.other].aloft && sees(figure, move.other) &&
                       cover(figure, move.other) == Cover::Open;
    const Course course = there ? Course{Route(mover.at)} : courseFor(figure, move, allowance);
    Progress progress = terrain_.advance(course.route, allowance);
    Travel travel{.arrived = progress.arrived && course.reachesGoal, .barred = progress.arrived && course.barred};

    wasAloft_ = mover.aloft;
    if (climbs) {
        mover.aloft = true;
    } else if (mover.aloft && progress.walked.length > 0) {
        // The stairs are inside, so a man who leaves the outline has come down.
        mover.aloft = terrain_.buildingAt(progress.walked.end()) == terrain_.buildingAt(mover.at);
    }
    if (progress.walked.length > 0 && !vacant(figure, progress.walked.end()) &&
        !(closing && travel.arrived && stepAround(figure, state_[move.other].at, allowance, progress))) {
        stopShort(figure, progress);
        // A crowd below may keep him from leaving the outline, and so on the roof.
        if (wasAloft_ && !mover.aloft && terrain_.buildingAt(progress.walked.end()) == terrain_.buildingAt(mover.at)) {
            mover.aloft = true;
            stopShort(figure, progress);
        }
        // Several figures may be sent to one place, but only one can have a spot of cover or of contact.
        if (closing || move.heading == Heading::ToCover) travel.arrived = false;
    }

    walked_ = std::move(progress.walked);
    if (walked_.points.size() > 1 && walked_.length > 1e-6) {
        mover.at = walked_.end();
        mover.facing = direction(walked_.points[walked_.points.size() - 2], mover.at);
        travel.inches = walked_.length;
        travel.spent = std::min(move.inches, progress.cost / state_.movement);
    }
    if (climbs) travel.spent = move.inches;
    if (closing && state_[move.other].aloft != mover.aloft && !terrain_.bare()) travel.arrived = false;
    return travel;
}

}  // namespace lonestar
