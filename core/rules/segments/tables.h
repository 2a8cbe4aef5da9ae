#pragma once

#include <array>

#include "core/rules/bullets_and_boots/tables.h"
#include "core/rules/segments/orders.h"

namespace lonestar::segments {

/// All of `segments.toml`, and the tables that it borrows. Chances are per cent.
struct Tables {
    Tables(const Setup& setup, RuleData& data);

    /// Inches in a whole move.
    double pace(Tread tread) const { return paces[static_cast<int>(tread)]; }
    const bullets_and_boots::WeaponRules& weapon(FigureId figure, int slot) const { return harm[figure].weapons[slot]; }
    int slots(FigureId figure) const { return static_cast<int>(harm[figure].weapons.size()); }

    bullets_and_boots::HarmTables harm;
    lone_star::Tables star;
    std::array<double, 3> paces{};
    std::array<int, 3> bands{};
    struct {
        int cover, moving, appearing, arm, special;
    } toHit{};
    int halfMoveAim, mostAim;
    int moveFireChance;
    int higherCounter;  ///< 0 unless the switch is on.
    int reactionMoves, recoveryMoves;
    bool diceForOwnMen, secondThoughts;
};

const Tables& tablesOf(const Setup& setup);

}  // namespace lonestar::segments
