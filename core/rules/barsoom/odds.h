#pragma once

#include "core/rules/common/chance.h"

namespace lonestar::barsoom {

/// Exact chances for a drafted answer, with the Fame that automatic big men would spend and none of the player's.
std::vector<Chance> chancesFor(const OddsQuery& query);

}  // namespace lonestar::barsoom
