#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// Asks the player for one act after another until the points are gone or they are done.
void playPlayerTurn(Turn& turn);

}  // namespace lonestar::bullets_and_boots
