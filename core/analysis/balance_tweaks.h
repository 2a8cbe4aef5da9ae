#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/scenario.h"
#include "core/model/setup.h"

namespace lonestar {

/// One small change to an automatic opponent.
struct Tweak {
    enum class Kind { Class, Weapon, OneMore, OneFewer };

    Kind kind = Kind::Class;
    FigureId figure = nobody;  ///< In the setup that it was made for.
    int figureClass = 0;       ///< For Class.
    int slot = 0;              ///< For Weapon; past the last one to add a weapon.

    // For telling the player.
    std::string label;  ///< The figure's.
    std::string from;   ///< The class or weapon that goes. May be empty.
    std::string to;     ///< The class or weapon that comes, or the name of the newcomer.

    bool operator==(const Tweak&) const = default;
};

/// The changes that could be made to the automatic enemies of a side. Of figures that are alike, one stands for all.
std::vector<Tweak> possibleTweaks(const Setup& setup, SideId player, std::uint64_t seed);

/// Throws an InputError.
Scenario tweaked(const Setup& setup, const Tweak& tweak);

}  // namespace lonestar
