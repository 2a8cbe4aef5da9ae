#include <benchmark/benchmark.h>

#include "core/rules/bullets_and_boots/odds.h"
#include "core/rules/bullets_and_boots/turn.h"
#include "core/storage/scenario_file.h"

namespace lonestar::bullets_and_boots {
namespace {

void exactOddsOfShots(benchmark::State& timer) {
    const SetupPtr setup = loadScenario("good-bad-ugly");
    const std::vector<PendingShot> shots(timer.range(0));
    for ([[maybe_unused]] const auto pass : timer) {
        benchmark::DoNotOptimize(volleyOdds(booksOf(*setup).boots, (*setup)[0], setup->start[0], shots));
    }
}
BENCHMARK(exactOddsOfShots)->Arg(6)->Arg(20)->Arg(200)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar::bullets_and_boots
