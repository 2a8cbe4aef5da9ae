// A marker's move depends on its side, its plan and a die, and never on what it hides.
#include "core/rules/markers/moving.h"

#include <algorithm>
#include <map>
#include <string>

#include "core/rules/markers/lookout.h"
#include "core/rules/markers/turning.h"
#include "core/table/table.h"
#include "core/terrain/terrain.h"

namespace lonestar::markers {
namespace {

/// Between a marker and the figure that it makes for, or another marker.
constexpr double clearance = 1.5;

/// Once a special rule has given the men another plan, their markers have it too.
void adoptPlan(const State& state, Marker& marker, const FigureList& men) {
    if (men.empty() || std::ranges::any_of(men, [&](FigureId id) { return state[id].plan == marker.plan; })) return;
    marker.plan = state[men.front()].plan;
    marker.waypoint = 0;
}

void passPlacesReached(const Setup& setup, Marker& marker) {
    if (marker.plan == none) return;
    const std::vector<int>& route = setup.plans[marker.plan].route;
    for (; marker.waypoint < std::ssize(route); ++marker.waypoint) {
        const Place& place = setup.places[route[marker.waypoint]];
        if (distance(marker.at, place.nearestTo(marker.at, setup.tableSize)) > place.radius) return;
    }
}

Order orderFor(const Setup& setup, const State& state, const Marker& marker, const FigureList& men, int die) {
    const bool rides = std::ranges::all_of(men, [&](FigureId id) { return state[id].mounted; });
    Order order{.number = marker.number, .inches = (rides ? setup.markers.ride : setup.markers.move) * state.movement};
    if (marker.plan != none) {
        const std::vector<int>& route = setup.plans[marker.plan].route;
        if (marker.waypoint < std::ssize(route)) order.place = route[marker.waypoint];
        return order;
    }
    order.die = die;
    const FigureList enemies = state.where([&](FigureId id) {
        return state[id].active() && state.enemies[marker.side][state[id].side] && !state[id].safeFrom[marker.side];
    });
    if (die >= setup.markers.movesOn && !enemies.empty())
        order.other = std::ranges::min(enemies, {}, [&](FigureId id) { return distance(state[id].at, marker.at); });
    return order;
}

/// Moves it an inch at a time, until it comes into sight. Returns where it would have ended unseen.
Point walk(const Setup& setup, const State& state, Marker& marker, const Order& order, const Path& taken) {
    const Terrain& terrain = *setup.terrain;
    const Point goal = order.other != nobody ? clampedToTable(state[order.other].at, setup.tableSize)
                                             : setup.places[order.place].nearestTo(marker.at, setup.tableSize);
    const double stopAt = order.other != nobody ? clearance : setup.places[order.place].radius;
    const Route route = terrain.path(marker.at, goal).value_or(terrain.straight(marker.at, goal));
    const FigureList watchers = watchersOf(state, marker.side);
    const auto isTaken = [&](Point spot) {
        return std::ranges::any_of(taken, [&](Point other) { return distance(other, spot) < clearance; });
    };
    Point end = marker.at;
    bool sighted = false;
    bool arrived = distance(end, goal) <= stopAt;
    for (int inch = 1; inch < order.inches + 1 && !arrived; ++inch) {
        const Progress progress = terrain.advance(route, std::min<double>(inch, order.inches));
        const Point spot = progress.walked.end();
        arrived = progress.arrived || distance(spot, goal) <= stopAt;
        const bool seen = isInSight(setup, state, watchers, spot);
        if (isTaken(spot) && !seen) continue;
        end = spot;
        if (!sighted) marker.at = spot;
        sighted = sighted || seen;
    }
    if (arrived && order.place != none && !sighted) ++marker.waypoint;
    if (!state.onMap) marker.strayed += order.inches;
    return end;
}

/// What a marker hides cannot be unseen, so only "no" is ever assumed.
bool isSeen(Table& table, int number) {
    const auto test = [&](const State& state, Referee& /*referee*/) {
        const auto marker = std::ranges::find(state.markers, number, &Marker::number);
        return marker != state.markers.end() &&
               isInSight(table.setup, state, watchersOf(state, marker->side), marker->at);
    };
    const bool likely = test(table.state, table.referee());
    return table.referee().whether({.kind = sightQuestion, .subject = std::to_string(number), .waits = likely}, test);
}

}  // namespace

void moveAll(Table& table) {
    State& state = table.state;
    if (state.markers.empty()) return;
    if (state.round >= table.setup.markers.rounds) {
        for (const int number : numbersOnTable(state)) turnOver(table, number, Why::Late);
        return;
    }
    Ordered ordered{.onMap = state.onMap};
    Path taken;
    for (Marker& marker : state.markers) {
        const FigureList men = hiddenMen(state, marker.side);
        adoptPlan(state, marker, men);
        passPlacesReached(table.setup, marker);
        const int die = table.draw({.purpose = "marker-move", .occasion = marker.number}, nobody);
        if (ordered.orders.emplace_back(orderFor(table.setup, state, marker, men, die)).stays())
            taken.push_back(marker.at);
    }
    std::map<int, Point> unseenEnds;
    for (const Order& order : ordered.orders) {
        if (order.stays()) continue;
        Marker& marker = *markerNumbered(state, order.number);
        unseenEnds[order.number] = walk(table.setup, state, marker, order, taken);
        taken.push_back(marker.at);
        for (const FigureId id : hiddenMen(state, marker.side)) state[id].moved = true;
    }
    table.report(ordered);
    for (const Order& order : ordered.orders) {
        if (markerNumbered(state, order.number) == nullptr) continue;
        const Point asked = markerNumbered(state, order.number)->at;
        const bool seen = isSeen(table, order.number);
        // A correction at the question may have turned it over, or moved it.
        Marker* marker = markerNumbered(state, order.number);
        if (marker == nullptr) continue;
        marker->seen = seen;
        if (!seen && marker->at == asked && unseenEnds.contains(order.number)) marker->at = unseenEnds[order.number];
        turnOverThoseDue(table);
    }
}

}  // namespace lonestar::markers
