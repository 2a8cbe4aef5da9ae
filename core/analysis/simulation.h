#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "core/analysis/simulation_result.h"
#include "core/model/sentence.h"
#include "core/model/setup.h"

namespace lonestar {

class Terrain;

struct SimulationRequest {
    std::int64_t games = 10'000;
    std::uint64_t seed = 1;
    /// A game depends on the seed and its number alone, so batches of consecutive games add up to one long run.
    std::int64_t firstGame = 0;
    int threads = 0;             ///< 0 for every core.
    int roundLimit = 200;        ///< A game that plays this many more rounds without a result is unfinished.
    std::optional<State> start;  ///< A state between two steps; otherwise Setup::start.
    /// In place of the setup's own, so that setups with one map share its path tables.
    const Terrain* terrain = nullptr;
    /// The result then holds the games that had ended.
    std::stop_token stop;
    /// Called on the caller's thread, about twenty times a second, with the number of games played.
    std::function<void(std::int64_t)> progress;
};

/// Why these games cannot be simulated.
Fault whyNotSimulated(const Setup& setup, const State& start);

/// The state on the map. Positions that were estimates are moved to where figures can stand.
State startOfSimulation(const Setup& setup, State start);

/// Plays games with the real rules on the map, and returns when they are done. Throws an InputError with the reason
/// from whyNotSimulated().
SimulationResult simulate(const Setup& setup, const SimulationRequest& request);

}  // namespace lonestar
