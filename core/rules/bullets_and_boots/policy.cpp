#include "core/rules/bullets_and_boots/policy.h"

#include "core/rules/lone_star/roaming.h"

namespace lonestar::bullets_and_boots {
namespace {

using lone_star::Motion;

/// Cover further off than a poor turn's move is not worth the shots that it costs.
constexpr double worthwhileCover = 4;
/// After so many rounds without a wound he stops waiting and goes looking.
constexpr int patience = 3;

}  // namespace

lone_star::Intent policyIntent(const Turn& turn) {
    Table& table = turn.table;
    const State& state = table.state;
    const lone_star::Enemy enemy = lone_star::lookForEnemy(table, turn.figure);
    const bool impatient = state.round - state.lastWoundRound > patience;
    lone_star::Intent intent{
        .enemy = enemy, .attack = enemy.figure != nobody, .sparesBystanders = !impatient, .reload = true};

    const Plan* plan = lone_star::planOf(table, turn.figure);
    if (plan != nullptr && (plan->always || plan->escape || enemy.figure == nobody)) {
        intent.move = Motion::Plan;
        intent.gallop = plan->escape;
        return intent;
    }
    if (enemy.figure == nobody) {
        const FigureId quarry = impatient ? lone_star::nearestEnemyAnywhere(state, turn.figure) : nobody;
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

}  // namespace lonestar::bullets_and_boots
