#include "core/rules/bullets_and_boots/grenade.h"

#include <algorithm>
#include <numbers>

#include "core/rules/lone_star/bystanders.h"
#include "core/table/events.h"
#include "core/terrain/terrain.h"

namespace lonestar::bullets_and_boots {
namespace {

constexpr Die scatterDie{"scatter", 20};
constexpr Die clockDie{"clock", 12};

/// Where a throw comes down, if these positions are true. `spot` counts only for a throw at nobody.
Point landingOf(const State& state, const GrenadeThrown& thrown, Point spot) {
    const Point mark = thrown.target == nobody ? spot : state[thrown.target].at;
    const Point ahead = direction(state[thrown.figure].at, mark);
    return mark + turnedBy(ahead, thrown.clock * std::numbers::pi / 6) * thrown.scatter;
}

FigureList caughtInBlast(Turn& turn, const GrenadeThrown& thrown, Point spot) {
    const State& estimate = turn.table.state;
    FigureList everyone = estimate.where([&](FigureId id) { return estimate[id].active(); });
    std::ranges::stable_sort(everyone, {},
                             [&](FigureId id) { return squaredDistance(estimate[id].at, thrown.landed); });
    FigureList caught = turn.table.referee().which(
        {.kind = asks::blast, .figure = turn.figure, .verb = "caught", .waits = true}, everyone,
        [&](const State& state, Referee&, FigureId id) {
            return State::rounded(distance(state[id].at, landingOf(state, thrown, spot))) <= turn.tables.grenade.blast;
        });
    std::ranges::sort(caught);
    return caught;
}

bool onRoofOf(const Setup& setup, const FigureState& figure, Point spot) {
    const TerrainPiece* roof = figure.aloft ? setup.terrain->buildingAt(figure.at) : nullptr;
    return roof != nullptr && roof == setup.terrain->buildingAt(spot);
}

/// Ours: it stays on the roof of the man who threw it, or of the man that it was thrown at. Any other is on the ground.
bool landsOnRoof(Table& table, const GrenadeThrown& thrown, Point spot) {
    const FigureId target = thrown.target == nobody ? thrown.figure : thrown.target;
    if (thrown.target != nobody && thrown.scatter == 0) return table.state[target].aloft;
    if (!table.state[target].aloft && !table.state[thrown.figure].aloft) return false;
    return table.referee().whether({.kind = "on-roof", .figure = thrown.figure}, [&](const State& state, Referee&) {
        const Point landed = landingOf(state, thrown, spot);
        return onRoofOf(table.setup, state[target], landed) || onRoofOf(table.setup, state[thrown.figure], landed);
    });
}

/// Beside the miniatures a sheet shows the cover against the enemy's guns, and the blast may be on its other side.
Cover coverFromBlast(Table& table, const GrenadeThrown& thrown, Point spot, FigureId victim) {
    const Cover cover = table.referee().coverFrom(thrown.landed, victim);
    const bool atHisFeet = victim == thrown.target && thrown.scatter == 0;
    if (cover == Cover::Open || (atHisFeet && cover == Cover::Wall)) return Cover::Open;
    const bool between =
        table.referee().whether({.kind = "sheltered", .figure = thrown.figure, .other = victim, .waits = true},
                                [&](const State& state, Referee& referee) {
                                    return referee.coverFrom(landingOf(state, thrown, spot), victim) != Cover::Open;
                                });
    // The player may have changed the toggle at that question.
    return between ? table.referee().coverFrom(thrown.landed, victim) : Cover::Open;
}

/// Three unmodified rolls; two in some cover, one in lots.
void blast(Turn& turn, int slot, FigureId victim, Cover cover) {
    Table& table = turn.table;
    const int shelter = static_cast<int>(cover) + static_cast<int>(table.referee().inWoods(victim));
    const int rolls = std::max(1, turn.tables.grenade.rolls - shelter);
    if (victim != turn.figure) lone_star::noteAttack(table, turn.star, turn.figure, victim);
    for (int count = 0; count < rolls && table.state[victim].active(); ++count) {
        const int die = table.roll(hitDie, turn.figure);
        if (!table.state[victim].active()) return;
        const HitRow& row = turn.tables.hits[die - 1];
        HitRolled rolled{turn.figure, victim, HarmSource::Blast, slot, die, row.area, row.boxes};
        applyHit(table, turn.tables, rolled,
                 hitFor(turn.tables, table.setup[victim], table.state[victim].mounted, {}, die));
    }
}

}  // namespace

double throwingRange(const Turn& turn, int slot) {
    double range = turn.table.state.withinSight(turn.weapon(slot).reach());
    if (turn.self.down) range = std::min(range, turn.tables.grenade.proneRange);
    if (turn.table.referee().inWoods(turn.figure)) range = std::min(range, turn.tables.grenade.woodsRange);
    return range;
}

void throwGrenade(Turn& turn, int slot, Enemy target, Point spot) {
    Table& table = turn.table;
    const Tables& tables = turn.tables;
    turn.payToUse(slot);
    const bool hurt = std::ranges::max(turn.self.wounds) >= tables.hampered;
    GrenadeThrown thrown{turn.figure, target.figure, slot, target.range};
    thrown.divisor = tables.grenade.scatter - static_cast<int>(turn.self.down) - static_cast<int>(hurt);
    thrown.die = table.roll(scatterDie, turn.figure);
    thrown.scatter = static_cast<int>((thrown.die + target.range) / thrown.divisor);
    thrown.clock = thrown.scatter > 0 ? table.roll(clockDie, turn.figure) : 0;
    thrown.landed = landingOf(table.state, thrown, spot);
    table.report(thrown);
    noteFired(table, turn.figure);
    const FigureList caught = caughtInBlast(turn, thrown, spot);
    const bool onRoof = !caught.empty() && landsOnRoof(table, thrown, spot);
    for (const FigureId victim : caught) {
        if (victim != turn.figure && table.state[victim].safeFrom[turn.self.side]) continue;
        const bool level = table.state[victim].aloft == onRoof;
        blast(turn, slot, victim, level ? coverFromBlast(table, thrown, spot, victim) : Cover::Wall);
    }
}

void throwGrenadeAt(Turn& turn, int slot, Point spot) {
    constexpr double step = 0.25;
    const Point way = direction(turn.self.at, spot);
    double range = std::min(State::rounded(distance(turn.self.at, spot)), throwingRange(turn, slot));
    const auto seen = [&](Point at) {
        return onRoofOf(turn.table.setup, turn.self, at) || turn.table.referee().seesSpot(turn.figure, at);
    };
    while (range > step && !seen(turn.self.at + way * range)) range -= step;
    throwGrenade(turn, slot, {nobody, range}, turn.self.at + way * range);
}

}  // namespace lonestar::bullets_and_boots
