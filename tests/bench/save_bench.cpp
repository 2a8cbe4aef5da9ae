#include <benchmark/benchmark.h>

#include "core/storage/rule_tables.h"
#include "core/storage/save_database.h"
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
    for ([[maybe_unused]] auto iteration : timing) {
        auto file = SaveFile::open(folder / "game");
        benchmark::DoNotOptimize(file->load());
        // Closing waits for the early steps to be read, which a player does not.
        timing.PauseTiming();
        file.reset();
        timing.ResumeTiming();
    }
    timing.counters["kB"] = static_cast<double>(std::filesystem::file_size(folder / "game")) / 1000;
}
BENCHMARK(openSaveOfSteps)->Arg(20)->Arg(2000)->Arg(20000)->UseRealTime()->Unit(benchmark::kMillisecond);

void openAndCheckSaveOfSteps(benchmark::State& timing) {
    const ScratchFolder folder;
    Game game = gameAtStep(timing.range());
    SaveFile::create(folder / "game", game);
    for ([[maybe_unused]] auto iteration : timing) benchmark::DoNotOptimize(readSavedGame(folder / "game"));
}
BENCHMARK(openAndCheckSaveOfSteps)->Arg(20)->Arg(2000)->Arg(20000)->UseRealTime()->Unit(benchmark::kMillisecond);

/// Two sides of twelve fight to the end with a save after each click, beside the miniatures or on the map.
void saveAFight(benchmark::State& timing) {
    Scenario scenario = *endlessSetup(12)->scenario;
    for (SideEntry& side : scenario.sides) {
        for (FigureEntry& figure : side.figures) figure.killedBy = 0;
    }
    for ([[maybe_unused]] auto iteration : timing) {
        const ScratchFolder folder;
        Game game(setupFor(scenario), 1, OwnDice::None, timing.range() == 1);
        const auto file = SaveFile::create(folder / "game", game);
        const auto atFirst = static_cast<double>(file_size(folder / "game"));
        while (game.question() && game.bookmark().click < 600) {
            game.answer(game.question()->preset);
            file->write(game);
        }
        const SaveRecords records = readRecords(folder / "game");
        double bytes = 0;
        for (int number = 0; number < records.count(SaveTable::Steps); ++number) {
            bytes += static_cast<double>(records.packed(SaveTable::Steps, number).size());
        }
        const double steps = timing.counters["steps"] = game.bookmark().stepCount;
        timing.counters["record_bytes_a_step"] = bytes / steps;
        timing.counters["file_bytes_a_step"] = (static_cast<double>(file_size(folder / "game")) - atFirst) / steps;
    }
}
BENCHMARK(saveAFight)->Arg(0)->Arg(1)->UseRealTime()->Unit(benchmark::kMillisecond);

void loadScenarioOfFigures(benchmark::State& timing) {
    const ScratchFolder folder;
    const auto file =
        folder.write("a.toml", writeScenario(*endlessSetup(static_cast<int>(timing.range() / 2))->scenario));
    for ([[maybe_unused]] auto iteration : timing) benchmark::DoNotOptimize(loadScenario(file.string()));
}
BENCHMARK(loadScenarioOfFigures)->Arg(24)->Arg(240)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar::test
