#include "core/rules/segments/movement.h"

#include <algorithm>
#include <utility>

#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/lone_star/roaming.h"
#include "core/rules/segments/events.h"

namespace lonestar::segments {
namespace {

using bullets_and_boots::contact;

constexpr double hair = 0.011;
constexpr double withinAStep = 0.25;

bool toAPlace(Route route) { return route == Route::Spot || route == Route::Cover || route == Route::Wall; }

Cover coverAtEnd(Route route) {
    if (route == Route::Wall) return Cover::Wall;
    return route == Route::Cover ? Cover::Cover : Cover::Open;
}

bool hiddenFrom(Table& table, FigureId shooter, FigureId target) {
    Referee& referee = table.referee();
    return referee.cover(shooter, target) != Cover::Open || !referee.sees(shooter, target);
}

/// Without a goal, only the player knows where the place is, and `Left` how far.
Travel stepToPlace(Table& table, FigureId figure, double stride) {
    FigureState& man = table.state[figure];
    const Route route = routeOf(man);
    if (man.goal) {
        const Point goal = *man.goal;
        const bool open = route == Route::Spot && table.state.onMap;
        Travel travel = table.move(figure, {.heading = open ? Heading::ToPoint : Heading::ToCover,
                                            .inches = stride,
                                            .point = goal,
                                            .cover = coverAtEnd(route),
                                            .quiet = true});
        if (open && table.playerPresent() && distance(man.at, goal) <= withinAStep) {
            // His way is timed by its length at the start, as beside the miniatures, though it may prove a hair
            // shorter.
            const double left = inchesIn(man, Left) - (travel.arrived ? stride : travel.spent) * table.state.movement;
            travel.arrived = left <= hair;
            setInches(man, Left, left);
            return travel;
        }
        // The way round an obstacle is longer than the straight line.
        setInches(man, Left,
                  std::max(distance(man.at, goal), inchesIn(man, Left) - travel.spent * table.state.movement));
        return travel;
    }
    const double left = inchesIn(man, Left);
    Travel travel = table.move(figure, {.heading = Heading::Free, .inches = stride, .quiet = true});
    const double cost = travel.spent * table.state.movement;
    travel.inches = std::min(travel.inches, left);
    travel.arrived = cost >= left - hair;
    setInches(man, Left, left - cost);
    man.cover = travel.arrived ? coverAtEnd(route) : Cover::Open;
    return travel;
}

Travel stepOnCourse(Table& table, FigureId figure, double stride) {
    FigureState& man = table.state[figure];
    const Route route = routeOf(man);
    const double inches = std::min(stride, inchesIn(man, Left));
    setInches(man, Left, inchesIn(man, Left) - inches);
    Travel travel;
    if (route == Route::Plan) {
        travel = lone_star::followPlan(table, figure, inches, true);
    } else if (route == Route::Edge) {
        travel = table.move(figure, {.heading = Heading::ToEdge, .inches = inches, .quiet = true});
    } else if (table.state[markOf(man)].active()) {
        const bool away = route == Route::Retreat;
        travel = table.move(figure, {.heading = away ? Heading::Away : Heading::Toward,
                                     .inches = inches,
                                     .other = markOf(man),
                                     .stopAt = away ? 0 : contact,
                                     .quiet = true});
    }
    if (travel.inches > 0 && !table.state.onMap) man.cover = Cover::Open;
    return travel;
}

}  // namespace

double strideOf(const Tables& tables, const FigureState& man) {
    const double lame = bullets_and_boots::isLame(tables.harm, man) ? 2 : 1;
    return tables.pace(treadOf(man)) / segmentsInMove / lame / (has(man, Firing) ? 2 : 1);
}

bool movesIn(const FigureState& man, int segment) {
    return routeOf(man) != Route::None && inPlay(man) && (has(man, Underway) || numberOf(man) == segment);
}

bool appearsIn(Table& table, FigureId shooter, FigureId target, int segment) {
    FigureState& man = table.state[target];
    if (!movesIn(man, segment)) return false;
    if (hiddenFrom(table, shooter, target)) return !has(man, Underway);
    const double stride = strideOf(tablesOf(table.setup), man) * table.state.movement;
    if (!toAPlace(routeOf(man)) || inchesIn(man, Left) > stride + hair) return false;
    if (routeOf(man) != Route::Spot || !table.state.onMap || !man.goal) return routeOf(man) != Route::Spot;
    // Only the map knows whether the spot that the player chose is in cover.
    const Point now = std::exchange(man.at, *man.goal);
    const bool hidden = hiddenFrom(table, shooter, target);
    man.at = now;
    return hidden;
}

void forgetRanges(State& state, FigureId figure) {
    state[figure].markRange.reset();
    for (FigureState& man : state.figures) {
        if (markOf(man) == figure) man.markRange.reset();
    }
}

FigureId takeStep(Table& table, FigureId figure, int segment) {
    State& state = table.state;
    FigureState& man = state[figure];
    const Route route = routeOf(man);
    const FigureId mark = markOf(man);
    setFlag(man, Underway);
    man.down = treadOf(man) == Tread::Crawl;
    const double stride = strideOf(tablesOf(table.setup), man);
    const Travel travel = toAPlace(route) ? stepToPlace(table, figure, stride) : stepOnCourse(table, figure, stride);
    setInches(man, Untold, inchesIn(man, Untold) + travel.inches);
    if (travel.inches > 0) forgetRanges(state, figure);

    const bool charges = route == Route::Charge && travel.arrived && table.referee().look(figure, mark).has_value();
    const bool arrived = charges || (travel.arrived && route != Route::Retreat);
    // A man whose way is barred stops too, and thinks again in the next move.
    if (!arrived && travel.inches > hair && man.counters[Left] > 0 && man.active()) return nobody;
    tellSteps(table, figure, segment, arrived);
    dropRoute(man);
    man.acted = true;
    if (route == Route::Edge && arrived) table.putOut(figure, Status::Fled);
    return charges ? mark : nobody;
}

void tellSteps(Table& table, FigureId figure, int segment, bool arrived) {
    FigureState& man = table.state[figure];
    if (man.counters[Untold] == 0) return;
    table.report(Strode{figure, routeOf(man), treadOf(man), markOf(man), inchesIn(man, Untold),
                        toAPlace(routeOf(man)) ? inchesIn(man, Left) : 0, arrived, segment});
    man.counters[Untold] = 0;
}

void tellAllSteps(Table& table, int segment) {
    for (FigureId id = 0; id < table.state.count(); ++id) tellSteps(table, id, segment);
}

void halt(Table& table, FigureId figure) {
    tellSteps(table, figure, std::clamp(table.state.counters[Segment], 1, segmentsInMove));
    dropRoute(table.state[figure]);
}

}  // namespace lonestar::segments
