#include <benchmark/benchmark.h>

#include <QApplication>

#include "app/drawing/map/map_shapes.h"
#include "app/drawing/map/piece_shapes.h"
#include "app/files/document.h"
#include "app/screens/map_editor/map_editor.h"
#include "app/screens/play_map/map_view.h"
#include "app/widgets/map/map_canvas.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/map_hand.h"

namespace lonestar {
namespace {

constexpr Point crowdedMiddle{62.5, 39.5};

/// 500 pieces on a table of 125 by 80 inches, with twenty figures.
Scenario crowdedMap() {
    using enum TerrainKind;
    constexpr std::array kinds{Building, Woods, Wall, Cover, Fence, Rough, Impassable};
    Scenario scenario{.title = "Crowded",
                      .table = {.size = {125, 80}},
                      .sides = {{.name = "Law", .control = Control::Human}, {.name = "Gang"}}};
    for (int row = 0; row < 20; ++row) {
        for (int column = 0; column < 25; ++column) {
            const TerrainKind kind = kinds.at(scenario.terrain.size() % kinds.size());
            const Point corner{column * 5.0 + 1, row * 4.0 + 0.5};
            scenario.terrain.push_back({.kind = kind, .outline = draggedOutline(kind, corner, corner + Point{3, 2.2})});
        }
    }
    scenario.sides[0].figures = {{.name = "Marshal", .class_ = "heroes", .weapons = {"rifle"}, .at = crowdedMiddle}};
    scenario.sides[1].figures.assign(19, {.name = "Bandit", .held = true});
    return scenario;
}

void showMapWidget(QWidget& widget) {
    widget.resize(1250, 640);
    widget.show();
    QApplication::processEvents();
}

void dragRoundAndRound(benchmark::State& timer, QWidget& widget, Point from) {
    const test::MapHand hand(widget);
    hand.press(from);
    double angle = 0;
    for ([[maybe_unused]] auto frame : timer) {
        hand.pull(from + unitAt(angle += 0.1) * 10);
        hand.canvas().viewport()->repaint();
    }
}

void playToTheMarshal(Document& document) {
    while (document.game().question()->kind != "action") {
        document.apply(document.view().question()->preset);
    }
}

/// One frame: the pointer moves, the referee previews the path, and the view is painted.
void mapDragFigureAmong500(benchmark::State& timer) {
    Document document(setupFor(crowdedMap()), 7, OwnDice::None, true);
    MapView view(document);
    playToTheMarshal(document);
    showMapWidget(view);
    dragRoundAndRound(timer, view, crowdedMiddle);
}
BENCHMARK(mapDragFigureAmong500)->Unit(benchmark::kMillisecond);

void mapDragPieceAmong500(benchmark::State& timer) {
    MapEditor editor;
    const Scenario scenario = crowdedMap();
    editor.setScenario(scenario);
    showMapWidget(editor);
    dragRoundAndRound(timer, editor, PieceFrame(scenario.terrain[211]).centre());
}
BENCHMARK(mapDragPieceAmong500)->Unit(benchmark::kMillisecond);

/// What follows each click: the reach, the sight and the tokens are worked out and painted again.
void mapRefreshAmong500(benchmark::State& timer) {
    Document document(setupFor(crowdedMap()), 7, OwnDice::None, true);
    MapView view(document);
    playToTheMarshal(document);
    showMapWidget(view);
    const test::MapHand hand(view);
    for ([[maybe_unused]] auto click : timer) {
        Q_EMIT document.changed();
        hand.canvas().viewport()->repaint();
    }
}
BENCHMARK(mapRefreshAmong500)->Unit(benchmark::kMillisecond);

void mapZoomAmong500(benchmark::State& timer) {
    MapEditor editor;
    editor.setScenario(crowdedMap());
    showMapWidget(editor);
    const test::MapHand hand(editor);
    double factor = 1.2;
    for ([[maybe_unused]] auto step : timer) {
        hand.canvas().zoomBy(std::exchange(factor, 1 / factor));
        hand.canvas().viewport()->repaint();
    }
}
BENCHMARK(mapZoomAmong500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar
