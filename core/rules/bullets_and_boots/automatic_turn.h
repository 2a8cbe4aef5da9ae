#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// Spends an automatic figure's turn on what it intends.
void carryOut(Turn& turn, const lone_star::Intent& intent);

}  // namespace lonestar::bullets_and_boots
