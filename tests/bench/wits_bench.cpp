#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/still_player.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

/// Whole turns of deadly riflemen, in fresh towns whose paths are not yet known. The arguments are figures and pieces.
void deadlyTurn(benchmark::State& timer) {
    std::vector<double> milliseconds;
    std::uint64_t seed = 7000;
    for ([[maybe_unused]] const auto pass : timer) {
        Scenario scenario = test::gangFight(static_cast<int>(timer.range(0)),
                                            test::randomTown(static_cast<int>(timer.range(1)), ++seed));
        scenario.sides[1].wits = Wits::Deadly;
        for (FigureEntry& figure : scenario.sides[1].figures) figure.weapons = {"rifle", "pistol"};
        const SetupPtr setup = setupFor(scenario);
        test::StillPlayer game(*setup, seed);
        while (!game.state.outcome && game.state.round <= 20) {
            const FigureId actor = setup->rules->actor(game.state);
            const auto start = std::chrono::steady_clock::now();
            playStep(game);
            const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
            if (actor != nobody && game.state[actor].control == Control::Acc) milliseconds.push_back(taken.count());
        }
    }
    std::ranges::sort(milliseconds);
    timer.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    timer.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    timer.counters["worst_ms"] = milliseconds.back();
}
BENCHMARK(deadlyTurn)->Args({24, 25})->Args({240, 250})->Iterations(10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar
