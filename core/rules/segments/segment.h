#pragma once

#include "core/rules/common/chance.h"
#include "core/table/table.h"

namespace lonestar::segments {

/// The subject of the pause before a segment.
inline constexpr const char* segmentPause = "segment";

/// Fire, then blows, then a step for everyone on the move. It waits for a click only if there is fire or melee.
void playSegment(Table& table, int segment);

/// Sections 3, 4 and 7: actions, aiming and reactions, which take the whole move.
void finishMove(Table& table);

/// Exact chances for a drafted answer, with the target as he stands now.
std::vector<Chance> chancesFor(const OddsQuery& query);

}  // namespace lonestar::segments
