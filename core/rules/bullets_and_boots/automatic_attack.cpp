#include "core/rules/bullets_and_boots/automatic_attack.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/grenade.h"
#include "core/rules/bullets_and_boots/melee.h"

namespace lonestar::bullets_and_boots {
namespace {

using lone_star::Enemy;
using lone_star::Intent;

/// At arm's length: a loaded firearm first, except for a warrior with a blade.
bool prefersMelee(const Turn& turn, const Intent& intent, double range) {
    if (range > contact || intent.longGunOnly) return false;
    const State& state = turn.table.state;
    if (turn.tables[turn.figure].warrior && edgedWeapons(turn.tables, state, turn.figure) > 0) return true;
    return bestWeapon(turn.tables, state, turn.figure, range, 1) == none;
}

int heldWeapon(const Turn& turn, WeaponType type) {
    for (int slot = 0; slot < std::ssize(turn.tables[turn.figure].weapons); ++slot) {
        if (turn.weapon(slot).type == type && holds(turn.self, turn.weapon(slot), slot)) return slot;
    }
    return none;
}

int spareKnife(const Turn& turn, double range) {
    if (range < turn.tables.reach.knifeLeast || range > turn.tables.reach.knifeMost) return none;
    return edgedWeapons(turn.tables, turn.table.state, turn.figure) > 1 ? heldWeapon(turn, WeaponType::Knife) : none;
}

/// Ours: at an enemy in cover or beyond the figure's guns, when no friend is near the blast.
int grenadeFor(const Turn& turn, Enemy enemy) {
    const int slot = heldWeapon(turn, WeaponType::Grenade);
    if (slot == none || turn.points < turn.weapon(slot).cost || enemy.range > throwingRange(turn, slot)) return none;
    const State& state = turn.table.state;
    const bool hasGun = bestWeapon(turn.tables, state, turn.figure, enemy.range, turn.points) != none;
    if (hasGun && turn.table.referee().cover(turn.figure, enemy.figure) == Cover::Open) return none;
    for (FigureId other = 0; other < state.count(); ++other) {
        const bool friendly = state[other].active() && state[other].side == turn.self.side;
        if (friendly && state.range(other, enemy.figure) <= 2 * turn.tables.grenade.blast) return none;
    }
    return slot;
}

/// On the map a shell or a burst also catches enemies close to its target.
FigureList spreadTargets(Turn& turn, int slot, FigureId target) {
    const State& state = turn.table.state;
    const WeaponRules& weapon = turn.weapon(slot);
    FigureList targets{target};
    for (FigureId other = 0; state.onMap && std::ssize(targets) < weapon.targets && other < state.count(); ++other) {
        if (other == target || !state.isEnemy(turn.figure, other) || state[other].engaged != nobody) continue;
        if (withinSpread(turn.tables, state, turn.figure, target, other) &&
            state.range(turn.figure, other) <= weapon.reach() && turn.table.referee().sees(turn.figure, other)) {
            targets.push_back(other);
        }
    }
    return targets;
}

/// Declares up to `most` shots with one weapon, leaving out any that could not wound.
int declareWith(Turn& turn, const Intent& intent, Enemy enemy, int slot, int most) {
    const FigureList targets = spreadTargets(turn, slot, enemy.figure);
    boost::container::small_vector<Aim, 3> aims;
    for (const FigureId target : targets) {
        const double range = target == enemy.figure ? enemy.range : turn.table.state.range(turn.figure, target);
        aims.push_back(weaponAim(turn.table, turn.tables, turn.figure, slot, {target, range}, &intent));
    }
    const auto useful = [&](Haste haste) {
        const Profile& target = turn.table.setup[enemy.figure];
        return canWound(turn.tables, target, shotAim(turn.tables, turn.figure, slot, aims.front(), haste));
    };
    if (turn.unsteady && turn.points >= turn.tables.cost.rest + turn.weapon(slot).cost && !useful({.moved = true}) &&
        useful({})) {
        turn.rest();
    }
    const int possible = std::min(most, turn.shotsPossible(slot));
    int shots = 0;
    for (; shots < possible && useful(turn.nextHaste(slot)); ++shots) {
        turn.declareShot(slot, {targets.data(), targets.size()}, {aims.data(), aims.size()}, turn.nextHaste(slot));
    }
    if (shots > 0) {
        turn.reportDeclared(slot, {targets.data(), targets.size()}, shots, enemy.range);
    } else if (turn.declared.empty() && turn.table.listening()) {
        const int modifier = shotAim(turn.tables, turn.figure, slot, aims.front(), turn.nextHaste(slot)).total;
        turn.table.report(Hindered{turn.figure, Hindrance::CannotWound, enemy.figure, enemy.range, modifier});
    }
    return shots;
}

void shoot(Turn& turn, const Intent& intent, Enemy enemy, int slot) {
    // "−1d" is one shot fewer, but at least one.
    int most = intent.shotFewer ? std::max(1, turn.shotsPossible(slot) - 1) : turn.points;
    while (slot != none && most > 0) {
        const int shots = declareWith(turn, intent, enemy, slot, most);
        most -= shots;
        // Changing weapon is free, so an empty gun does not end the volley.
        if (shots == 0 || turn.self.ammo[slot].loaded > 0) break;
        slot = bestWeapon(turn.tables, turn.table.state, turn.figure, enemy.range, turn.points, intent.longGunOnly);
    }
    turn.fire();
}

Hindrance whyNoShot(const Turn& turn, const Intent& intent, double range) {
    const lone_star::Arms arms = armsOf(turn.tables, turn.table.state, turn.figure);
    const double reach = intent.longGunOnly ? arms.longGunReach : arms.reach;
    if (range <= std::max(reach, contact)) return Hindrance::TooFewPoints;
    return reach > 0 ? Hindrance::OutOfRange : Hindrance::Unloaded;
}

bool mayReload(const Turn& turn, const Intent& intent) {
    if (!intent.reload || turn.points == 0 || turn.galloping || !turn.going()) return false;
    if (!intent.reloadInCoverOnly) return true;
    Referee& referee = turn.table.referee();
    return referee.inWoods(turn.figure) ||
           (intent.enemy.figure != nobody && referee.cover(intent.enemy.figure, turn.figure) != Cover::Open);
}

}  // namespace

int pointsToAttack(const Turn& turn, const Intent& intent, double range, int points) {
    if (!intent.attack) return 0;
    if (prefersMelee(turn, intent, range)) return points >= turn.tables.cost.melee ? turn.tables.cost.melee : 0;
    const int slot = bestWeapon(turn.tables, turn.table.state, turn.figure, range, points, intent.longGunOnly);
    if (slot != none) return std::min(points, turn.weapon(slot).cost);
    const int knife = intent.longGunOnly ? none : spareKnife(turn, range);
    return knife != none && points >= turn.weapon(knife).cost ? turn.weapon(knife).cost : 0;
}

void attack(Turn& turn, const Intent& intent) {
    Table& table = turn.table;
    const State& state = table.state;
    const FigureId target = intent.enemy.figure;
    if (!state.isEnemy(turn.figure, target) || state[target].engaged != nobody) return;
    const Enemy enemy{target, turn.unsteady ? state.range(turn.figure, target) : intent.enemy.range};
    if ((turn.unsteady || turn.self.aloft != state[target].aloft) && !table.referee().sees(turn.figure, target)) {
        return table.report(Hindered{turn.figure, Hindrance::OutOfSight, target, enemy.range});
    }
    if (prefersMelee(turn, intent, enemy.range) && turn.points >= turn.tables.cost.melee &&
        turn.self.aloft == state[target].aloft) {
        return startMelee(turn, target, comesFromBehind(state, turn.figure, target));
    }
    if (lone_star::holdsForBystander(table, turn.figure, intent)) return;
    if (const int grenade = intent.longGunOnly ? none : grenadeFor(turn, enemy); grenade != none) {
        return throwGrenade(turn, grenade, enemy);
    }
    const int slot = bestWeapon(turn.tables, state, turn.figure, enemy.range, turn.points, intent.longGunOnly);
    if (slot != none) return shoot(turn, intent, enemy, slot);
    const int knife = intent.longGunOnly ? none : spareKnife(turn, enemy.range);
    if (knife != none && turn.points >= turn.weapon(knife).cost) return turn.throwKnife(knife, enemy);
    if (table.listening())
        table.report(Hindered{turn.figure, whyNoShot(turn, intent, enemy.range), target, enemy.range});
}

void reloadIfUrgent(Turn& turn, const Intent& intent) {
    const int count = static_cast<int>(turn.tables[turn.figure].weapons.size());
    int slot = turn.self.counters[PartAct] - 1;
    if (slot < 0 || slot >= count || !turn.canReload(slot)) {
        slot = none;
        for (int each = 0; each < count; ++each) {
            if (turn.self.ammo[each].loaded > 0 || !turn.canReload(each)) continue;
            if (slot == none || turn.weapon(each).reach() > turn.weapon(slot).reach()) slot = each;
        }
        if (slot == none) return;
        const double range = intent.enemy.range;
        if (intent.attack && prefersMelee(turn, intent, range)) return;
        if (bestWeapon(turn.tables, turn.table.state, turn.figure, range, turn.tables.cost.arrow) != none) return;
    }
    if (mayReload(turn, intent)) turn.reload(slot, intent.slowReload);
}

void reloadWithSpare(Turn& turn, const Intent& intent) {
    for (int slot = 0; turn.points > 0 && slot < std::ssize(turn.tables[turn.figure].weapons); ++slot) {
        if (2 * turn.self.ammo[slot].loaded <= turn.weapon(slot).load && turn.canReload(slot) &&
            mayReload(turn, intent)) {
            turn.reload(slot, intent.slowReload);
        }
    }
}

}  // namespace lonestar::bullets_and_boots
