#include "core/rules/markers/turning.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/referee/estimates.h"
#include "core/rules/common/placement.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/markers/lookout.h"
#include "core/rules/special/compiled.h"
#include "core/table/table.h"
#include "core/table/traces.h"

namespace lonestar::markers {
namespace {

/// How far from the marker the player may put its figures.
constexpr double partyRadius = 2;

void bringOut(Table& table, FigureId id, const Marker& marker) {
    State& state = table.state;
    FigureState& figure = state[id];
    figure.hiding = {};
    figure.status = Status::Active;
    figure.cover = Cover::Open;
    figure.aloft = false;
    placeFigure(state, *table.setup.terrain, id, marker.at);
    figure.facing = direction(figure.at, table.setup.tableSize * 0.5);
    // He takes the last step of a plan himself, since it may end in dismounting or in leaving the table.
    if (figure.plan != none && figure.plan == marker.plan)
        figure.waypoint = std::min<int>(marker.waypoint, std::ssize(table.setup.plans[figure.plan].route) - 1);
    if (state.onMap) return;
    // The miniature and its estimate may have gone opposite ways.
    figure.strayed = 2 * marker.strayed + partyRadius;
    figure.doubt = 1 + marker.strayed / 8;
    forgetMeasures(state, id);
}

/// Whether a rule or a victory would take note of the side's men at the marker's spot.
bool isAtWatchedPlace(const Setup& setup, const State& state, const Marker& marker, const FigureList& men) {
    if (marker.plan != none) {
        const Plan& plan = setup.plans[marker.plan];
        if (plan.escape && marker.waypoint >= std::ssize(plan.route)) return true;
    }
    if (!setup.script) return false;
    const auto watches = [&](const special::Condition& condition) {
        if (condition.kind != ConditionKind::At) return false;
        const Place& place = setup.places[condition.place];
        return distance(marker.at, place.nearestTo(marker.at, setup.tableSize)) <= place.radius &&
               std::ranges::any_of(men, [&](FigureId id) { return condition.who.names(state, id); });
    };
    const auto byRule = [&](const special::Rule& rule) {
        return !rule.spent(state) && std::ranges::any_of(rule.conditions, watches);
    };
    const auto byVictory = [&](const special::Victory& victory) {
        return std::ranges::any_of(victory.conditions, watches);
    };
    return std::ranges::any_of(setup.script->rules, byRule) || std::ranges::any_of(setup.script->victories, byVictory);
}

/// It goes by the whole side, so that a marker which stays says nothing of what it hides.
std::optional<Why> whyDue(const Setup& setup, const State& state, const Marker& marker) {
    if (marker.seen || (state.onMap && isInSight(setup, state, watchersOf(state, marker.side), marker.at)))
        return Why::Seen;
    const FigureList men = hiddenMen(state, marker.side);
    if (men.empty()) return Why::Spare;
    const auto players = [&](FigureId id) { return state[id].control == Control::Human; };
    if (!isPlayersEnemy(state, marker.side) || std::ranges::any_of(men, players)) return Why::Friendly;
    return isAtWatchedPlace(setup, state, marker, men) ? std::optional(Why::Place) : std::nullopt;
}

/// A correction may have brought a man on. A simulation that starts from the player's view must deal for itself.
void keepEachManUnderMarker(Table& table) {
    State& state = table.state;
    for (const FigureId id : state.ids()) {
        FigureState& figure = state[id];
        if (!figure.hidden()) figure.hiding = {};
        if (!figure.hidden() || markerNumbered(state, figure.hiding.marker) != nullptr) continue;
        std::vector<int> numbers;
        for (const Marker& marker : state.markers) {
            if (marker.side == figure.side) numbers.push_back(marker.number);
        }
        if (numbers.empty()) numbers = numbersOnTable(state);
        figure.hiding.marker = numbers[table.draw({"marker-deal", static_cast<int>(numbers.size())}, id) - 1];
    }
}

}  // namespace

Marker* markerNumbered(State& state, int number) {
    const auto found = std::ranges::find(state.markers, number, &Marker::number);
    return found == state.markers.end() ? nullptr : &*found;
}

std::vector<int> numbersOnTable(const State& state) {
    std::vector<int> numbers(state.markers.size());
    std::ranges::transform(state.markers, numbers.begin(), &Marker::number);
    return numbers;
}

void turnOver(Table& table, int number, Why why) {
    State& state = table.state;
    if (markerNumbered(state, number) == nullptr) return;
    keepEachManUnderMarker(table);
    const Marker marker = *markerNumbered(state, number);
    const State before = state;
    std::erase(state.markers, marker);
    Turned turned{.number = number, .why = why, .onMap = state.onMap};
    turned.figures = state.where([&](FigureId id) { return state[id].hiding.marker == number; });
    turned.riders = those(turned.figures, [&](FigureId id) { return state[id].mounted; });
    for (const FigureId id : turned.figures) {
        bringOut(table, id, marker);
        turned.bystanders = state[id].control == Control::Npc;
    }
    table.report(turned);
    if (turned.figures.empty()) return;
    // They join a round that is under way, as they would if the player had brought them on.
    table.setup.rules->settle(before, state);
    if (table.setup.traces && state.onMap) noteAllSightings(table);
}

void turnOverThoseDue(Table& table) {
    State& state = table.state;
    if (state.markers.empty() || state.round == 0) return;
    keepEachManUnderMarker(table);
    // Those who come out may see another marker, or leave it with nobody to hide.
    for (std::size_t before = 0; std::exchange(before, state.markers.size()) != state.markers.size();) {
        for (const int number : numbersOnTable(state)) {
            if (const auto why = whyDue(table.setup, state, *markerNumbered(state, number)))
                turnOver(table, number, *why);
        }
    }
}

}  // namespace lonestar::markers
