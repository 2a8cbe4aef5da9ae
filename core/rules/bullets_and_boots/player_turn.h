#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// Asks the player for one act after another until the points are gone or they are done.
void playPlayerTurn(Turn& turn);

/// Pays for the shots of a "shoot" answer and fixes their modifiers. The odds use it too.
void declareChosenShots(Turn& turn, const Answer& answer);

}  // namespace lonestar::bullets_and_boots
