#include <algorithm>

#include "core/terrain/measures.h"
#include "core/terrain/terrain_parts.h"

namespace lonestar {
namespace {

struct Goal {
    Point at;
    double atLeast;
};
using Goals = boost::container::small_vector<Goal, 256>;

/// Tries goals, nearest first as the crow flies, until none can beat the best route. `find` takes a goal and a limit.
template <class Find>
void improveOn(std::optional<Route>& best, Goals& goals, Find find) {
    const auto fartherThan = [](const Goal& a, const Goal& b) { return a.atLeast > b.atLeast; };
    std::make_heap(goals.begin(), goals.end(), fartherThan);
    while (!goals.empty()) {
        const double limit = best ? best->length : Terrain::unlimited;
        if (goals.front().atLeast >= limit) return;
        if (std::optional<Route> route = find(goals.front().at, limit)) best = std::move(route);
        std::pop_heap(goals.begin(), goals.end(), fartherThan);
        goals.pop_back();
    }
}

/// Adds the step by which a figure that stood hard against a wall got clear of it.
std::optional<Route> startingAt(Point from, std::optional<Route> route) {
    if (route && route->points.front() != from) {
        route->length += distance(from, route->points.front());
        route->points.insert(route->points.begin(), from);
    }
    return route;
}

/// The cost of an inch at a share of a leg, and the share at which that next changes.
std::pair<double, double> goingAt(double share, const Areas::Spans& woods, const Areas::Spans& rough) {
    double rate = 1;
    double until = 1;
    const auto consider = [&](const Areas::Spans& spans, double cost) {
        const auto span = std::ranges::find_if(spans, [&](Areas::Span each) { return each.end > share; });
        if (span == spans.end()) return;
        if (span->start <= share) rate = std::max(rate, cost);
        until = std::min(until, span->start <= share ? span->end : span->start);
    };
    consider(woods, measures::woodsCost);
    consider(rough, measures::roughCost);
    return {rate, until};
}

}  // namespace

std::optional<Route> Terrain::Parts::between(Point from, Point to, Gait gait, double limit) const {
    return barriers(gait).isClear(from, to) ? Route(from, to) : navigator(gait).path(from, to, limit);
}

std::optional<Route> Terrain::path(Point from, Point to, Gait gait) const {
    to = parts_->table.clamp(to);
    if (canWalkStraight(from, to, gait)) return Route(from, to);
    const std::optional<Point> start = parts_->barriers(gait).freed(from);
    const std::optional<Point> goal = parts_->barriers(gait).freed(to);
    if (!start || !goal) return std::nullopt;
    if (*start == from && *goal == to) return parts_->navigator(gait).path(from, to, unlimited);
    return startingAt(from, parts_->between(*start, *goal, gait, unlimited));
}

bool Terrain::joined(Point one, Point other) const {
    const Barriers& barriers = parts_->barriers(Gait::Foot);
    const std::optional<Point> start = barriers.freed(parts_->table.clamp(one));
    const std::optional<Point> goal = barriers.freed(parts_->table.clamp(other));
    return start && goal && (barriers.isClear(*start, *goal) || parts_->navigator(Gait::Foot).joins(*start, *goal));
}

Route Terrain::straight(Point from, Point to, Gait gait) const {
    Route route(from);
    const std::optional<Point> start = bare_ ? from : parts_->barriers(gait).freed(from);
    if (!start) return route;
    route.add(*start);
    double share = parts_->table.shareInside(*start, to);
    if (!bare_) share = std::min(share, parts_->barriers(gait).clearShare(*start, to));
    if (share > 0) route.add(share == 1 ? to : parts_->table.clamp(*start + (to - *start) * share));
    return route;
}

std::optional<Route> Terrain::flight(Point from, Gait gait, std::optional<Edge> edge) const {
    const Barriers& barriers = parts_->barriers(gait);
    const std::optional<Point> start = barriers.freed(from);
    if (!start) return std::nullopt;
    const auto foot = [&](Edge each) { return pointOnEdge(parts_->table.clamp(*start), size_, each); };
    std::array edges{Edge::North, Edge::East, Edge::South, Edge::West};
    std::ranges::sort(edges, {}, [&](Edge each) { return std::pair(squaredDistance(*start, foot(each)), each); });

    std::optional<Route> best;
    for (const Edge each : edges) {
        const double limit = best ? best->length : unlimited;
        if ((edge && each != *edge) || distance(*start, foot(each)) >= limit) continue;
        if (barriers.isClear(*start, foot(each))) {
            best.emplace(*start, foot(each));
        } else if (std::optional<Route> around = parts_->navigator(gait).pathToEdge(*start, each, limit)) {
            best = std::move(around);
        }
    }
    return startingAt(from, std::move(best));
}

std::optional<Route> Terrain::nearestCover(Point from, Viewpoint threat, Gait gait,
                                           const std::function<bool(Point)>& accept, double limit) const {
    if (bare_) return std::nullopt;
    const CoverSpots& spots = coverSpots();
    const std::optional<Point> start = parts_->barriers(gait).freed(from);
    if (spots.empty() || !start) return std::nullopt;

    const auto find = [&](Point goal, double toBeat) -> std::optional<Route> {
        if (!shelters(threat, {goal}) || (accept && !accept(goal))) return std::nullopt;
        if (gait != Gait::Foot && !canStand(goal, gait)) return std::nullopt;
        return parts_->between(*start, goal, gait, std::min(toBeat, limit));
    };
    std::optional<Route> best;
    Goals goals;
    const double farthest = std::min(distance({}, size_), limit);
    for (double inner = 0, outer = 3; inner < (best ? best->length : farthest);
         inner = outer, outer = std::min(2 * outer, limit)) {
        goals.clear();
        spots.forEachNear(*start, best ? std::min(outer, best->length) : outer, [&](const CoverSpot& spot) {
            const double squared = squaredDistance(*start, spot.at);
            if (std::min({squared - inner * inner, outer * outer - squared, dot(spot.shielded, threat.at - spot.at)}) >=
                0) {
                goals.push_back({spot.at, std::sqrt(squared)});
            }
        });
        improveOn(best, goals, find);
    }
    return startingAt(from, std::move(best));
}

Progress Terrain::advance(const Route& route, double allowance) const {
    const Areas& woods = parts_->sight.woods();
    Progress progress{Route(route.points.front())};
    allowance = std::max(allowance, 0.0);
    for (std::size_t leg = 1; leg < route.points.size(); ++leg) {
        const Point from = route.points[leg - 1];
        const Point to = route.points[leg];
        const double length = distance(from, to);
        const Areas::Spans wooded = woods.empty() ? Areas::Spans{} : woods.spans(from, to);
        const Areas::Spans broken = parts_->rough.empty() ? Areas::Spans{} : parts_->rough.spans(from, to);
        for (double share = 0; share < 1;) {
            const auto [rate, until] = goingAt(share, wooded, broken);
            const double cost = (until - share) * length * rate;
            if (progress.cost + cost > allowance + 1e-9) {
                progress.walked.add(from + (to - from) * (share + (allowance - progress.cost) / (length * rate)));
                progress.cost = allowance;
                return progress;
            }
            progress.cost = std::min(progress.cost + cost, allowance);
            share = until;
        }
        progress.walked.add(to);
    }
    progress.arrived = true;
    return progress;
}

}  // namespace lonestar
