#pragma once

#include "core/rules/chance.h"

namespace lonestar::barsoom {

/// Exact chances for a drafted answer, before any Fame is spent.
std::vector<Chance> chancesFor(const OddsQuery& query);

}  // namespace lonestar::barsoom
