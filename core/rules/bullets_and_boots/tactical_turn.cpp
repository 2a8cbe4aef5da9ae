#include <algorithm>

#include "core/rules/bullets_and_boots/automatic_attack.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/bullets_and_boots/turns.h"
#include "core/rules/lone_star/wits.h"

namespace lonestar::bullets_and_boots {
namespace {

using tactics::Effort;
using tactics::Mark;

constexpr int middlingRoll = 11;
/// Rough figures for the attacks that have no row of the hit table to go by.
constexpr double blowsHarm = 0.15;
constexpr double grenadesHarm = 0.3;

class BootsGunnery final : public tactics::Gunnery {
public:
    BootsGunnery(const Turn& turn, double range)
        : turn_(turn),
          tables_(turn.tables),
          state_(turn.table.state),
          arms_(armsAgainst(turn, range)),
          counts_(tactics::mindOf(turn.table, turn.figure).wits == Wits::Deadly) {}

    Arms arms() const override { return arms_; }

    bool runsLow() const override {
        for (int slot = 0; slot < turn_.slots(); ++slot) {
            if (turn_.isLow(slot)) return true;
        }
        return false;
    }

    bool canLieFlat() const override { return pointsOf(turn_.figure, true) >= tables_.cost.stance; }

    double stride(FigureId figure, bool now) const override {
        return std::max(0, pointsOf(figure, now) - toRise(figure)) * inchesAPoint(figure);
    }

    double harm(FigureId attacker, FigureId target, const Mark& mark, const Effort& effort) const override {
        int points = pointsOf(attacker, effort.now) - (effort.drops ? tables_.cost.stance : 0);
        if (effort.inches > 0) points -= toRise(attacker) + pointsForMoves(effort.inches / inchesAPoint(attacker));
        if (points <= 0) return 0;
        const int slot = bestWeapon(tables_, state_, attacker, mark.range, points);
        if (slot != none) return volley(attacker, target, mark, slot, points, effort.inches > 0);
        if (mark.range <= contact) return points >= tables_.cost.melee ? blowsHarm : 0;
        const bool throws = attacker == turn_.figure && mark.range <= arms_.reach &&
                            bestWeapon(tables_, state_, attacker, mark.range, anyCost) == none;
        return throws ? grenadesHarm : 0;
    }

private:
    int pointsOf(FigureId figure, bool now) const {
        if (now && figure == turn_.figure && turn_.hasRolled) return turn_.points;
        const int roll = middlingRoll + tables_[figure].action + state_[figure].modifiers.action;
        return basicActions(tables_, roll) - actionsLost(tables_, state_[figure]);
    }
    int toRise(FigureId figure) const { return state_[figure].down ? tables_.cost.stance : 0; }
    double inchesAPoint(FigureId figure) const {
        const FigureState& man = state_[figure];
        return paceOf(tables_, man) * (man.down ? tables_.move.foot / tables_.move.down : 1) * state_.movement;
    }

    /// A deadly man counts the target's wounds. Others know what a shot usually does.
    double worthOf(FigureId target, const Aim& aim) const {
        const Profile& profile = turn_.table.setup[target];
        const bool usual = profile.killedBy == 0 && (!counts_ || (state_[target].boxes() == 0 && aim.heavier == 0));
        return usual ? turn_.books.worths[aim] : shotWorth(tables_, profile, state_[target], aim);
    }

    double volley(FigureId attacker, FigureId target, const Mark& mark, int slot, int points, bool moved) const {
        const WeaponRules& weapon = tables_[attacker].weapons[slot];
        Aim aim = targetAim(tables_, mark, state_[target].mounted);
        addWeapon(tables_, state_, attacker, slot, mark.range, aim);
        double spared = 1;
        for (int rounds = state_[attacker].ammo[slot].loaded; rounds > 0 && points > 0; --rounds) {
            const Haste haste{.moved = std::exchange(moved, false), .lastPoint = points < weapon.cost};
            if (haste.lastPoint && !weapon.firearm()) break;
            spared *= 1 - worthOf(target, shotAim(tables_, attacker, slot, aim, haste));
            points -= weapon.cost;
        }
        return 1 - spared;
    }

    const Turn& turn_;
    const Tables& tables_;
    const State& state_;
    Arms arms_;
    bool counts_;
};

}  // namespace

void playTacticalTurn(Turn& turn, Enemy nearest) {
    // Like the player, a man on foot knows his points before he spends them. A rider first chooses whether to gallop.
    if (!turn.self.mounted) turn.rollActions();
    if (!turn.going()) return;
    lone_star::Intent intent =
        lone_star::thinkOver(turn.table, turn.star, BootsGunnery(turn, nearest.range), turn.figure, nearest);
    if (intent.move == lone_star::Motion::Spot && intent.errand.hurries)
        intent.gallop =
            std::min(intent.errand.inches, distance(turn.self.at, intent.errand.at)) > turn.tables.move.gallop / 2;
    carryOut(turn, intent);
}

}  // namespace lonestar::bullets_and_boots
