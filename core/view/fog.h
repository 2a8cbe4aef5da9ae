#pragma once

// Ours: a state without what the player's figures do not see. docs/fog.md gives the rules.

#include <vector>

#include "core/model/setup.h"

namespace lonestar {

/// Each figure that he cannot see is `unseen`, and waits off the table as it began the game, but for its wounds.
/// Its traces are his only ones. With the fog's switch on, no other side has a plan. No marker is
/// on the table while he sets out.
State veiled(const Setup& setup, State state);

/// Where an unseen figure was last seen or heard.
struct Ghost {
    FigureId figure = nobody;  ///< Nobody for a noise, since he cannot tell who made it.
    Point at;
    int round = 0;
};

/// Of a veiled state.
std::vector<Ghost> ghostsIn(const State& state);

/// A secret rule's man who has left the table, and whom the player never saw or heard.
bool cameAndWentUnnoticed(const Setup& setup, const State& state, FigureId figure);

}  // namespace lonestar
