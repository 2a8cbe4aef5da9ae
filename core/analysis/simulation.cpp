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

/// One call of simulate(), shared by its threads.
class SimulationRun {
public:
    SimulationRun(const Setup& setup, const State& start, const Terrain& terrain, const SimulationRequest& request,
                  int threads)
        : setup_(setup),
          start_(start),
          terrain_(terrain),
          request_(request),
          batch_(std::clamp<std::int64_t>(request.games / (std::int64_t{threads} * 200), 1, 256)) {}

    /// Takes batches of games until none are left. Counts add up in any order, so who plays which does not matter.
    SimulationResult work() {
        State state;
        SimulationTable table(setup_, state, terrain_);
        SimulationResult result;
        for (std::int64_t first = 0; (first = taken_.fetch_add(batch_)) < request_.games;) {
            const std::int64_t end = std::min(first + batch_, request_.games);
            for (std::int64_t game = first; game < end; ++game) {
                table.beginGame(start_, request_.seed, request_.firstGame + game);
                if (!playOut(table)) return result;
                result.addGame(start_, state, setup_.tableSize);
            }
            played_ += end - first;
        }
        return result;
    }

    std::int64_t played() const { return played_; }

private:
    /// False if it was cancelled.
    bool playOut(Table& table) const {
        const int lastRound = start_.round + request_.roundLimit;
        while (!table.state.outcome && table.state.round <= lastRound) {
            if (request_.stop.stop_requested()) return false;
            playStep(table);
        }
        return true;
    }

    const Setup& setup_;
    const State& start_;
    const Terrain& terrain_;
    const SimulationRequest& request_;
    std::int64_t batch_;
    alignas(64) std::atomic<std::int64_t> taken_ = 0;
    std::atomic<std::int64_t> played_ = 0;
};

bool anyEnemiesLeft(const State& state) {
    const auto inPlay = [&](FigureId id) { return state[id].inGame(); };
    for (FigureId one = 0; one < state.count(); ++one) {
        for (FigureId other = 0; other < one; ++other) {
            if (inPlay(one) && inPlay(other) && state.hostile(one, other)) return true;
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
    const Terrain& terrain = request.terrain != nullptr ? *request.terrain : *setup.terrain;
    const int wanted = request.threads > 0 ? request.threads : static_cast<int>(std::thread::hardware_concurrency());
    const auto threads = static_cast<int>(std::max<std::int64_t>(1, std::min<std::int64_t>(wanted, request.games)));

    const auto began = std::chrono::steady_clock::now();
    SimulationRun run(setup, start, terrain, request, threads);
    std::vector<std::future<SimulationResult>> workers;
    workers.reserve(threads);
    for (int i = 0; i < threads; ++i) workers.push_back(std::async(std::launch::async, &SimulationRun::work, &run));

    SimulationResult result;
    result.figures.resize(start.figures.size());
    for (std::future<SimulationResult>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
            if (request.progress) request.progress(run.played());
        }
        result += worker.get();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    result.cancelled = result.games < request.games;
    if (request.progress) request.progress(result.games);
    return result;
}

}  // namespace lonestar
