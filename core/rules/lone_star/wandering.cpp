#include "core/rules/lone_star/intent.h"

#include <numbers>

#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {
namespace {

constexpr Die speedDie{"wander-inches", 6};
constexpr Die directionDie{"wander-direction", 8};

bool facesOffTable(Point at, Point facing, Point size) {
    const Point ahead = at + facing * 0.75;
    return ahead.x <= 0 || ahead.y <= 0 || ahead.x >= size.x || ahead.y >= size.y;
}

/// Walks one leg, and notes how it went. Whether it went the whole way.
bool stroll(Table& table, Wandered& walk, int degrees, double inches, double& covered) {
    FigureState& self = table.state[walk.figure];
    const Point way = turnedBy(self.facing, degrees * std::numbers::pi / 180);
    const Travel travel =
        table.move(walk.figure, {.heading = Heading::Along, .inches = inches, .point = way, .quiet = true});
    self.facing = way;
    covered = travel.inches;
    const double left = inches - travel.spent;
    if (left < 0.01) return true;
    if (!table.referee().whether({.kind = asks::atEdge, .figure = walk.figure}, [&](const State& state, Referee&) {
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

}  // namespace lonestar::lone_star
