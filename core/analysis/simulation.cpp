#include "core/analysis/simulation.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "core/analysis/simulation_table.h"
#include "core/model/input_error.h"
#include "core/model/scenario.h"
#include "core/rules/common/consequences.h"
#include "core/rules/common/placement.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/play_step.h"

namespace lonestar {
namespace {

/// How far the threads of one simulation have got.
struct alignas(64) GameCounters {
    std::atomic<std::int64_t> taken = 0;
    std::atomic<std::int64_t> played = 0;
};

/// Takes batches of games until none are left. Counts add up in any order, so who plays which does not matter.
SimulationResult playBatches(const Setup& setup, const State& start, const SimulationRequest& request,
                             std::int64_t batch, GameCounters& counters) {
    const int lastRound = start.round + request.roundLimit;
    State state;
    SimulationTable table(setup, state, *setup.terrain);
    SimulationResult result;
    for (std::int64_t first = 0; (first = counters.taken.fetch_add(batch)) < request.games;) {
        const std::int64_t end = std::min(first + batch, request.games);
        for (std::int64_t game = first; game < end; ++game) {
            table.beginGame(start, request.seed, request.firstGame + game);
            while (!state.outcome && state.round <= lastRound) {
                if (request.stop.stop_requested()) return result;
                playStep(table);
            }
            result.addGame(start, state, setup.tableSize);
        }
        counters.played += end - first;
    }
    return result;
}

bool anyEnemiesLeft(const State& state) {
    for (FigureId one = 0; one < state.count(); ++one) {
        for (FigureId other = 0; other < one; ++other) {
            if (state[one].inGame() && state[other].inGame() && state.hostile(one, other)) return true;
        }
    }
    return false;
}

}  // namespace

Fault whyNotSimulated(const Setup& setup, const State& start) {
    if (start.outcome) return Sentence{"already-over", "This game is already over."};
    if (Fault obstacle = setup.rules->simulationObstacle()) return obstacle;
    const bool scripted = !setup.scenario->specialRules.empty() || !setup.scenario->victories.empty();
    if (!scripted && !anyEnemiesLeft(start) && !lastSideStanding(start)) {
        return Sentence{"endless-game",
                        "No figure has an enemy and there is no victory condition, so no game could end."};
    }
    return {};
}

State startOfSimulation(const Setup& setup, State start) {
    if (!start.onMap) settlePositions(setup, start);
    start.onMap = true;
    return start;
}

SimulationResult simulate(const Setup& setup, const SimulationRequest& request) {
    const State start = request.start ? startOfSimulation(setup, *request.start) : setup.start;
    if (const Fault reason = whyNotSimulated(setup, start)) throw InputError(*reason);
    const int wanted = request.threads > 0 ? request.threads : static_cast<int>(std::thread::hardware_concurrency());
    const auto threads = static_cast<int>(std::max<std::int64_t>(1, std::min<std::int64_t>(wanted, request.games)));

    const auto began = std::chrono::steady_clock::now();
    const auto batch = std::clamp<std::int64_t>(request.games / (std::int64_t{threads} * 200), 1, 256);
    GameCounters counters;
    Setup played = setup;
    if (request.terrain != nullptr) played.terrain = std::make_shared<const Terrain>(*request.terrain);
    const auto work = [&] { return playBatches(played, start, request, batch, counters); };
    std::vector<std::future<SimulationResult>> workers;
    workers.reserve(threads);
    for (int i = 0; i < threads; ++i) workers.push_back(std::async(std::launch::async, work));

    SimulationResult result;
    result.figures.resize(start.figures.size());
    for (std::future<SimulationResult>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
            if (request.progress) request.progress(counters.played);
        }
        result += worker.get();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    result.cancelled = result.games < request.games;
    if (request.progress) request.progress(result.games);
    return result;
}

}  // namespace lonestar
