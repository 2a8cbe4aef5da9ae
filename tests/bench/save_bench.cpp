#include <benchmark/benchmark.h>

#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

/// 24 figures.
Game gameAtStep(std::int64_t step) {
    Game game(endlessSetup(12), 1);
    while (game.bookmark().openStep < step) game.answer(game.question()->preset);
    return game;
}

void answerAndSaveAtStep(benchmark::State& timing) {
    const ScratchFolder folder;
    Game game = gameAtStep(timing.range());
    const auto file = SaveFile::create(folder / "game", game);
    for ([[maybe_unused]] auto iteration : timing) {
        game.answer(game.question()->preset);
        file->write(game);
        timing.PauseTiming();
        game.undo();
        timing.ResumeTiming();
    }
}
BENCHMARK(answerAndSaveAtStep)->Arg(10)->Arg(2000)->Arg(20000)->UseRealTime()->Unit(benchmark::kMillisecond);

void undoAndSaveAtStep(benchmark::State& timing) {
    const ScratchFolder folder;
    Game game = gameAtStep(timing.range());
    const auto file = SaveFile::create(folder / "game", game);
    for ([[maybe_unused]] auto iteration : timing) {
        game.redoable() ? game.redo() : game.undo();
        file->write(game);
    }
}
BENCHMARK(undoAndSaveAtStep)->Arg(10)->Arg(2000)->UseRealTime()->Unit(benchmark::kMillisecond);

void openSaveOfSteps(benchmark::State& timing) {
    const ScratchFolder folder;
    Game game = gameAtStep(timing.range());
    SaveFile::create(folder / "game", game);
    for ([[maybe_unused]] auto iteration : timing) benchmark::DoNotOptimize(SaveFile::open(folder / "game")->load());
    timing.counters["kB"] = static_cast<double>(std::filesystem::file_size(folder / "game")) / 1000;
}
BENCHMARK(openSaveOfSteps)->Arg(10)->Arg(2000)->Arg(20000)->UseRealTime()->Unit(benchmark::kMillisecond);

void loadScenarioOfFigures(benchmark::State& timing) {
    const ScratchFolder folder;
    const auto file =
        folder.write("a.toml", writeScenario(*endlessSetup(static_cast<int>(timing.range() / 2))->scenario));
    for ([[maybe_unused]] auto iteration : timing) benchmark::DoNotOptimize(loadScenario(file.string()));
}
BENCHMARK(loadScenarioOfFigures)->Arg(24)->Arg(240)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar::test
