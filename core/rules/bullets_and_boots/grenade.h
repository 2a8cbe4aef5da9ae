#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// Grenades, and dynamite.
namespace lonestar::bullets_and_boots {

/// How far the figure can throw this one, as it stands.
double throwingRange(const Turn& turn, int slot);

void throwGrenade(Turn& turn, int slot, lone_star::Enemy target);

}  // namespace lonestar::bullets_and_boots
