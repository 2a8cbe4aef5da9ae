#include "core/rules/lone_star/roaming.h"

#include <numbers>

#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {
namespace {

constexpr Die speedDie{"wander-inches", 6};
constexpr Die directionDie{"wander-direction", 8};

/// With y to the south, a positive angle turns right.
Point turnedRight(Point facing, int degrees) {
    if (degrees == 0) return facing;
    const double angle = degrees * std::numbers::pi / 180;
    return facing * std::cos(angle) + Point{-facing.y, facing.x} * std::sin(angle);
}

bool facesOffTable(Point at, Point facing, Point size) {
    const Point ahead = at + facing * 0.75;
    return ahead.x <= 0 || ahead.y <= 0 || ahead.x >= size.x || ahead.y >= size.y;
}

/// Walks one leg, and notes how it went. Whether it went the whole way.
bool stroll(Table& table, Wandered& walk, int degrees, double inches, double& covered) {
    FigureState& self = table.state[walk.figure];
    const Point way = turnedRight(self.facing, degrees);
    const Travel travel =
        table.move(walk.figure, {.heading = Heading::Along, .inches = inches, .point = way, .quiet = true});
    self.facing = way;
    covered = travel.inches;
    const double left = inches - travel.spent;
    if (left < 0.01) return true;
    if (!table.referee().whether({.kind = "at-edge", .figure = walk.figure}, [&](const State& state, Referee&) {
            return facesOffTable(state[walk.figure].at, way, table.setup.tableSize);
        })) {
        return false;
    }
    walk.turnedBack = true;
    covered +=
        table.move(walk.figure, {.heading = Heading::Along, .inches = left, .point = way * -1, .quiet = true}).inches;
    return true;
}

}  // namespace

void wander(Table& table, const Tables& tables, FigureId figure, double speed) {
    const int rolled = table.roll(speedDie, figure);
    const int direction = table.roll(directionDie, figure);
    const WanderTurn turn = tables.wander[direction - 1];
    const double inches = rolled * speed;
    Wandered walk{figure, rolled, direction, inches * table.state.movement, turn.first, turn.halfway, speed < 1};
    const double leg = turn.halfway == 0 ? inches : inches / 2;
    std::array<double, 2> covered{};
    if (stroll(table, walk, turn.first, leg, covered[0]) && turn.halfway != 0)
        stroll(table, walk, turn.halfway, leg, covered[1]);
    if (!table.listening()) return;
    if (std::abs(covered[0] + covered[1] - walk.inches) > 0.05) walk.legs = {covered[0], covered[1]};
    table.report(walk);
}

Move nextLeg(const Table& table, FigureId figure, double inches) {
    const int stop = planOf(table, figure)->route[table.state[figure].waypoint];
    const Place& place = table.setup.places[stop];
    return {.heading = place.edge ? Heading::ToEdge : Heading::ToPoint,
            .inches = inches,
            .point = place.at,
            .stopAt = place.edge ? 0 : place.radius * 0.75,
            .edge = place.edge,
            .place = stop,
            .within = place.edge ? 0 : place.radius};
}

Travel followPlan(Table& table, FigureId figure, double inches, bool quiet) {
    FigureState& self = table.state[figure];
    Travel total;
    while (const Plan* plan = planOf(table, figure)) {
        Move move = nextLeg(table, figure, inches - total.spent);
        move.quiet = quiet;
        const Travel leg = table.move(figure, move);
        total = {total.inches + leg.inches, total.spent + leg.spent, false, leg.barred};
        if (!leg.arrived) break;
        total.arrived = ++self.waypoint == std::ssize(plan->route);
        if (total.arrived && plan->escape) table.putOut(figure, Status::Fled);
        if (total.spent >= inches) break;
    }
    return total;
}

Travel runForEdge(Table& table, FigureId figure, double inches) {
    const Travel travel = table.move(figure, {.heading = Heading::ToEdge, .inches = inches});
    if (travel.arrived) table.putOut(figure, Status::Fled);
    return travel;
}

}  // namespace lonestar::lone_star
