#pragma once

#include <map>

#include "tests/support/app/played_window.h"
#include "tests/support/core/true_table.h"

namespace lonestar::test {

/// What some games cost the player, in clicks and keys.
struct Effort {
    int games = 0;
    int rounds = 0;
    int inputs = 0;
    int opponentsTurns = 0;
    int inOneInput = 0;   ///< Of the opponents' turns.
    int trueByEnter = 0;  ///< Likewise.
    int ownTurns = 0;
    int ownInputs = 0;
    int standing = 0;  ///< Times that a range was wanted which he had given, and neither figure had moved.
    int offeredAgain = 0;
    int steps = 0;
    int untrue = 0;  ///< Steps that ended otherwise than exact answers would have ended them.
};

struct Habits {
    bool drawn = false;     ///< The scenario has the terrain that is on the table.
    bool sketches = false;  ///< He drags his moves on the sketch, and draws the buildings if they are missing.
};

/// Plays a skirmish() in the window against its true table, by the shortest way, for 12 rounds at most.
void playRealGame(PlayedWindow& window, const Scenario& scenario, std::uint64_t seed, Habits habits, Effort& effort);

}  // namespace lonestar::test
