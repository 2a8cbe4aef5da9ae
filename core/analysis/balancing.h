#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "core/analysis/balance_tweaks.h"
#include "core/analysis/stall.h"

namespace lonestar {

enum class Difficulty { Easy, Fair, Hard };

/// The score that the player should have: 70, 50 and 30 %.
double targetScore(Difficulty difficulty);

/// The first side with a figure of the player's, or `none`.
SideId playerSide(const State& state);

/// Games as one side sees them.
struct Chances {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t ties = 0;
    std::int64_t unfinished = 0;

    static Chances of(const SimulationResult& result, SideId side);
    /// The share of the finished games that it won, where a tie is half a win.
    double score() const;
    /// If so, the score means little.
    bool stalls() const { return isStalled(ties + unfinished, games); }
    bool operator==(const Chances&) const = default;
};

/// One way to even a game up.
struct Suggestion {
    std::vector<Tweak> tweaks;
    Scenario scenario;
    Chances chances;  ///< From games that had no part in choosing it.
};

struct EveningRequest {
    Difficulty difficulty = Difficulty::Fair;
    int mostTweaks = 4;  ///< Apart from the figures that a lopsided game needs added or left out first.
    int fewestOpponents = 0;
    int mostSuggestions = 3;
    std::uint64_t seed = 1;
    std::stop_token stop;
    std::function<void(double)> progress;  ///< From 0 to 1, on the caller's thread.
};

struct Evening {
    Chances before;
    bool alreadyThere = false;
    std::optional<Stall> stall;           ///< Of the game as it is.
    std::vector<Suggestion> suggestions;  ///< The best first. Each is nearer the target than now, and none stalls.
};

/// Searches small changes to the opposition. The result depends on the seed alone; after a stop it is empty.
/// Throws an InputError if the game cannot be simulated, or the player has no figure or no automatic opponent.
Evening evenItUp(const SetupPtr& setup, const EveningRequest& request);

}  // namespace lonestar
