#pragma once

#include "core/rules/common/chance.h"

namespace lonestar::segments {

/// Exact chances for a drafted answer, with the target as he stands now.
std::vector<Chance> chancesFor(const OddsQuery& query);

}  // namespace lonestar::segments
