#pragma once

#include <optional>

#include "core/model/sentence.h"
#include "core/model/setup.h"

namespace lonestar {

class Table;

/// Plays the next step of any rule set: one turn, or the upkeep between two rounds. The game must not be over.
void playStep(Table& table);

/// What follows each step and each correction: the special rules, nerve, and the test for the end of the game.
void closeStep(Table& table);

/// Draws the consequences of the player's correction: boxes that kill, a melee that ends, a game that reopens.
void settleCorrection(const Setup& setup, const State& before, State& after);

/// A broken invariant. A state from a file must pass this before a rule sees it.
Fault violationIn(const Setup& setup, const State& state);

}  // namespace lonestar
