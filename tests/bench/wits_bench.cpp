#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "core/analysis/simulation.h"
#include "core/model/keyword.h"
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

/// How often the gang beats the policy, on tables that the tactics were not tuned to.
void gangWins(benchmark::State& timer, const char* rules) {
    constexpr int tables = 48;
    constexpr int games = 200;
    for ([[maybe_unused]] const auto pass : timer) {
        for (const Wits wits : {Wits::Book, Wits::Seasoned, Wits::Deadly}) {
            std::int64_t wins = 0;
            for (int table = 0; table < tables; ++table) {
                Scenario scenario = test::mirrorFight(9000 + table, wits);
                scenario.rules = rules;
                wins += simulate(*setupFor(scenario), {.games = games}).wins(1);
            }
            timer.counters[std::string(keywordOf(wits)) + "%"] = 100.0 * static_cast<double>(wins) / (tables * games);
        }
    }
}
BENCHMARK_CAPTURE(gangWins, bullets_and_boots, "bullets-and-boots")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(gangWins, segments, "segments")->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace lonestar
