#include <benchmark/benchmark.h>

#include <QApplication>

#include "app/screens/setup/setup_page.h"
#include "core/analysis/balancing.h"
#include "core/roster/edits.h"
#include "core/roster/quick_game.h"
#include "core/roster/rows.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

Scenario rosterOfSize(std::int64_t figures) {
    Scenario scenario = blankScenario();
    for (int index = 0; index < figures; ++index) {
        scenario.sides[index % 2].figures.push_back(
            {.name = "Figure " + std::to_string(index), .class_ = "outlaws", .weapons = {"Winchester 44", "Colt 45"}});
    }
    return scenario;
}

/// One keystroke in a name: the edit, its check, its undo step and the repainted page.
void setupEdit(benchmark::State& state) {
    SetupPage page;
    page.resize(1366, 700);
    page.edit(rosterOfSize(state.range(0)));
    page.show();
    int stroke = 0;
    for ([[maybe_unused]] auto round : state) {
        page.session().change("rename", [&](Scenario& scenario, Selection&) {
            renameFigure(scenario, {0, 0}, std::to_string(++stroke));
        });
        QApplication::processEvents();
    }
}
BENCHMARK(setupEdit)->Arg(24)->Arg(240)->Unit(benchmark::kMillisecond);

void setupPaste(benchmark::State& state) {
    const Scenario roster = rosterOfSize(state.range(0));
    const Catalogue catalogue = setupFor(roster)->catalogue;
    const std::string text = writeRows(roster, berthsOf(roster), catalogue);
    for ([[maybe_unused]] auto round : state) {
        Scenario scenario = blankScenario();
        benchmark::DoNotOptimize(addRows(scenario, readRows(text, catalogue), 0));
    }
}
BENCHMARK(setupPaste)->Arg(24)->Arg(240)->Unit(benchmark::kMillisecond);

/// A gang for a posse of three, evened up.
void setupQuickGame(benchmark::State& state) {
    const Scenario posse = rosterOfSize(6);
    const Catalogue catalogue = setupFor(posse)->catalogue;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(
            evenItUp(setupFor(quickGame(posse, catalogue, ++seed)), {.mostTweaks = 8, .mostSuggestions = 1}));
    }
}
BENCHMARK(setupQuickGame)->Iterations(10)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

/// How many men a fair game takes against four cowboys, two of them with rifles.
void setupQuickGameForFour(benchmark::State& state) {
    Scenario posse{.sides = {{.name = "Posse", .control = Control::Human}}};
    for (const char* gun : {"rifle", "pistol", "rifle", "pistol"})
        posse.sides[0].figures.push_back({.name = "Hand", .class_ = "cowboys", .weapons = {gun}});
    const Catalogue catalogue = setupFor(rosterOfSize(6))->catalogue;
    std::uint64_t seed = 500;
    for ([[maybe_unused]] auto round : state) {
        const Scenario dealt = quickGame(posse, catalogue, ++seed);
        const Evening evening =
            evenItUp(setupFor(dealt), {.mostTweaks = 8, .fewestOpponents = 4, .mostSuggestions = 1});
        const Suggestion game =
            evening.suggestions.empty() ? Suggestion{{}, dealt, evening.before} : evening.suggestions[0];
        state.counters["men_" + std::to_string(game.scenario.sides[1].figures.size())] += 1;
        state.counters["worst_miss"] =
            std::max<double>(state.counters["worst_miss"], std::abs(game.chances.score() - 0.5));
    }
}
BENCHMARK(setupQuickGameForFour)->Iterations(20)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar
