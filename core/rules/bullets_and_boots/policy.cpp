
#include "core/rules/bullets_and_boots/turns.h"
#include "core/rules/lone_star/intent.h"

namespace lonestar::bullets_and_boots {
namespace {

using lone_star::Motion;

/// Cover further off than a poor turn's move is not worth the shots that it costs.
constexpr double worthwhileCover = 4;

lone_star::Intent fightingIntent(const Turn& turn, Enemy enemy, const Plan* plan) {
    Table& table = turn.table;
    const State& state = table.state;
    const bool impatient = isImpatient(state);
    lone_star::Intent intent = standingIntent(state, enemy);

    if (plan != nullptr && (plan->always || plan->escape || enemy.figure == nobody)) {
        intent.move = Motion::Plan;
        intent.gallop = plan->escape;
        return intent;
    }
    if (enemy.figure == nobody) {
        const FigureId quarry = impatient ? nearestEnemyAnywhere(state, turn.figure) : nobody;
        if (quarry != nobody) {
            intent.move = Motion::Advance;
            intent.enemy = {quarry, state.range(turn.figure, quarry)};
        }
        return intent;
    }
    const lone_star::Arms arms = armsOf(turn.tables, state, turn.figure);
    const bool sheltered = table.referee().cover(enemy.figure, turn.figure) != Cover::Open;
    const bool outranged = !arms.emptyGun && enemy.range > arms.reach;
    if (impatient || !arms.missile || (outranged && !sheltered)) {
        intent.move = Motion::Advance;
    } else if (!sheltered && !turn.self.down) {
        const auto shelter = table.referee().nearestCoverWithin(turn.figure, enemy.figure, worthwhileCover);
        if (shelter && shelter->inches <= worthwhileCover) {
            intent.move = Motion::Cover;
            intent.shelter = shelter;
        }
    }
    return intent;
}

}  // namespace

void playPolicyTurn(Turn& turn) {
    Table& table = turn.table;
    const std::optional<goals::Goal> goal = goals::goalOf(table, turn.figure);
    if (goal && goals::leaveIfDue(table, turn.figure, *goal)) return;
    Enemy enemy = lookForEnemy(table, turn.figure);
    if (!goal) return carryOut(turn, fightingIntent(turn, enemy, planOf(table, turn.figure)));
    if (goal->why != goals::Purpose::Hunt || enemy.figure == nobody) return pursueGoal(turn, *goal, enemy);
    enemy.figure = goals::targetFor(table, turn.figure, *goal, enemy.figure);
    enemy.range = table.state.range(turn.figure, enemy.figure);
    carryOut(turn, fightingIntent(turn, enemy, nullptr));
}

}  // namespace lonestar::bullets_and_boots
