#pragma once

#include <array>

#include "core/rules/bullets_and_boots/aim.h"

// What a shot is expected to do, as a share of the target's life, for the tactics.
namespace lonestar::bullets_and_boots {

/// Over the hit table's twenty faces: 1 for one that kills this man, and a share for each box that does not.
double shotWorth(const HarmTables& tables, const Profile& profile, const FigureState& target, const Aim& aim);

/// shotWorth against an unhurt man on foot, worked out once.
class ShotWorths {
public:
    ShotWorths(const Setup& setup, const HarmTables& tables);
    double operator[](const Aim& aim) const {
        return worths_[std::clamp(aim.total, -span, span) + span][aim.legsHidden ? 1 : 0];
    }

private:
    static constexpr int span = 5;
    std::array<std::array<double, 2>, 2 * span + 1> worths_{};
};

}  // namespace lonestar::bullets_and_boots
