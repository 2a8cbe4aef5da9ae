#pragma once

#include <optional>

#include "core/analysis/simulation_result.h"
#include "core/model/setup.h"

namespace lonestar {

BOOST_DEFINE_ENUM_CLASS(StallCause,
                        WalledOff,      // `side` has no way to an enemy
                        GoalCutOff,     // `side` has no way to where its victory sends it
                        Idle,           // `side` is still asleep, held or waiting at the end
                        NeedsWord,      // a win waits for something that the player declares
                        TimeLimit,      // the scenario's `ending` comes with the rounds
                        TieCondition,   // the scenario's `ending` is of another kind
                        NobodyLeft,     // the sides fall or leave together
                        StillFighting,  // at the simulation's round limit
                        Standoff)       // nobody was being hurt any more

/// Why games that are mostly ties or unfinished are likely to be so.
struct Stall {
    StallCause cause = StallCause::Standoff;
    SideId side = none;
    int ending = none;  ///< As Outcome::victory.

    bool operator==(const Stall&) const = default;
};

/// Nothing unless the games stall. `start` is what they began from.
std::optional<Stall> stallOf(const Setup& setup, const State& start, const SimulationResult& result);

}  // namespace lonestar
