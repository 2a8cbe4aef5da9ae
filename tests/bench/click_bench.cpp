#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <algorithm>

#include "tests/support/app/backstage.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {
namespace {

/// Keeps everyone in the fight, so that a late step has as much to do as an early one.
void patchUp(Game& game) {
    game.correct([&](State& state) {
        for (FigureId id = 0; id < state.count(); ++id) {
            state[id].status = Status::Active;
            state[id].wounds = {};
            state[id].ammo = game.setup().start[id].ammo;
        }
    });
}

void playUpTo(Document& document, int step) {
    test::backstage(document, [step](Game& game) {
        for (int click = 1; game.bookmark().openStep < step; ++click) {
            game.answer(Answer(game.question()->preset));
            if (click % 10 == 0) patchUp(game);
        }
    });
    QApplication::processEvents();
}

/// From the mouse button's release until the answer is saved and the window is painted.
void pressToPainted(benchmark::State& timer, const QString& button) {
    PlayedWindow table;
    table.start(streetFight(static_cast<int>(timer.range(2) / 2), false), 1, OwnDice::None, timer.range(1) != 0);
    playUpTo(table.document(), static_cast<int>(timer.range(0)));
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : timer) {
        if (button == "confirm" && times.size() % 10 == 0) test::backstage(table.document(), patchUp);
        QAbstractButton* pressed = table.button(button);
        QTest::mousePress(pressed, Qt::LeftButton);
        QApplication::processEvents();
        QElapsedTimer clock;
        clock.start();
        QTest::mouseRelease(pressed, Qt::LeftButton);
        // Layout can ask for a second pass.
        QApplication::processEvents();
        QApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        timer.SetIterationTime(times.back() / 1e3);
    }
    if (!table.document().saved()) timer.SkipWithError("The game was not saved.");
    std::ranges::sort(times);
    timer.counters["median_ms"] = times[times.size() / 2];
    timer.counters["p95_ms"] = times[times.size() * 95 / 100];
}

void timeClicks(benchmark::internal::Benchmark* run) {
    run->ArgNames({"step", "map", "figures"})->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void clickToPainted(benchmark::State& timer) { pressToPainted(timer, "confirm"); }
BENCHMARK(clickToPainted)->Apply(timeClicks)->ArgsProduct({{10, 2000}, {0, 1}, {24, 240}});

void undoToPainted(benchmark::State& timer) { pressToPainted(timer, "undo"); }
BENCHMARK(undoToPainted)->Apply(timeClicks)->ArgsProduct({{2000}, {0, 1}, {24, 240}});

}  // namespace
}  // namespace lonestar::test
