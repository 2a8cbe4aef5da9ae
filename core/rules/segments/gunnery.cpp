#include "core/rules/segments/gunnery.h"

#include "core/rules/bullets_and_boots/aim.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/movement.h"

namespace lonestar::segments {

Arms Gunnery::arms() const { return bullets_and_boots::armsOf(tables_.harm, table_.state, figure_); }

bool Gunnery::runsLow() const {
    for (int slot = 0; slot < tables_.slots(figure_); ++slot) {
        const bool low = 2 * table_.state[figure_].ammo[slot].loaded <= tables_.weapon(figure_, slot).load;
        if (low && canReload(tables_, table_.state, figure_, slot)) return true;
    }
    return false;
}

double Gunnery::stride(FigureId figure, bool /*now*/) const {
    return paceOf(tables_, table_.state[figure], Route::Spot, Tread::Run) * table_.state.movement;
}

double Gunnery::harm(FigureId attacker, FigureId target, const tactics::Mark& mark,
                     const tactics::Effort& effort) const {
    // Every hit wounds, and about one in three ends a man's fight; more, once he is hurt.
    constexpr double hitsHarm = 0.35;
    constexpr double perOldBox = 0.06;
    const double worth = std::min(1.0, hitsHarm + perOldBox * table_.state[target].boxes());
    if (effort.drops) return 0;
    const int slot = bestGun(tables_, table_.state, attacker, mark.range, false);
    if (slot == none) return mark.range <= bullets_and_boots::contact ? worth / 2 : 0;
    const bool moving = effort.inches > 0;
    HitChance chance =
        plainChance(tables_, table_.state, attacker, {.slot = slot, .range = mark.range, .moving = moving});
    if (mark.down || mark.woods || mark.cover != Cover::Open) chance.cover = tables_.toHit.cover;
    // He fires in the second half of the move as often as not, with half a move's aim.
    if (!moving) chance.aim = tables_.halfMoveAim / 2;
    return worth * chance.total() / 100;
}

}  // namespace lonestar::segments
