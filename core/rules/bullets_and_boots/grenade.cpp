#include "core/rules/bullets_and_boots/grenade.h"

#include <algorithm>
#include <numbers>

#include "core/rules/lone_star/bystanders.h"
#include "core/table/events.h"

namespace lonestar::bullets_and_boots {
namespace {

constexpr Die scatterDie{"scatter", 20};
constexpr Die clockDie{"clock", 12};

FigureList figuresNear(const State& state, Point spot, double radius) {
    FigureList near;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].active() && State::rounded(distance(state[id].at, spot)) <= radius) near.push_back(id);
    }
    return near;
}

FigureList caughtInBlast(Turn& turn, Point landed) {
    const State& state = turn.table.state;
    if (state.onMap) return figuresNear(state, landed, turn.tables.grenade.blast);
    return turn.table
        .ask([&] {
            FigureList everyone = figuresNear(state, landed, std::numeric_limits<double>::max());
            std::ranges::stable_sort(everyone, {}, [&](FigureId id) { return squaredDistance(state[id].at, landed); });
            const FigureList likely = figuresNear(state, landed, turn.tables.grenade.blast);
            return Question{
                .kind = "blast",
                .figure = turn.figure,
                .options = {{.verb = "caught", .targets = everyone, .mostTargets = static_cast<int>(everyone.size())},
                            {"nobody"}},
                .preset = {.verb = likely.empty() ? "nobody" : "caught", .targets = likely}};
        })
        .targets;
}

/// Three unmodified rolls; two in some cover, one in lots.
void blast(Turn& turn, int slot, FigureId victim) {
    Table& table = turn.table;
    const Cover cover = victim == turn.figure ? Cover::Open : table.referee().cover(turn.figure, victim);
    const int shelter = static_cast<int>(cover) + static_cast<int>(table.referee().inWoods(victim));
    const int rolls = std::max(1, turn.tables.grenade.rolls - shelter);
    if (victim != turn.figure) lone_star::noteAttack(table, turn.star, turn.figure, victim);
    for (int count = 0; count < rolls && table.state[victim].active(); ++count) {
        const int die = table.roll(hitDie, turn.figure);
        if (!table.state[victim].active()) return;
        const HitRow& row = turn.tables.hits[die - 1];
        HitRolled rolled{turn.figure, victim, HitSource::Blast, slot, die, row.area, row.boxes};
        applyHit(table, turn.tables, rolled,
                 hitFor(turn.tables, table.setup[victim], table.state[victim].mounted, {}, die));
    }
}

}  // namespace

double throwingRange(const Turn& turn, int slot) {
    double range = turn.weapon(slot).reach();
    if (turn.self.down) range = std::min(range, turn.tables.grenade.proneRange);
    if (turn.table.referee().inWoods(turn.figure)) range = std::min(range, turn.tables.grenade.woodsRange);
    return range;
}

void throwGrenade(Turn& turn, int slot, lone_star::Enemy target) {
    Table& table = turn.table;
    const Tables& tables = turn.tables;
    turn.points -= turn.weapon(slot).cost;
    --turn.self.ammo[slot].loaded;
    const bool hurt = std::ranges::max(turn.self.wounds) >= tables.hampered;
    GrenadeThrown thrown{turn.figure, target.figure, slot, target.range};
    thrown.divisor = tables.grenade.scatter - static_cast<int>(turn.self.down) - static_cast<int>(hurt);
    thrown.die = table.roll(scatterDie, turn.figure);
    thrown.scatter = static_cast<int>((thrown.die + target.range) / thrown.divisor);
    thrown.clock = thrown.scatter > 0 ? table.roll(clockDie, turn.figure) : 0;

    const Point mark = table.state[target.figure].at;
    const Point ahead = direction(turn.self.at, mark);
    const double angle = thrown.clock * std::numbers::pi / 6;
    thrown.landed = mark + (ahead * std::cos(angle) + Point{-ahead.y, ahead.x} * std::sin(angle)) * thrown.scatter;
    table.report(thrown);
    table.state.lastShooter = turn.figure;
    turn.self.counters[lone_star::HasFired] = 1;
    for (const FigureId victim : caughtInBlast(turn, thrown.landed)) {
        if (victim == turn.figure || !table.state[victim].safeFrom[turn.self.side]) blast(turn, slot, victim);
    }
}

}  // namespace lonestar::bullets_and_boots
