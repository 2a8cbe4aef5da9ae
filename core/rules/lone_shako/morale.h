#pragma once

#include "core/rules/lone_shako/groups.h"

// The stand-in's morale.
namespace lonestar::lone_shako {

/// A side that has lost a leader or half its force since its last test; `none` if there is none.
SideId sideToTestMorale(const Tables& tables, const State& state);
void testMorale(Table& table, const Tables& tables, SideId side);

}  // namespace lonestar::lone_shako
