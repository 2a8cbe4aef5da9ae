#pragma once

#include <cstdint>

#include "core/model/catalogue.h"
#include "core/model/scenario.h"

namespace lonestar {

/// A new game for the player's own figures, or for a random posse if there are none: a named gang, bystanders, a title
/// and a briefing. It keeps the house rules and the table, and furnishes one that is bare. Its numbers follow Lone
/// Star 7.2; evenItUp() tunes them. Throws an InputError.
Scenario quickGame(const Scenario& current, const Catalogue& catalogue, std::uint64_t seed);

}  // namespace lonestar
