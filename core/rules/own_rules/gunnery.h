#pragma once

#include <algorithm>

#include "core/rules/own_rules/add_on.h"
#include "core/rules/tactics/gunnery.h"

namespace lonestar::own_rules {

/// The odds are the other book's business, so the tactics go by what holds in nearly any book: nearer is better, cover
/// helps, and a long gun carries twice as far as the range from which Lone Star lets any weapon fire.
class Gunnery final : public tactics::Gunnery {
public:
    Gunnery(const AddOn& book, const State& state, FigureId figure) : book_(book), state_(state), figure_(figure) {}

    Arms arms() const override { return armsOf(figure_); }
    bool runsLow() const override {
        const auto runDry = [](const Ammo& ammo) { return ammo.loaded == 0 && ammo.spare > 0; };
        return !state_[figure_].unarmed && std::ranges::any_of(state_[figure_].ammo, runDry);
    }
    double stride(FigureId figure, bool /*now*/) const override {
        return book_.fullMove(state_[figure]) * state_.movement;
    }
    double harm(FigureId attacker, FigureId /*target*/, const tactics::Mark& mark,
                const tactics::Effort& effort) const override {
        constexpr double nearest = 0.4;
        constexpr double furthest = 0.1;
        constexpr double hindered = 0.65;
        const double reach = armsOf(attacker).reach;
        if (mark.range > reach) return mark.range <= 1 ? furthest : 0;
        double harm = nearest + (furthest - nearest) * mark.range / std::max(reach, 1.0);
        for (const bool hinders :
             {mark.cover != Cover::Open || mark.woods, mark.down, effort.inches > 0 || effort.drops})
            harm *= hinders ? hindered : 1;
        return harm;
    }

private:
    Arms armsOf(FigureId figure) const {
        const double anyWeapon = book_.star.acc.bands[static_cast<int>(lone_star::Band::Far)].from;
        Arms arms = book_.armsOf(state_, figure);
        arms.longGunReach = std::min(arms.longGunReach, 2 * anyWeapon);
        arms.reach = std::max(arms.longGunReach, std::min(arms.reach, anyWeapon));
        return arms;
    }

    const AddOn& book_;
    const State& state_;
    FigureId figure_;
};

}  // namespace lonestar::own_rules
