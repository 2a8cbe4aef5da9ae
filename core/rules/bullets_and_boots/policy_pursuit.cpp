
#include <algorithm>

#include "core/rules/bullets_and_boots/automatic_attack.h"
#include "core/rules/bullets_and_boots/opportunity.h"
#include "core/rules/bullets_and_boots/turns.h"

namespace lonestar::bullets_and_boots {
namespace {

/// It moves so many points at a time, so as to stop with some in hand when an enemy comes into view.
constexpr int pointsInABound = 2;

class Pursuit {
public:
    Pursuit(Turn& turn, const goals::Goal& goal, Enemy enemy)
        : turn_(turn), table_(turn.table), goal_(goal), enemy_(enemy) {}

    void play() {
        if (goal_.inches <= 0 || staysToFight()) return carryOut(turn_, standingIntent(table_.state, enemy_));
        if (turn_.self.mounted && goal_.inches > turn_.tables.move.gallop / 2) {
            turn_.gallop();
            if (stride(1).inches > 0 || !turn_.going()) return;
            // There is nowhere to gallop to, so he takes an ordinary turn.
            turn_.galloping = false;
        }
        turn_.rollActions();
        advance();
        if (!turn_.going() || turn_.points == 0 || (goal_.leaves && goal_.inches <= 0)) return;
        const lone_star::Intent intent = standingIntent(table_.state, enemy_);
        reloadIfUrgent(turn_, intent);
        if (intent.attack && turn_.points > 0) attack(turn_, intent);
        reloadWithSpare(turn_, intent);
    }

private:
    bool staysToFight() const {
        const State& state = table_.state;
        return !goals::pressesOn(state, goal_, enemy_.figure) &&
               enemy_.range <= armsOf(turn_.tables, state, turn_.figure).reach;
    }

    bool wantsHorse() const {
        return goal_.why == goals::Purpose::Escape && !barred_ && goal_.inches > turn_.points * turn_.pace() &&
               turn_.points >= turn_.tables.cost.mount && turn_.horseAtHand();
    }

    void advance() {
        while (turn_.going() && turn_.points > 0 && goal_.inches > 0 && !staysToFight()) {
            if (turn_.self.down) {
                turn_.changeStance();
            } else if (wantsHorse()) {
                turn_.mount();
            } else if (!bound()) {
                return;
            }
        }
    }

    /// Whether there is any use in another.
    bool bound() {
        const Travel travel = stride(goal_.hurries ? turn_.points : std::min(pointsInABound, turn_.points));
        if (!turn_.going() || turn_.points == 0) return false;
        enemy_ = lookForEnemy(table_, turn_.figure);
        barred_ = barred_ || travel.barred;
        if (!travel.barred || turn_.points < turn_.tables.cost.dismount) return travel.inches > 0;
        turn_.dismount();
        return true;
    }

    Travel stride(int points) {
        fireAtLastSight(turn_, goals::moveTowards(goal_, points * turn_.pace()));
        if (!turn_.going()) return {};
        // That shot may have lamed him.
        const double pace = turn_.pace();
        const bool wasAloft = turn_.self.aloft;
        const Travel travel = goals::headFor(table_, turn_.figure, goal_, points * pace);
        if (turn_.self.aloft && !wasAloft) {
            turn_.payForClimb();
        } else {
            turn_.payForMove(travel, pace);
        }
        return travel;
    }

    Turn& turn_;
    Table& table_;
    goals::Goal goal_;
    Enemy enemy_;
    bool barred_ = false;  ///< The way is closed to horses.
};

}  // namespace

void pursueGoal(Turn& turn, const goals::Goal& goal, Enemy enemy) {
    Pursuit(turn, goal, enemy).play();
    goals::leaveIfDue(turn.table, turn.figure, goal);
}

}  // namespace lonestar::bullets_and_boots
