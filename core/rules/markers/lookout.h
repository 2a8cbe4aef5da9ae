#pragma once

#include "core/model/setup.h"

// Who can see a marker. Nothing here depends on what a marker hides.
namespace lonestar::markers {

/// The player's figures, and any other enemies of the side.
FigureList watchersOf(const State& state, SideId side);
/// By the map, or by the estimates.
bool isInSight(const Setup& setup, const State& state, const FigureList& watchers, Point spot);
bool isPlayersEnemy(const State& state, SideId side);
/// The side's hidden men, without the bystanders.
FigureList hiddenMen(const State& state, SideId side);

}  // namespace lonestar::markers
