#include "core/rules/goals/goal.h"

#include <algorithm>
#include <numbers>
#include <tuple>

#include "core/rules/common/choices.h"
#include "core/rules/common/plans.h"
#include "core/rules/goals/planner.h"
#include "core/terrain/measures.h"
#include "core/terrain/terrain.h"

namespace lonestar::goals {
namespace {

/// An escort keeps near enough to pick up what its ward drops.
constexpr double escortRange = 3;
/// How far into a place, or into range of a figure, it goes.
constexpr double wellInside = 0.75;
constexpr double clearOfBlast = 1;
/// For judging the time in hand: a slow round's march, and the rounds to allow for errands still to come.
constexpr double inchesARound = 6;
constexpr int roundsForTheRest = 4;
/// About two turns' run.
constexpr double longestDash = 22;
/// Rounds without a wound.
constexpr int lull = 3;
/// A hunted man is preferred to an enemy who is no more than this much nearer.
constexpr double worthTheRange = 4;

/// Where the move would end on foot with no limit on it. The figure is put back.
Goal tryOut(Table& table, FigureId figure, Move move, bool& arrived) {
    FigureState& self = table.state[figure];
    const FigureState before = self;
    self.mounted = false;
    move.inches = 1e6;
    const Travel travel = table.referee().move(figure, move);
    const Goal goal{.at = self.at, .inches = travel.inches};
    self = before;
    arrived = travel.arrived;
    return goal;
}

/// A move into a circle. Where others stand in it, it picks the nearest free spot, so that they do not queue outside.
Move moveInto(const State& state, FigureId figure, Point middle, double radius) {
    const auto crowded = [&](Point spot, double reach) {
        return std::ranges::any_of(state.figures, [&](const FigureState& other) {
            return other.active() && &other != &state[figure] && squaredDistance(other.at, spot) < reach * reach;
        });
    };
    Move move{.heading = Heading::ToPoint, .point = middle, .stopAt = radius * wellInside};
    if (!crowded(middle, radius + measures::baseWidth)) return move;
    constexpr int spots = 24;
    const Point from = state[figure].at;
    for (int index = 0; index < spots; ++index) {
        const double angle = index * std::numbers::pi * (3 - std::sqrt(5.0));
        const Point spot = middle + Point{std::cos(angle), std::sin(angle)} * (radius * std::sqrt(1.0 * index / spots));
        const bool nearer = move.stopAt > 0 || squaredDistance(from, spot) < squaredDistance(from, move.point);
        if (nearer && !crowded(spot, measures::baseWidth)) move = {.heading = Heading::ToPoint, .point = spot};
    }
    return move;
}

int lastRoundOf(const Table& table) {
    const special::Leads& leads = *table.setup.script->leads;
    int last = leads.lastRound;
    for (const special::Rule* clock : leads.finalClocks) {
        last = std::min(last, clock->memory(table.state).dueRound.value_or(last));
    }
    return last;
}

/// Nothing if there is no way there.
std::optional<Goal> wayTo(Table& table, FigureId figure, const Errand& errand) {
    const State& state = table.state;
    const FigureId other = nearestOf(state, errand.others, state[figure].at);
    const Place* place = errand.place == none ? nullptr : &table.setup.places[errand.place];
    Goal goal{.at = state[figure].at};
    bool arrived = true;
    if (errand.done[figure]) {
        // It stays.
    } else if (other == nobody && (place == nullptr || place->edge)) {
        goal = tryOut(table, figure, {.heading = Heading::ToEdge, .edge = place ? place->edge : std::nullopt}, arrived);
    } else {
        const Point middle = place != nullptr ? place->at : state[other].at;
        const double radius = place != nullptr ? place->radius : std::max(errand.within, 2 * measures::baseWidth);
        const Move direct{.heading = Heading::ToPoint, .point = middle, .stopAt = errand.within * wellInside};
        goal = tryOut(table, figure, place != nullptr ? moveInto(state, figure, middle, radius) : direct, arrived);
        if (!arrived && place != nullptr) goal = tryOut(table, figure, direct, arrived);
        arrived = arrived || distance(goal.at, middle) <= radius;
    }
    if (!arrived) return std::nullopt;
    goal.why = errand.why;
    goal.place = errand.place;
    goal.other = other;
    goal.wins = errand.wins;
    const double rounds = goal.inches / (inchesARound * state.movement) + (errand.last ? 0 : roundsForTheRest);
    const bool late = errand.why != Purpose::Escort && rounds > lastRoundOf(table) - state.round;
    goal.hurries = late || (goal.wins && goal.inches <= longestDash * state.movement);
    goal.leaves = errand.why == Purpose::Escape && place == nullptr && other == nobody;
    return goal;
}

/// Each errand takes as many comrades as it needs: those who are there, then those whose plan it is, then the nearest.
FigureSet chooseDoers(const Table& table, FigureId figure, const Errand& errand, const FigureSet& taken) {
    const State& state = table.state;
    FigureList free = state.where([&](FigureId id) {
        return errand.doers[id] && !taken[id] && state[id].alert() && isComrade(state, figure, id);
    });
    std::ranges::sort(free, {}, [&](FigureId id) {
        const Plan* plan = planOf(table, id);
        const bool planned = plan != nullptr && plan->route.back() == errand.place;
        return std::tuple(!errand.done[id], !planned, gapTo(table, errand, id), id);
    });
    FigureSet chosen;
    for (int index = 0; index < errand.needed && index < std::ssize(free); ++index) chosen.set(free[index]);
    return chosen;
}

std::optional<Errand> errandFor(Table& table, FigureId figure) {
    const State& state = table.state;
    const Errands errands = errandsOf(table, figure);
    if (errands.empty()) return std::nullopt;
    FigureSet taken;
    const Errand* nearest = nullptr;
    for (const Errand& errand : errands) {
        taken |= chooseDoers(table, figure, errand, taken);
        if (taken[figure]) return errand;
        if (!errand.doers[figure]) continue;
        if (nearest == nullptr || gapTo(table, errand, figure) < gapTo(table, *nearest, figure)) nearest = &errand;
    }
    // The scenario's own orders stand, unless they would leave the others in the lurch.
    if (const Plan* plan = planOf(table, figure); plan != nullptr && !plan->escape) return std::nullopt;
    if (nearest != nullptr) return *nearest;

    Errand escort{.why = Purpose::Escort, .within = escortRange};
    for (const Errand& errand : errands) escort.others |= errand.doers;
    for (FigureId id = 0; id < state.count(); ++id) escort.others[id] = escort.others[id] && state[id].active();
    const FigureId ward = nearestOf(state, escort.others, state[figure].at);
    if (ward == nobody) return std::nullopt;
    escort.done[figure] = state.range(figure, ward) <= escortRange;
    return escort;
}

/// The player knows of every fuse, and an opponent only of one that his side can see.
bool knowsOfFuse(const Table& table, FigureId figure, const Place& place) {
    const State& state = table.state;
    return state[figure].control == Control::Human || std::ranges::any_of(state.figures, [&](const FigureState& man) {
               const double range = distance(man.at, place.at);
               return man.side == state[figure].side && man.alert() && state.withinSight(range) == range &&
                      table.setup.terrain->sees({man.at, man.aloft}, {place.at});
           });
}

/// The place round this spot that a running clock will blow up; null if there is none that he knows of.
const Place* hazardAt(const Table& table, FigureId figure, Point spot) {
    for (const special::Hazard& hazard : table.setup.script->leads->hazards) {
        const Place& place = table.setup.places[hazard.place];
        const std::optional<int> due = hazard.clock->memory(table.state).dueRound;
        if (!due || place.edge) continue;
        // There is time to be there and away again before a long fuse burns down.
        const bool soon = *due <= table.state.round + 2;
        if (soon && distance(spot, place.at) < place.radius + clearOfBlast / 2 && knowsOfFuse(table, figure, place))
            return &place;
    }
    return nullptr;
}

Goal wayClearOf(Table& table, FigureId figure, const Place& place) {
    Goal best{.at = table.state[figure].at};
    constexpr int ways = 8;
    for (int way = 0; way < ways && hazardAt(table, figure, table.state[figure].at) != nullptr; ++way) {
        const double angle = way * 2 * std::numbers::pi / ways;
        const Point spot = place.at + Point{std::cos(angle), std::sin(angle)} * (place.radius + clearOfBlast);
        bool arrived = false;
        const Goal goal = tryOut(table, figure, {.heading = Heading::ToPoint, .point = spot}, arrived);
        if (hazardAt(table, figure, goal.at) == nullptr && (best.inches == 0 || goal.inches < best.inches)) best = goal;
    }
    best.why = Purpose::KeepClear;
    best.hurries = true;
    return best;
}

}  // namespace

std::optional<Goal> goalOf(Table& table, FigureId figure) {
    if (!table.setup.script || !table.state.onMap) return std::nullopt;
    std::optional<Goal> goal;
    if (const std::optional<Errand> errand = errandFor(table, figure)) goal = wayTo(table, figure, *errand);
    const Place* hazard = hazardAt(table, figure, goal ? goal->at : table.state[figure].at);
    return hazard != nullptr ? wayClearOf(table, figure, *hazard) : goal;
}

std::optional<Goal> policyGoal(Table& table, FigureId figure) {
    if (table.playerPresent() || table.state[figure].control != Control::Human) return std::nullopt;
    return goalOf(table, figure);
}

bool pressesOn(const State& state, const Goal& goal, FigureId enemy) {
    if (goal.why == Purpose::Hunt) return enemy == nobody;
    return enemy == nobody || state[enemy].asleep || goal.hurries || state.round - state.lastWoundRound > lull;
}

FigureId targetFor(Table& table, FigureId figure, const Goal& goal, FigureId nearest) {
    const State& state = table.state;
    if (goal.why != Purpose::Hunt || nearest == nobody || state[goal.other].engaged != nobody) return nearest;
    const bool worthIt = goal.wins || state.range(figure, goal.other) <= state.range(figure, nearest) + worthTheRange;
    return worthIt && table.referee().sees(figure, goal.other) ? goal.other : nearest;
}

Travel headFor(Table& table, FigureId figure, Goal& goal, double inches) {
    const Travel travel = table.move(figure, moveTowards(goal, inches));
    goal.inches = travel.arrived ? 0 : std::max(goal.inches - travel.inches, distance(table.state[figure].at, goal.at));
    return travel;
}

bool leaveIfDue(Table& table, FigureId figure, const Goal& goal) {
    const FigureState& self = table.state[figure];
    if (!goal.leaves || !self.active() || self.engaged != nobody || !canLeaveTable(table, figure)) return false;
    table.putOut(figure, Status::Fled);
    return true;
}

bool isTimeLimited(const Table& table) { return table.setup.script && lastRoundOf(table) != INT_MAX; }

bool hasGoals(const Setup& setup, const State& state, SideId side) {
    if (!setup.script || !setup.script->leads->sends) return false;
    return std::ranges::any_of(setup.script->leads->aims,
                               [&](const special::Aim& aim) { return aim.sends && isFor(aim, state, side); });
}

bool isCutOff(Table& table, FigureId figure) {
    const std::optional<Errand> errand = errandFor(table, figure);
    return errand && !wayTo(table, figure, *errand);
}

}  // namespace lonestar::goals
