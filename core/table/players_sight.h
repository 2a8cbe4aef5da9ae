#pragma once

// Ours: what the player's figures see, under the fog and while he sets them out. docs/fog.md gives the rules.

#include <vector>

#include "core/model/setup.h"
#include "core/terrain/terrain.h"

namespace lonestar {

/// Those on which he plays a figure.
SideSet playersSides(const State& state);

/// Whether the map shows only what his figures see. It lifts when he has none left, or the game is over.
bool isFogged(const Setup& setup, const State& state);

/// Where those of his sides stand who are on the table and awake.
std::vector<Viewpoint> playersEyes(const State& state);

bool playerSees(const Setup& setup, const State& state, Viewpoint place);

/// The figures that he cannot see, be they standing or fallen. None where nothing is kept from him.
FigureSet outOfSight(const Setup& setup, const State& state);

}  // namespace lonestar
