#include "core/rules/segments/movement.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/common/plans.h"
#include "core/rules/lone_star/intent.h"
#include "core/rules/segments/events.h"
#include "core/terrain/terrain.h"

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

bool hiddenFrom(Referee& referee, FigureId shooter, FigureId target) {
    return referee.cover(shooter, target) != Cover::Open || !referee.sees(shooter, target);
}

/// This segment's step, or on a planned route its first leg. None if he has nowhere left to go.
std::optional<Move> stepOf(const Table& table, FigureId figure) {
    const FigureState& man = table.state[figure];
    const Route route = routeOf(man);
    const double stride = strideOf(tablesOf(table.setup), man);
    if (toAPlace(route)) {
        if (!man.goal) return Move{.heading = Heading::Free, .inches = stride, .quiet = true};
        return Move{.heading = route == Route::Spot && (table.state.onMap || isPlotted(man)) ? Heading::ToPoint
                                                                                             : Heading::ToCover,
                    .inches = stride,
                    .point = *man.goal,
                    .cover = coverAtEnd(route),
                    .quiet = true,
                    .plotted = isPlotted(man)};
    }
    const double inches = std::min(stride, inchesLeft(man));
    if (route == Route::Edge) return Move{.heading = Heading::ToEdge, .inches = inches, .quiet = true};
    if (route == Route::Plan) {
        if (planOf(table, figure) == nullptr) return std::nullopt;
        return nextLeg(table, figure, inches);
    }
    const bool away = route == Route::Retreat;
    // One who makes for a man loses his destination with him, and one who runs from him does not.
    if (!away && !stillOpposes(table.state, figure, markOf(man))) return std::nullopt;
    return Move{.heading = away ? Heading::Away : Heading::Toward,
                .inches = inches,
                .other = markOf(man),
                .stopAt = away ? 0 : contact,
                .quiet = true};
}

/// For the map only. The step is tried on the bare geometry and taken back, so it is no move of the game.
bool hiddenAfterStep(Table& table, FigureId shooter, FigureId target) {
    const std::optional<Move> step = stepOf(table, target);
    const FigureState before = table.state[target];
    const bool hidden = table.referee().whether({.settled = true}, [&](const State&, Referee& geometry) {
        if (step) geometry.move(target, *step);
        return hiddenFrom(geometry, shooter, target);
    });
    table.state[target] = before;
    return hidden;
}

/// On a bare table a step straight to or from his mark leaves their range known. This is that range before the step.
std::optional<double> rangeToCarry(const Table& table, FigureId figure, const Move& step) {
    const State& state = table.state;
    const FigureState& man = state[figure];
    const bool straight = step.heading == Heading::Toward || step.heading == Heading::Away;
    if (state.onMap || !table.setup.terrain->bare() || !straight || step.other != markOf(man)) return std::nullopt;
    return man.markRange || markOf(state[step.other]) != figure ? man.markRange : state[step.other].markRange;
}

/// After his step of so many inches, a range to or from him is known only to be no more than that shorter.
void loosenRanges(State& state, FigureId figure, double inches) {
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& man = state[id];
        if (id != figure && markOf(man) != figure) continue;
        man.markLeast = std::max(0.0, man.markRange.value_or(man.markLeast) - inches);
        man.markRange.reset();
    }
}

void keepRange(Table& table, FigureId figure, FigureId mark) {
    const double range = table.referee().leastRange(figure, mark);
    if (range != table.referee().mostRange(figure, mark)) return;
    table.state[figure].markRange = range;
    if (markOf(table.state[mark]) == figure) table.state[mark].markRange = range;
}

/// Without a goal, only the player knows where the place is, and inchesLeft how far.
Travel stepToPlace(Table& table, FigureId figure, const Move& step) {
    FigureState& man = table.state[figure];
    const Route route = routeOf(man);
    Travel travel = table.move(figure, step);
    // The tape keeps a goal only where it was measured.
    if (step.plotted) man.goal = step.point;
    const double left = inchesLeft(man);
    if (step.heading == Heading::Free) {
        const double cost = travel.spent * table.state.movement;
        travel.inches = std::min(travel.inches, left);
        travel.arrived = cost >= left - hair;
        setInchesLeft(man, left - cost);
        man.cover = travel.arrived ? coverAtEnd(route) : Cover::Open;
    } else if (step.heading == Heading::ToPoint && table.playerPresent() &&
               distance(man.at, step.point) <= withinAStep) {
        // His way is timed by its length at the start, as beside the miniatures, though it may prove a hair shorter.
        const double rest = left - (travel.arrived ? step.inches : travel.spent) * table.state.movement;
        // Being there early is not being barred.
        if (travel.arrived && rest > hair) travel.inches = step.inches * table.state.movement;
        travel.arrived = rest <= hair;
        setInchesLeft(man, rest);
    } else {
        // The way round an obstacle is longer than the straight line.
        setInchesLeft(man, std::max(distance(man.at, step.point), left - travel.spent * table.state.movement));
    }
    return travel;
}

Travel stepOnCourse(Table& table, FigureId figure, const Move& step) {
    FigureState& man = table.state[figure];
    if (!isOpenEnded(routeOf(man))) setInchesLeft(man, inchesLeft(man) - step.inches);
    const Travel travel =
        routeOf(man) == Route::Plan ? followPlan(table, figure, step.inches, true) : table.move(figure, step);
    if (travel.inches > 0 && !table.state.onMap) man.cover = Cover::Open;
    return travel;
}

/// Lone Star 3.1, from the moment that he is hit.
void slowFlightIfWounded(Table& table, FigureId figure, int segment) {
    const lone_star::Tables& star = tablesOf(table.setup).star;
    FigureState& man = table.state[figure];
    if (routeOf(man) != Route::Edge || treadOf(man) != Tread::Run || man.boxes() == 0 ||
        star.woundedFlight == Pace::Full)
        return;
    tellSteps(table, figure, segment - 1);
    lone_star::heedingWounds(table, star, figure, {.move = lone_star::Motion::Panic});
    fields(man).tread = Tread::Walk;
}

/// The same for a bystander's advance. A bad leg halves the pace that he would have unhurt, so the two never add.
void slowAdvanceIfWounded(Table& table, FigureId figure, int segment) {
    const Tables& tables = tablesOf(table.setup);
    FigureState& man = table.state[figure];
    if (man.control != Control::Npc || man.boxes() == 0 || !followsMark(man) || routeOf(man) == Route::Retreat) return;
    const lone_star::Order* cell =
        lone_star::bystanderCell(table, tables.star, figure, !bullets_and_boots::isLame(tables.harm, man));
    if (cell == nullptr || cell->move != lone_star::Motion::Advance || treadFor(cell->pace) == treadOf(man)) return;
    tellSteps(table, figure, segment - 1);
    fields(man).tread = treadFor(cell->pace);
}

/// Lone Star 8.2: a climb takes a whole move, which is the next if he has already run or fired.
void payForClimb(Table& table, FigureId figure, bool takesNextMove) {
    FigureState& man = table.state[figure];
    table.report(bullets_and_boots::Acted{figure, bullets_and_boots::Act::Climb});
    forgetRanges(table.state, figure);
    intend(man, Intention::Act);
    fields(man).underway = takesNextMove;
}

}  // namespace

double paceOf(const Tables& tables, const FigureState& man, Route route, Tread tread) {
    const double pace = tables.pace(tread);
    if (!bullets_and_boots::isLame(tables.harm, man)) return pace;
    // A bystander or runaway walks to safety only because he is wounded, and takes the worse of the two penalties.
    const bool toSafety = route == Route::Edge || coverAtEnd(route) != Cover::Open;
    return (man.control == Control::Npc || man.runaway()) && toSafety ? std::min(pace, tables.pace(Tread::Run) / 2)
                                                                      : pace / 2;
}

double strideOf(const Tables& tables, const FigureState& man) {
    return paceOf(tables, man, routeOf(man), treadOf(man)) / segmentsInMove / (fields(man).firing ? 2 : 1);
}

double wayLeft(const State& state, FigureId figure) {
    return inchesLeft(state[figure]) * (toAPlace(routeOf(state[figure])) ? 1 : state.movement);
}

bool movesIn(const FigureState& man, int segment) {
    return routeOf(man) != Route::None && inPlay(man) && (fields(man).underway || numberOf(man) == segment);
}

bool appearsIn(Table& table, FigureId shooter, FigureId target, int segment) {
    FigureState& man = table.state[target];
    if (!movesIn(man, segment)) return false;
    // Beside the miniatures a man is taken to leave cover as he moves off.
    if (hiddenFrom(table.referee(), shooter, target))
        return table.state.onMap ? !hiddenAfterStep(table, shooter, target) : !fields(man).underway;
    const double stride = strideOf(tablesOf(table.setup), man) * table.state.movement;
    if (!toAPlace(routeOf(man)) || inchesLeft(man) > stride + hair) return false;
    if (routeOf(man) != Route::Spot || !table.state.onMap || !man.goal) return routeOf(man) != Route::Spot;
    // Only the map knows whether the spot that the player chose is in cover.
    const Point now = std::exchange(man.at, *man.goal);
    const bool hidden = hiddenFrom(table.referee(), shooter, target);
    man.at = now;
    return hidden;
}

void forgetRanges(State& state, FigureId figure) {
    loosenRanges(state, figure, std::numeric_limits<double>::infinity());
}

void recallRange(Table& table, FigureId figure) {
    const FigureState& man = table.state[figure];
    if (table.state.onMap || markOf(man) == nobody) return;
    const FigureState& mark = table.state[markOf(man)];
    const double his = markOf(mark) == figure ? mark.markRange.value_or(mark.markLeast) : 0;
    table.referee().noNearerThan(figure, markOf(man), std::max(man.markRange.value_or(man.markLeast), his));
}

FigureId takeStep(Table& table, FigureId figure, int segment) {
    State& state = table.state;
    FigureState& man = state[figure];
    const Route route = routeOf(man);
    const FigureId mark = markOf(man);
    const bool wasAloft = man.aloft;
    const bool wasBusy = fields(man).underway || fields(man).firing;
    slowFlightIfWounded(table, figure, segment);
    slowAdvanceIfWounded(table, figure, segment);
    fields(man).underway = true;
    man.down = treadOf(man) == Tread::Crawl;
    const std::optional<Move> step = stepOf(table, figure);
    const std::optional<double> range = step ? rangeToCarry(table, figure, *step) : std::nullopt;
    if (range) table.referee().measured(figure, mark, *range);
    recallRange(table, figure);
    Travel travel;
    const auto go = [&] { travel = (toAPlace(route) ? stepToPlace : stepOnCourse)(table, figure, *step); };
    const bool asks = step && !state.onMap && measuring(table, {Beat::SoFar, segment}, go);
    if (step && state.onMap) go();
    fields(man).hundredthsUntold = hundredthsIn(inchesUntold(man) + travel.inches);
    if (travel.inches > 0) loosenRanges(state, figure, std::max(travel.inches, travel.spent * state.movement));
    if (range) keepRange(table, figure, mark);
    if (asks && travel.inches > 0) table.report(BeatBegan{Beat::Fire, segment});

    const bool climbed = man.aloft && !wasAloft;
    const bool charges =
        route == Route::Charge && travel.arrived && !climbed && table.referee().look(figure, mark).has_value();
    const bool arrived = charges || (travel.arrived && route != Route::Retreat);
    // A man whose way is barred stops too, and thinks again in the next move.
    if (!arrived && !climbed && travel.inches > hair && fields(man).hundredthsLeft > 0 && man.active()) {
        // He may have moved the miniature already, so this step is not added to later ones.
        if (asks) tellSteps(table, figure, segment);
        return nobody;
    }
    tellSteps(table, figure, segment, arrived);
    dropRoute(man);
    man.acted = true;
    if (climbed) payForClimb(table, figure, wasBusy);
    if (route == Route::Edge && arrived) table.putOut(figure, Status::Fled);
    return charges ? mark : nobody;
}

void tellSteps(Table& table, FigureId figure, int segment, bool arrived) {
    FigureState& man = table.state[figure];
    if (fields(man).hundredthsUntold == 0) return;
    std::optional<Whither> whither;
    if (table.listening() && isPlotted(man))
        whither = table.setup.terrain->whither(man.at - man.facing * inchesUntold(man), man.at);
    table.report(Strode{figure, routeOf(man), treadOf(man), markOf(man), inchesUntold(man),
                        toAPlace(routeOf(man)) ? inchesLeft(man) : 0, arrived, segment, whither});
    fields(man).hundredthsUntold = 0;
}

void tellAllSteps(Table& table, int segment) {
    for (FigureId id = 0; id < table.state.count(); ++id) tellSteps(table, id, segment);
}

void catchUp(Table& table, BeatBegan heading, double least) {
    const FigureList due = table.state.where([&](FigureId id) { return inchesUntold(table.state[id]) > least; });
    if (!due.empty()) table.report(heading);
    for (const FigureId id : due) tellSteps(table, id, heading.segment - 1);
}

bool measuring(Table& table, BeatBegan heading, const std::function<void()>& deed) {
    bool measured = false;
    table.beforeMeasuring = [&] {
        measured = true;
        catchUp(table, heading);
    };
    const auto forget = [](Table* lent) { lent->beforeMeasuring = nullptr; };
    const std::unique_ptr<Table, decltype(forget)> lent(&table, forget);
    deed();
    return measured;
}

void halt(Table& table, FigureId figure) {
    tellSteps(table, figure, std::clamp(fields(table.state).segment, 1, segmentsInMove));
    dropRoute(table.state[figure]);
}

}  // namespace lonestar::segments
