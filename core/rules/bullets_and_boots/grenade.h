#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// Grenades, and dynamite.
namespace lonestar::bullets_and_boots {

/// How far the figure can throw this one, as it stands.
double throwingRange(const Turn& turn, int slot);

void throwGrenade(Turn& turn, int slot, Enemy target, Point spot = {});
/// A throw at a spot beyond his range or his sight falls short, where they end.
void throwGrenadeAt(Turn& turn, int slot, Point spot);

}  // namespace lonestar::bullets_and_boots
