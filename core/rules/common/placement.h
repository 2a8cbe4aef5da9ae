#pragma once

#include <span>

#include "core/model/setup.h"

// The one rule for where a figure may be put: docs/terrain.md, "Placing figures". None of this throws.
namespace lonestar {

class Terrain;
struct FigureEntry;

enum class Placing {
    Chosen,     ///< Somebody picked the spot, so the figure stays on that side of every wall, even if it is sealed in.
    Automatic,  ///< The spot is a guess, so the figure also needs a way to an enemy.
};

/// Puts a figure on the nearest free ground to `wanted`. Taken off its roof it comes down, and taken from its opponent
/// it leaves the melee.
void placeFigure(State& state, const Terrain& terrain, FigureId figure, Point wanted,
                 Placing placing = Placing::Chosen);

/// Places every figure near where it is, each in its own way. Those that may stay where they are do.
void placeFigures(State& state, const Terrain& terrain, std::span<const Placing> placings);

/// The nearest spot where a loose horse can stand.
Point placeForHorse(const Terrain& terrain, Point wanted);

/// Turns the estimates kept beside the miniatures into positions.
void settlePositions(const Setup& setup, State& state);

/// Places whoever a correction has brought on or, on the map, moved; and everybody if it turns the map on.
void placeAfterCorrection(const Setup& setup, const State& before, State& after);

/// The figures, on the table or waiting, that walls or water keep from the fight.
FigureList sealedIn(const State& state, const Terrain& terrain);

/// The places, by index, where a special rule brings figures on although nobody can be reached from there.
std::vector<int> sealedEntrances(const Setup& setup);

/// Whether any figure of the side can walk to an enemy. True as well if it has none.
bool canReachEnemy(const State& state, const Terrain& terrain, SideId side);

/// Where the scenario gives a spot, it was chosen.
Placing placingOf(const FigureEntry& entry);

const FigureEntry& entryOf(const Setup& setup, FigureId id);

}  // namespace lonestar
