#pragma once

#include "core/table/table.h"

// Section 1: the counters.
namespace lonestar::segments {

/// Sets of seven counters, 0 to 6, for a side of so many men.
int counterSets(int men);

/// Gives a counter to each man who has not written down a number. A '0' ends his move, unless he is in melee.
void dealCounters(Table& table);

}  // namespace lonestar::segments
