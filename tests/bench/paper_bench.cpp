#include <benchmark/benchmark.h>

#include <QCoreApplication>

#include "app/drawing/pages/print_job.h"
#include "app/drawing/report/report.h"
#include "app/files/document.h"
#include "app/screens/play/sheet_view.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

/// Every kind of page, to a PDF. The goal is 24 figures in 0.5 s, and 240 in twelve times as long.
void printEverything(benchmark::State& run) {
    const SetupPtr setup = setupFor(test::marshalAndBandits(static_cast<int>(run.range(0)) - 1));
    for ([[maybe_unused]] const auto pass : run) {
        benchmark::DoNotOptimize(pdfOf(makeBooklet(setup, {}, {partsFor(*setup), Filling::Fresh, Paper::A4})));
    }
}
BENCHMARK(printEverything)->Arg(24)->Arg(240)->Unit(benchmark::kMillisecond);

/// Laying out and painting another figure's sheet.
void showAnotherSheet(benchmark::State& run) {
    Document document(setupFor(test::marshalAndBandits(23)), 1);
    SheetView view(document);
    view.show();
    for ([[maybe_unused]] const auto pass : run) {
        document.select((document.selected() + 1) % 24);
        QCoreApplication::processEvents();
    }
}
BENCHMARK(showAnotherSheet)->Unit(benchmark::kMillisecond);

/// The report of a game of so many clicks, as a web page and as a PDF.
void writeReport(benchmark::State& run) {
    Scenario scenario = test::marshalAndBandits(23);
    scenario.sides[0].figures[0].killedBy = 9;
    Game game(setupFor(scenario), 1);
    test::acceptDefaults(game, static_cast<int>(run.range(0)));
    for ([[maybe_unused]] const auto pass : run) {
        const Report report = makeReport(PlayerView(game));
        benchmark::DoNotOptimize(htmlOf(report));
        benchmark::DoNotOptimize(pdfOf(newspaperOf(report, Paper::A4)));
    }
    run.counters["rounds"] = game.state().round;
}
BENCHMARK(writeReport)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar
