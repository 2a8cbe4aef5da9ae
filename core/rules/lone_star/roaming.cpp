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

bool facesOffTable(const FigureState& figure, Point size) {
    const Point ahead = figure.at + figure.facing * 0.75;
    return ahead.x <= 0 || ahead.y <= 0 || ahead.x >= size.x || ahead.y >= size.y;
}

/// Whether it went the whole way.
bool stroll(Table& table, FigureId figure, int degrees, double inches) {
    FigureState& self = table.state[figure];
    const Point way = turnedRight(self.facing, degrees);
    const Travel travel =
        table.move(figure, {.heading = Heading::Along, .inches = inches, .point = way, .quiet = true});
    self.facing = way;
    const double left = inches - travel.spent;
    if (left < 0.01) return true;
    if (!facesOffTable(self, table.setup.tableSize)) return false;
    table.move(figure, {.heading = Heading::Along, .inches = left, .point = way * -1, .quiet = true});
    return true;
}

}  // namespace

void wander(Table& table, const Tables& tables, FigureId figure, double speed) {
    const int rolled = table.roll(speedDie, figure);
    const int direction = table.roll(directionDie, figure);
    const WanderTurn turn = tables.wander[direction - 1];
    const double inches = rolled * speed;
    table.report(
        Wandered{figure, rolled, direction, inches * table.state.movement, turn.first, turn.halfway, speed < 1});
    if (turn.halfway == 0) {
        stroll(table, figure, turn.first, inches);
    } else if (stroll(table, figure, turn.first, inches / 2)) {
        stroll(table, figure, turn.halfway, inches / 2);
    }
}

Travel followPlan(Table& table, FigureId figure, double inches, bool quiet) {
    FigureState& self = table.state[figure];
    Travel total;
    while (const Plan* plan = planOf(table, figure)) {
        const int stop = plan->route[self.waypoint];
        const Place& place = table.setup.places[stop];
        const Travel leg = table.move(figure, {.heading = place.edge ? Heading::ToEdge : Heading::ToPoint,
                                               .inches = inches - total.spent,
                                               .point = place.at,
                                               .stopAt = place.edge ? 0 : place.radius * 0.75,
                                               .edge = place.edge,
                                               .place = stop,
                                               .quiet = quiet});
        total = {total.inches + leg.inches, total.spent + leg.spent, false, leg.barred};
        // Others may be standing on the very spot.
        const bool there = leg.arrived || (!place.edge && distance(self.at, place.at) <= place.radius);
        const bool last = self.waypoint + 1 == std::ssize(plan->route);
        if (!there || (last && !table.state.onMap)) break;
        ++self.waypoint;
        total.arrived = last;
        if (last && plan->escape) table.putOut(figure, Status::Fled);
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
