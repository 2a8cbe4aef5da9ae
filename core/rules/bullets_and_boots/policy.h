#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// The turn of the player's figure in a simulation. docs/rules/bullets-and-boots.md describes it.
void playPolicyTurn(Turn& turn);

}  // namespace lonestar::bullets_and_boots
