#include <benchmark/benchmark.h>

#include "core/analysis/simulation.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/terrain/terrain.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

/// `turns` is figure turns for each second of processor time, or of real time where the name says so.
void timeGames(benchmark::State& timer, const Setup& setup, std::int64_t games, int threads = 1) {
    const Terrain terrain(setup.tableSize, setup.scenario->terrain);
    SimulationRequest request{.games = games, .threads = threads, .terrain = &terrain};
    std::int64_t turns = 0;
    for ([[maybe_unused]] const auto pass : timer) {
        turns += simulate(setup, request).turns;
        request.firstGame += games;
    }
    timer.counters["turns"] = {static_cast<double>(turns), benchmark::Counter::kIsRate};
}

void simulateShipped(benchmark::State& timer) {
    const ShippedScenario& shipped = shippedScenarios().at(timer.range(0));
    timer.SetLabel(shipped.id);
    timeGames(timer, *setupFor(shipped.scenario), 2000);
}
BENCHMARK(simulateShipped)
    ->DenseRange(0, static_cast<int>(shippedScenarios().size()) - 1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

/// The argument seeds a town of 25 pieces.
void simulateRandomTown(benchmark::State& timer) {
    timeGames(timer, *setupFor(test::gangFight(12, test::randomTown(25, timer.range(0)))), 500);
}
BENCHMARK(simulateRandomTown)->DenseRange(1, 3)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

void simulateCrowd(benchmark::State& timer) {
    timeGames(timer, *setupFor(test::gangFight(static_cast<int>(timer.range(0)), {.size = {60, 48}})), 50);
}
BENCHMARK(simulateCrowd)->Arg(24)->Arg(240)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

void simulateOnThreads(benchmark::State& timer) {
    timeGames(timer, *loadScenario("good-bad-ugly"), 200'000, static_cast<int>(timer.range(0)));
}
BENCHMARK(simulateOnThreads)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar
