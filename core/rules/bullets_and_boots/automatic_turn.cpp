#include "core/rules/bullets_and_boots/turns.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/rules/bullets_and_boots/automatic_attack.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/intent.h"

namespace lonestar::bullets_and_boots {
namespace {

using lone_star::Intent;
using lone_star::Motion;
using lone_star::shareOf;

Stride strideFor(const Turn& turn, const Intent& intent) {
    if (turn.galloping) return {turn.points, turn.pace() * (intent.wounded ? shareOf(intent.pace) : 1)};
    Stride stride{std::min(turn.points, shareOf(turn.rolled, intent.soundPace)), turn.pace()};
    if (intent.wounded) {
        // The worse of the two books' penalties, never both.
        const Stride table{std::min(turn.points, shareOf(turn.rolled, intent.pace)),
                           paceOf(turn.tables, turn.self, false)};
        if (table.inches() < stride.inches()) stride = table;
    }
    return stride;
}

/// Keeps back one attack's points if an attack will be legal where the move ends.
int pointsToMove(const Turn& turn, const Intent& intent, Stride stride) {
    if (!intent.attack || intent.move == Motion::Spot || intent.enemy.figure == nobody) return stride.points;
    const double closing = intent.move == Motion::Advance ? stride.pace * turn.table.state.movement : 0;
    // A man with only a grenade stops short of its blast.
    for (int moving = std::min(stride.points, turn.points - 1); moving >= 0; --moving) {
        const int needed = pointsToThrow(turn, intent, intent.enemy.range - moving * closing);
        if (needed > 0 && turn.points - moving >= needed) return moving;
    }
    for (int moving = std::min(stride.points, turn.points - 1); moving >= 0; --moving) {
        const int left = turn.points - moving;
        const double range = std::max(std::min(contact, intent.enemy.range), intent.enemy.range - moving * closing);
        const int needed = pointsToAttack(turn, intent, range, std::max(left, turn.tables.cost.arrow));
        // With two points he moves with one and takes the last-point shot.
        const bool lastPoint = turn.points <= turn.tables.cost.shoot && pointsToAttack(turn, intent, range, left) > 0;
        if (needed > 0 && (left >= needed || lastPoint)) return moving;
        if (needed == 0 && left >= turn.tables.cost.arrow) break;
    }
    return stride.points;
}

void dismountIfAble(Turn& turn) {
    if (!turn.self.mounted || !turn.going() || turn.galloping || turn.points < turn.tables.cost.dismount) return;
    if (offerInterruptBeforeAct(turn) && turn.self.mounted) turn.dismount();
}

void makeMove(Turn& turn, const Intent& intent, double wayToEdge) {
    if (turn.points > 0 && turn.self.down && offerInterruptBeforeAct(turn)) turn.changeStance();
    if (turn.points == 0 || turn.self.down) return;
    if (turn.points >= turn.tables.cost.mount && !turn.table.state.horses.empty()) {
        const double walk = strideFor(turn, intent).inches() * turn.table.state.movement;
        if (lone_star::mountsUp(turn.table, turn.figure, intent, wayToEdge, walk, turn.tables.reach.horse) &&
            offerInterruptBeforeAct(turn) && !turn.self.down)
            turn.mount();
    }
    if (turn.points == 0 || !turn.going() ||
        (intent.move == Motion::Plan && planOf(turn.table, turn.figure) == nullptr))
        return;

    Stride stride = strideFor(turn, intent);
    stride.points = pointsToMove(turn, intent, stride);
    const Travel travel = march(turn, intent, stride);
    if (travel.barred && travel.inches <= 0 && turn.galloping) {
        // There is nowhere to gallop to, so he takes an ordinary turn and gets down.
        turn.galloping = false;
        turn.rollActions();
    }
    if (lone_star::dismountsAfter(turn.table, turn.figure, intent, travel)) dismountIfAble(turn);
}

/// 4.4.3. Ours: a hero shoots first unless his move would better the shot. The points to keep for the move, if he does.
std::optional<int> pointsAfterFiring(const Turn& turn, const Intent& intent) {
    if (!intent.anyOrder || !intent.attack || turn.self.down || turn.galloping) return std::nullopt;
    const State& state = turn.table.state;
    const bool leaves = lone_star::firesBeforeLeaving(turn.table, turn.figure, intent);
    if (!leaves && intent.move != Motion::Advance) return std::nullopt;
    const Stride stride = strideFor(turn, intent);
    const double perPoint = stride.pace * state.movement;
    int moving = pointsToMove(turn, intent, stride);
    const double range = intent.enemy.range;
    const int slot = bestWeapon(turn.tables, state, turn.figure, range, turn.points - moving, intent.longGunOnly);
    if (slot == none || moving == 0) return std::nullopt;
    if (intent.shelter) {
        const int toCover = static_cast<int>(std::ceil(intent.shelter->inches / perPoint));
        // 4.4.4: a rider also keeps the points to get down there, unless that would leave him no shot.
        const int andDown = toCover + turn.tables.cost.dismount;
        const bool dismounts = turn.self.mounted && intent.move == Motion::Cover &&
                               turn.points - andDown >= (turn.weapon(slot).firearm() ? 1 : turn.costOf(slot));
        moving = dismounts ? andDown : std::min(moving, toCover);
    }
    // The last-point shot can only follow the move.
    if (turn.points - moving < turn.costOf(slot)) return std::nullopt;
    if (leaves) return moving;
    const double closer = std::max(contact, range - moving * perPoint);
    const bool sameShot =
        closer > contact &&
        bestWeapon(turn.tables, state, turn.figure, closer, turn.points - moving, intent.longGunOnly) == slot &&
        rangeFactor(turn.tables, turn.weapon(slot), closer) == rangeFactor(turn.tables, turn.weapon(slot), range);
    // A move may also take him round the enemy's cover.
    return sameShot && !turn.table.referee().sheltered(intent.enemy.figure, turn.figure) ? std::optional(moving)
                                                                                         : std::nullopt;
}

void fireThenMove(Turn& turn, Intent intent, int pointsKept) {
    turn.table.report(lone_star::Twisted{turn.figure, lone_star::Twist::FiresFirst});
    offerInterrupt(turn, Timing::AfterMove);
    turn.keptForMove = pointsKept;
    turn.points -= pointsKept;
    if (turn.going()) attack(turn, intent);
    turn.points += std::exchange(turn.keptForMove, 0);
    intent.attack = false;
    if (turn.going() && (intent.move != Motion::Advance || turn.table.state[intent.enemy.figure].active()))
        makeMove(turn, intent, 0);
    if (turn.unsteady) offerInterrupt(turn, Timing::AfterMove);
    reloadWithSpare(turn, intent);
}

void roam(Turn& turn) {
    offerInterrupt(turn, Timing::BeforeMove);
    if (!turn.going()) return;
    const bool slow = !turn.self.mounted && (turn.self.down || isLame(turn.tables, turn.self));
    lone_star::wander(turn.table, turn.star, turn.figure, slow ? 0.5 : 1);
    fireAtCrossing(turn);
    if (turn.going()) lone_star::lookAfterWandering(turn.table, turn.figure);
    offerInterrupt(turn, Timing::AfterMove);
}

void attackWhomHeSees(Turn& turn, const Intent& intent) {
    const FigureId meant = intent.enemy.figure;
    // He may have meant to go and find a man, and been unable to move.
    if (!turn.unsteady && (meant == nobody || !turn.table.state.onMap || turn.table.referee().sees(turn.figure, meant)))
        return meant == nobody ? void() : attack(turn, intent);
    if (turn.points == 0) return;
    Intent aimed = intent;
    aimed.enemy = tactics::enemyAfterMove(turn.table, turn.figure, intent.enemy);
    if (aimed.enemy.figure != nobody) return attack(turn, aimed);
    // The sketch stopped him for a man whom he turns out not to see.
    if (intent.move != Motion::Spot || turn.table.state.onMap || std::isinf(intent.errand.inches)) return;
    aimed.errand.inches = std::numeric_limits<double>::infinity();
    makeMove(turn, aimed, 0);
}

bool hasUseForPoints(const Turn& turn, const Intent& intent) {
    if (intent.attack || lone_star::owesDismount(turn.table, turn.figure, intent)) return true;
    if (intent.move != Motion::Stand) return intent.move != Motion::GoDown || !turn.self.down;
    for (int slot = 0; intent.reload && slot < turn.slots(); ++slot) {
        if (turn.canReload(slot)) return true;
    }
    return false;
}

}  // namespace

void carryOut(Turn& turn, const Intent& intent) {
    Table& table = turn.table;
    if (intent.move == Motion::Wander) return roam(turn);
    if (intent.move == Motion::Leave) return table.putOut(turn.figure, Status::Fled);
    const double wayToEdge = intent.move == Motion::Panic ? table.referee().wayToEdge(turn.figure) : 0;
    if (turn.self.mounted && intent.gallop) {
        turn.gallop();
    } else if (hasUseForPoints(turn, intent)) {
        if (!turn.hasRolled) turn.rollActions();
        if (turn.points == 0) return table.report(Hindered{turn.figure, Hindrance::NoPoints});
        reloadIfUrgent(turn, intent);
        if (!turn.going()) return;
    }

    if (const std::optional<int> kept = pointsAfterFiring(turn, intent)) return fireThenMove(turn, intent, *kept);
    if (intent.move == Motion::GoDown) {
        dismountIfAble(turn);
        if (!turn.self.mounted && turn.points > 0 && offerInterruptBeforeAct(turn) && !turn.self.down)
            turn.changeStance();
    } else if (intent.move == Motion::Panic) {
        makeMove(turn, lone_star::heedingWounds(table, turn.star, turn.figure, intent), wayToEdge);
    } else if (intent.move != Motion::Stand) {
        makeMove(turn, intent, wayToEdge);
    } else if (lone_star::owesDismount(table, turn.figure, intent)) {
        dismountIfAble(turn);
    }
    if (table.listening() && !turn.self.moved && intent.move != Motion::GoDown && turn.going() &&
        (intent.move == Motion::Stand || turn.points == turn.rolled)) {
        table.report(Acted{turn.figure, Act::Stand});
    }
    if (turn.self.moved || intent.attack) offerInterrupt(turn, Timing::AfterMove);
    if (intent.attack && turn.going() && !turn.galloping) (intent.tactical ? attackWhomHeSees : attack)(turn, intent);
    reloadWithSpare(turn, intent);
}

}  // namespace lonestar::bullets_and_boots
