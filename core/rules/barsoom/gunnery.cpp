#include "core/rules/barsoom/gunnery.h"

#include <algorithm>

#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/bag.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/melee.h"
#include "core/rules/common/kit.h"

namespace lonestar::barsoom {

int Gunnery::pointsFor(FigureId figure, bool now) const {
    return now && figure == figure_ ? spare_ : fullPoints(tables_, state_, figure) - tables_.reserve;
}

Arms Gunnery::arms() const {
    Arms arms{.edged = true};
    const FigureState& self = state_[figure_];
    for (int slot = 0; !self.unarmed && slot < tables_[figure_].slots(); ++slot) {
        const bool loaded = shotsFor(tables_, state_, figure_, slot, mostPoints) > 0;
        arms.missile = arms.missile || loaded || self.ammo[slot].spare > 0;
        if (loaded) arms.reach = std::max(arms.reach, tables_.arm(figure_, slot).range);
    }
    return arms;
}

bool Gunnery::runsLow() const {
    for (int slot = 0; slot < tables_[figure_].slots(); ++slot) {
        const bool low = 2 * state_[figure_].ammo[slot].loaded <= tables_.arm(figure_, slot).load;
        if (low && canReload(tables_, state_, figure_, slot)) return true;
    }
    return false;
}

double Gunnery::stride(FigureId figure, bool now) const {
    return std::max(0, pointsFor(figure, now)) * tables_[figure].movement * state_.movement;
}

double Gunnery::harm(FigureId attacker, FigureId target, const tactics::Mark& mark,
                     const tactics::Effort& effort) const {
    // A blow may be parried or dodged.
    constexpr double undefended = 0.7;
    const int points = pointsFor(attacker, effort.now) -
                       pointsForMoves(effort.inches / (tables_[attacker].movement * state_.movement), moveSlack);
    if (points <= 0) return 0;
    const double unsaved = 1 - std::min(1.0, 1.0 * tables_[target].strength / strengthDie.sides);
    double wounds = 0;
    if (mark.range > tables_.contact + contactSlack) {
        for (int slot = 0; slot < tables_[attacker].slots(); ++slot) {
            const Arm& gun = tables_.arm(attacker, slot);
            if (mark.range > gun.range) continue;
            wounds = std::max(wounds, unsaved * shotsFor(tables_, state_, attacker, slot, points) * gun.shotDamage *
                                          shootSkill(tables_, state_, attacker) / shootDie.sides);
        }
    } else if (const std::optional<int> slot = bestBlade(tables_, state_, attacker, points)) {
        const Arm& blade = tables_.arm(attacker, *slot);
        const int blows = points / blade.attackCost;
        wounds =
            undefended * unsaved * blows * blade.blowDamage * fightSkill(tables_, state_, attacker) / fightDie.sides;
    }
    return std::min(1.0, wounds / std::max(1, woundsLeft(tables_, state_, target)));
}

}  // namespace lonestar::barsoom
