#pragma once

#include <string>

#include "core/model/setup.h"

namespace lonestar {

/// The weapon's `type` in the tables, or its id in a rule set that gives none.
std::string weaponType(const Setup& setup, const WeaponKind& kind);

/// Whether this slot holds a long gun that the player has yet to see. No output gives its name, ranges or rounds.
bool isConcealed(const Setup& setup, const FigureState& state, FigureId figure, int slot);
inline bool isConcealed(const Setup& setup, const State& state, FigureId figure, int slot) {
    return isConcealed(setup, state[figure], figure, slot);
}

}  // namespace lonestar
