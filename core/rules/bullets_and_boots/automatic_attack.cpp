#include "core/rules/bullets_and_boots/automatic_attack.h"

#include <algorithm>

#include "core/rules/bullets_and_boots/grenade.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/bullets_and_boots/spread.h"

namespace lonestar::bullets_and_boots {
namespace {

using lone_star::Intent;

/// At arm's length: a loaded firearm first, except for a warrior with a blade.
bool prefersMelee(const Turn& turn, const Intent& intent, double range) {
    if (range > contact || intent.longGunOnly) return false;
    const State& state = turn.table.state;
    if (turn.tables[turn.figure].warrior && edgedWeapons(turn.tables, state, turn.figure) > 0) return true;
    return bestWeapon(turn.tables, state, turn.figure, range, 1) == none;
}

int heldWeapon(const Turn& turn, WeaponType type) {
    for (int slot = 0; slot < turn.slots(); ++slot) {
        if (turn.weapon(slot).type == type && holds(turn.self, turn.weapon(slot), slot)) return slot;
    }
    return none;
}

int spareKnife(const Turn& turn, double range) {
    if (range < turn.tables.reach.knifeLeast || range > turn.tables.reach.knifeMost) return none;
    return edgedWeapons(turn.tables, turn.table.state, turn.figure) > 1 ? heldWeapon(turn, WeaponType::Knife) : none;
}

double dangerOfBlast(const Turn& turn) { return 2 * turn.tables.grenade.blast; }

/// 0 without a grenade.
double grenadeReach(const Turn& turn) {
    const int slot = heldWeapon(turn, WeaponType::Grenade);
    return slot == none ? 0 : throwingRange(turn, slot);
}

bool endangersFriend(Turn& turn, Enemy enemy) {
    const double danger = dangerOfBlast(turn);
    if (enemy.range <= danger) return true;
    const FigureList friends = turn.table.state.where([&](FigureId other) {
        const FigureState& figure = turn.table.state[other];
        return other != turn.figure && figure.active() && figure.side == turn.self.side &&
               turn.table.referee().leastRange(other, enemy.figure) <= danger;
    });
    const auto anyNear = [&](const State& state, Referee&) {
        return std::ranges::any_of(friends, [&](FigureId id) { return state.range(id, enemy.figure) <= danger; });
    };
    return !friends.empty() &&
           turn.table.referee().whether({.kind = "friend-near", .figure = turn.figure, .other = enemy.figure}, anyNear);
}

/// Ours: at an enemy in cover or beyond the figure's guns, when no friend is near the blast. With no gun to use it may
/// be a throw that he cannot yet pay for.
int grenadeFor(Turn& turn, Enemy enemy) {
    const int slot = heldWeapon(turn, WeaponType::Grenade);
    if (slot == none || turn.points == 0 || enemy.range > throwingRange(turn, slot)) return none;
    const bool hasGun = bestWeapon(turn.tables, turn.table.state, turn.figure, enemy.range, turn.points) != none;
    const auto gunWillDo = [&] {
        return hasGun && (turn.points < turn.costOf(slot) ||
                          turn.table.referee().cover(turn.figure, enemy.figure) == Cover::Open);
    };
    if (gunWillDo() || endangersFriend(turn, enemy)) return none;
    // The player may have changed the cover at that question.
    return gunWillDo() ? none : slot;
}

/// Declares up to `most` shots with one weapon, leaving out any that could not wound.
int declareWith(Turn& turn, const Intent& intent, Enemy enemy, int slot, int most) {
    Spread spread = aimSpread(turn, slot, enemy, {}, &intent);
    const auto useful = [&](Haste haste) {
        const Profile& target = turn.table.setup[enemy.figure];
        return canWound(turn.tables, target, shotAim(turn.tables, turn.figure, slot, spread.front().aim, haste));
    };
    const auto restHelps = [&] {
        return turn.unsteady && turn.points >= turn.tables.cost.rest + turn.costOf(slot) && !useful({.moved = true}) &&
               useful({});
    };
    if (turn.weapon(slot).targets > 1 && (useful(turn.nextHaste(slot)) || restHelps())) {
        const FigureList others = caughtInSpread(turn, slot, enemy.figure, intent.sparesBystanders);
        // The player may have set a toggle at that question.
        if (lone_star::holdsForBystander(turn.table, turn.figure, intent)) return 0;
        spread = aimSpread(turn, slot, enemy, others, &intent);
    }
    if (restHelps()) turn.rest();
    const int possible = std::min(most, turn.shotsPossible(slot));
    int shots = 0;
    for (; shots < possible && useful(turn.nextHaste(slot)); ++shots) turn.declareShot(spread, turn.nextHaste(slot));
    if (shots > 0) {
        turn.reportDeclared(spread, shots, enemy.range);
    } else if (turn.declared.empty() && turn.table.listening()) {
        const int modifier = shotAim(turn.tables, turn.figure, slot, spread.front().aim, turn.nextHaste(slot)).total;
        turn.table.report(Hindered{turn.figure, Hindrance::CannotWound, enemy.figure, enemy.range, modifier});
    }
    return shots;
}

/// The shots that its points would pay for, going on to the next weapon as each runs dry.
int wholeVolley(Turn& turn, double range, int slot) {
    const FigureState self = turn.self;
    const int points = turn.points;
    int shots = 0;
    for (; slot != none && turn.shotsPossible(slot) > 0; ++shots) {
        turn.payToUse(slot);
        if (turn.self.ammo[slot].loaded == 0)
            slot = bestWeapon(turn.tables, turn.table.state, turn.figure, range, turn.points);
    }
    turn.self = self;
    turn.points = points;
    return shots;
}

void shoot(Turn& turn, const Intent& intent, Enemy enemy, int slot) {
    // "−1d" is one shot fewer, but at least one.
    int most = intent.shotFewer ? std::max(1, wholeVolley(turn, enemy.range, slot) - 1) : turn.points;
    while (slot != none && most > 0) {
        const int shots = declareWith(turn, intent, enemy, slot, most);
        most -= shots;
        // Changing weapon is free, so an empty gun does not end the volley.
        if (shots == 0 || turn.self.ammo[slot].loaded > 0) break;
        slot = bestWeapon(turn.tables, turn.table.state, turn.figure, enemy.range, turn.points, intent.longGunOnly);
    }
    turn.fire();
}

Hindrance whyNoShot(const Turn& turn, const Intent& intent, Enemy enemy) {
    const Arms arms = armsOf(turn.tables, turn.table.state, turn.figure);
    const double reach = intent.longGunOnly ? arms.longGunReach : arms.reach;
    const double thrown = intent.longGunOnly ? 0 : grenadeReach(turn);
    if (enemy.range <= contact && reach == 0 && turn.self.aloft != turn.table.state[enemy.figure].aloft)
        return Hindrance::OtherLevel;
    if (enemy.range <= std::max(reach, contact)) return Hindrance::TooFewPoints;
    if (enemy.range <= thrown) return turn.points > 0 ? Hindrance::NearBlast : Hindrance::TooFewPoints;
    return reach > 0 || thrown > 0 ? Hindrance::OutOfRange : Hindrance::Unloaded;
}

/// An interruption may have wounded him since his order was read.
Intent afterWounds(const Turn& turn, const Intent& intent) {
    return lone_star::withWoundPenalties(turn.table, turn.star, turn.figure, intent);
}

void reloadIfAllowed(Turn& turn, const Intent& intent, int slot) {
    if (turn.points != 0 && !turn.galloping && turn.going() &&
        lone_star::mayReloadHere(turn.table, turn.figure, intent) && offerInterruptBeforeAct(turn)) {
        turn.reload(slot, afterWounds(turn, intent).slowReload);
    }
}

/// Points too few for an arrow go towards the next, unless something else is half done. Whether they did.
bool drawBow(Turn& turn, const Intent& intent, Enemy enemy) {
    if (turn.points == 0 || !turn.going() || !turn.table.state[enemy.figure].active()) return false;
    const int slot = bestWeapon(turn.tables, turn.table.state, turn.figure, enemy.range, anyCost, intent.longGunOnly);
    if (slot == none || turn.weapon(slot).firearm() || turn.points >= turn.costOf(slot)) return false;
    if (fields(turn.self).task == Task::Reload) return false;
    turn.prepare(slot);
    return true;
}

/// The furthest that any of its attacks could reach with the points that are left.
double longestAttack(const Turn& turn) {
    if (turn.points <= 0) return -1;
    double reach = contact;
    for (int slot = 0; slot < turn.slots(); ++slot) {
        const WeaponRules& weapon = turn.weapon(slot);
        if (holds(turn.self, weapon, slot))
            reach = std::max(reach, weapon.type == WeaponType::Knife ? turn.tables.reach.knifeMost : weapon.reach());
    }
    return reach;
}

/// Whether it made an attack, or began one.
bool attackFrom(Turn& turn, const Intent& intent, Enemy enemy) {
    Table& table = turn.table;
    const State& state = table.state;
    if (prefersMelee(turn, intent, enemy.range) && turn.points >= turn.tables.cost.melee &&
        turn.self.aloft == state[enemy.figure].aloft) {
        // A man who is down is surprised anyway, but he can still fire at what he sees coming.
        const bool matters = !state[enemy.figure].down || (turn.self.moved && !state[enemy.figure].acted);
        startMelee(turn, enemy.figure, matters && findsBackTurned(table, turn.figure, enemy.figure));
        return true;
    }
    if (lone_star::holdsForBystander(table, turn.figure, intent)) return true;
    const int grenade = intent.longGunOnly ? none : grenadeFor(turn, enemy);
    // That may have been a question, at which the player marked the line as blocked.
    if (lone_star::holdsForBystander(table, turn.figure, intent)) return true;
    if (grenade != none) {
        turn.points < turn.costOf(grenade) ? turn.prepare(grenade) : throwGrenade(turn, grenade, enemy);
        return true;
    }
    const int slot = bestWeapon(turn.tables, state, turn.figure, enemy.range, turn.points, intent.longGunOnly);
    if (slot != none) {
        shoot(turn, intent, enemy, slot);
        drawBow(turn, intent, enemy);
        return true;
    }
    const int knife = intent.longGunOnly ? none : spareKnife(turn, enemy.range);
    if (knife == none || turn.points < turn.weapon(knife).cost) return drawBow(turn, intent, enemy);
    turn.throwKnife(knife, enemy);
    return true;
}

}  // namespace

int pointsToAttack(const Turn& turn, const Intent& intent, double range, int points) {
    if (!intent.attack) return 0;
    if (prefersMelee(turn, intent, range)) return points >= turn.tables.cost.melee ? turn.tables.cost.melee : 0;
    const int slot = bestWeapon(turn.tables, turn.table.state, turn.figure, range, points, intent.longGunOnly);
    if (slot != none) return std::min(points, turn.costOf(slot));
    const int knife = intent.longGunOnly ? none : spareKnife(turn, range);
    return knife != none && points >= turn.weapon(knife).cost ? turn.weapon(knife).cost : 0;
}

int pointsToThrow(const Turn& turn, const Intent& intent, double range) {
    if (intent.longGunOnly || range <= dangerOfBlast(turn) || range > grenadeReach(turn)) return 0;
    if (armsOf(turn.tables, turn.table.state, turn.figure).reach > 0) return 0;
    return std::min(turn.points, turn.costOf(heldWeapon(turn, WeaponType::Grenade)));
}

Arms armsAgainst(const Turn& turn, double range) {
    Arms arms = armsOf(turn.tables, turn.table.state, turn.figure);
    if (spareKnife(turn, range) != none) arms.reach = std::max(arms.reach, range);
    const double thrown = grenadeReach(turn);
    if (std::min(range, thrown) <= dangerOfBlast(turn)) return arms;
    arms.missile = true;
    arms.reach = std::max(arms.reach, thrown);
    return arms;
}

void attack(Turn& turn, const Intent& intent) {
    Table& table = turn.table;
    const State& state = table.state;
    const FigureId target = intent.enemy.figure;
    if (!state.isFreeEnemy(turn.figure, target)) return;
    Enemy enemy = intent.enemy;
    // Beside the miniatures a shot at him may have left the sheets set for another line of fire.
    const bool checksLine = !state.onMap && enemy.range <= longestAttack(turn);
    if (turn.unsteady || checksLine || turn.self.aloft != state[target].aloft) {
        enemy.range = table.referee().leastRange(turn.figure, target);
        // With no attack left to make, there is nothing to measure.
        if (enemy.range > longestAttack(turn)) {
            enemy.range = std::max(enemy.range, state.range(turn.figure, target));
            return table.report(Hindered{turn.figure, whyNoShot(turn, intent, enemy), target, enemy.range});
        }
        const std::optional<double> range = table.referee().look(turn.figure, target);
        if (!range)
            return table.report(Hindered{turn.figure, Hindrance::OutOfSight, target, state.range(turn.figure, target)});
        enemy.range = *range;
    }
    if (!attackFrom(turn, afterWounds(turn, intent), enemy) && table.listening())
        table.report(Hindered{turn.figure, whyNoShot(turn, intent, enemy), target, enemy.range});
}

void reloadIfUrgent(Turn& turn, const Intent& intent) {
    int slot = fields(turn.self).task == Task::Reload ? fields(turn.self).taskSlot : none;
    if (slot < 0 || slot >= turn.slots() || !turn.canReload(slot)) {
        slot = none;
        for (int each = 0; each < turn.slots(); ++each) {
            if (turn.self.ammo[each].loaded > 0 || !turn.canReload(each)) continue;
            if (slot == none || turn.weapon(each).reach() > turn.weapon(slot).reach()) slot = each;
        }
        if (slot == none) return;
        const double range = intent.enemy.range;
        if (intent.attack && prefersMelee(turn, intent, range)) return;
        if (bestWeapon(turn.tables, turn.table.state, turn.figure, range, turn.tables.cost.arrow) != none) return;
    }
    reloadIfAllowed(turn, intent, slot);
}

void reloadWithSpare(Turn& turn, const Intent& intent) {
    for (int slot = 0; turn.points > 0 && slot < turn.slots(); ++slot) {
        if (turn.isLow(slot)) reloadIfAllowed(turn, intent, slot);
    }
}

}  // namespace lonestar::bullets_and_boots
