#include "core/rules/barsoom/actions.h"

#include <algorithm>

#include "core/rules/barsoom/big_men.h"

namespace lonestar::barsoom {
namespace {

void fireRound(Table& table, FigureId figure, int slot) {
    const Arm& gun = tablesOf(table.setup).arm(figure, slot);
    spend(table.state, figure, gun.shootCost);
    spendRound(table.state[figure].ammo[slot]);
    noteFired(table, figure);
    showWeapon(table, figure, slot);
}

int shootOnce(Table& table, FigureId figure, int slot, FigureId target, double range) {
    const Tables& tables = tablesOf(table.setup);
    const Arm& gun = tables.arm(figure, slot);
    fireRound(table, figure, slot);
    Shot shot{.figure = figure, .target = target, .cost = gun.shootCost, .range = range};
    shot.hit = rollCheck(table, shootDie, figure, shootSkill(tables, table.state, figure), target);
    if (shot.hit->passed()) shot.save = rollCheck(table, strengthDie, target, tables[target].strength, figure);
    const bool wounds = shot.save && !shot.save->passed();
    table.report(shot);
    table.report(ShotFired{figure, target, shot.save.has_value(), wounds ? gun.shotDamage : 0});
    return wounds ? hurt(table, {target, figure, HarmSource::Shot, gun.shotDamage}) : 0;
}

}  // namespace

void spend(State& state, FigureId figure, int points) {
    fields(state[figure]).points = std::max(0, pointsOf(state, figure) - points);
}

int shootSkill(const Tables& tables, const State& state, FigureId figure) {
    return std::clamp(tables[figure].shoot + state[figure].modifiers.shooting, 0, shootDie.sides);
}

int fightSkill(const Tables& tables, const State& state, FigureId figure) {
    return std::clamp(tables[figure].fight + state[figure].modifiers.melee, 0, fightDie.sides);
}

void pay(Table& table, FigureId figure, const Travel& way, int points) {
    const double used = way.spent / tablesOf(table.setup)[figure].movement;
    spend(table.state, figure, std::min(points, pointsForMoves(used, moveSlack)));
}

Travel travel(Table& table, FigureId figure, Move move, int points) {
    if (points <= 0) return {};
    move.inches = points * tablesOf(table.setup)[figure].movement;
    const Travel way = table.move(figure, move);
    pay(table, figure, way, points);
    return way;
}

Travel closeIn(Table& table, FigureId figure, FigureId target, int points) {
    return travel(table, figure, {.heading = Heading::Toward, .other = target, .stopAt = tablesOf(table.setup).contact},
                  points);
}

bool inContact(Table& table, FigureId figure, FigureId other) {
    if (table.state[figure].aloft != table.state[other].aloft) return false;
    return table.referee().lookWithin(figure, other, tablesOf(table.setup).contact + contactSlack).has_value();
}

int shotsFor(const Tables& tables, const State& state, FigureId figure, int slot, int points) {
    const Arm& gun = tables.arm(figure, slot);
    if (!gun.gun() || state[figure].unarmed) return 0;
    const int shots = std::max(0, points) / gun.shootCost;
    return gun.load == 0 ? shots : std::min(shots, state[figure].ammo[slot].loaded);
}

void shoot(Table& table, FigureId figure, int slot, FigureId target, int shots) {
    const State& state = table.state;
    table.report(Assaulted{figure, target, slot, Assault::Fire});
    noteFiredOn(table, figure, target);
    const double range = state.range(figure, target);
    int fired = 0;
    int wounds = 0;
    while (fired < shots && state[target].active() &&
           shotsFor(tablesOf(table.setup), state, figure, slot, pointsOf(state, figure)) > 0) {
        wounds += shootOnce(table, figure, slot, target, range);
        ++fired;
    }
    if (wounds == 0) table.report(Unharmed{target, fired, true});
}

void discharge(Table& table, FigureId figure, int slot) {
    fireRound(table, figure, slot);
    table.report(ChoreDone{figure, Chore::Discharge, tablesOf(table.setup).arm(figure, slot).shootCost, slot});
}

bool canReload(const Tables& tables, const State& state, FigureId figure, int slot) {
    return canRefill(state[figure], slot, tables.arm(figure, slot).load) &&
           pointsOf(state, figure) >= tables.reloadCost;
}

void reload(Table& table, FigureId figure, int slot) {
    const Tables& tables = tablesOf(table.setup);
    refill(table.state[figure].ammo[slot], tables.arm(figure, slot).load);
    spend(table.state, figure, tables.reloadCost);
    table.report(ChoreDone{figure, Chore::Reload, tables.reloadCost, slot});
}

bool canPush(const Tables& tables, const State& state, FigureId figure) {
    return tables.pushing && woundsLeft(tables, state, figure) > 1;
}

void push(Table& table, FigureId figure) {
    const int points = tablesOf(table.setup).pushPoints;
    FigureState& warrior = table.state[figure];
    ++warrior.wounds[0];
    fields(warrior).points = std::min(fields(warrior).points + points, mostPoints);
    table.report(ChoreDone{figure, Chore::Push, points});
}

int woundsAfter(int left, int damage, int killedBy) {
    if (killedBy > 0) return damage >= killedBy ? -1 : left;
    return left - damage;
}

int hurt(Table& table, const HarmDone& harm) {
    const auto [figure, by, source, damage] = harm;
    const Tables& tables = tablesOf(table.setup);
    FigureState& victim = table.state[figure];
    const int before = woundsLeft(tables, table.state, figure);
    const int left = woundsAfter(before, damage, table.setup[figure].killedBy);
    if (left == before || (!victim.active() && victim.status != Status::Incapacitated)) return 0;
    victim.wounds[0] = tables[figure].wounds - std::max(left, 0);
    victim.asleep = false;
    table.report(Wounded{figure, damage, left, by});
    noteHarm(table, harm);
    if (left <= 0) {
        fields(victim).points = fields(victim).gift = 0;
        table.putOut(figure, left == 0 ? Status::Incapacitated : Status::Dead, by);
        appointLeaders(table, victim.side);
    }
    return damage;
}

void rollForRecovery(Table& table, FigureId figure) {
    const Tables& tables = tablesOf(table.setup);
    const Check check = rollCheck(table, recoveryDie, figure, tables.recoveryRoll);
    if (table.state[figure].status != Status::Incapacitated) return;
    table.report(Recovery{figure, check});
    if (!check.passed()) return;
    FigureState& warrior = table.state[figure];
    warrior.status = Status::Active;
    warrior.wounds[0] = std::min(warrior.wounds[0], tables[figure].wounds - 1);
    appointLeaders(table, warrior.side);
}

}  // namespace lonestar::barsoom
