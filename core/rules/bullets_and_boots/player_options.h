#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// All that the player's figure can do with the points it has left. `mayShoot` is false once its shots are rolled.
Question actionQuestion(const Turn& turn, bool mayShoot);

}  // namespace lonestar::bullets_and_boots
