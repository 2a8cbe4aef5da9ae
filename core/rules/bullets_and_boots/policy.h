#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// What the player's figure does in a simulation. docs/rules/bullets-and-boots.md describes it.
lone_star::Intent policyIntent(const Turn& turn);

}  // namespace lonestar::bullets_and_boots
