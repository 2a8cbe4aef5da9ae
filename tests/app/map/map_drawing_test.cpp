#include <gmock/gmock.h>

#include <QBuffer>
#include <QPdfWriter>
#include <set>

#include "app/drawing/map/map_painter.h"
#include "app/drawing/map/reach.h"
#include "app/drawing/map/tokens.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

QImage inkMap(const Setup& setup, const State& state) {
    QImage image(600, 420, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintMap(painter, image.rect(), setup, state, {.look = MapLook::Ink});
    return image;
}

TEST(MapDrawing, EachStateOfAFigureShowsWithoutColour) {
    const SetupPtr setup = loadScenario("intruders");
    const std::vector<std::function<void(FigureState&)>> changes{
        [](FigureState&) {},
        [](FigureState& figure) { figure.down = true; },
        [](FigureState& figure) { figure.mounted = true; },
        [](FigureState& figure) { figure.aloft = true; },
        [](FigureState& figure) { figure.asleep = true; },
        [](FigureState& figure) { figure.wounds[1] = 1; },
        [](FigureState& figure) { figure.wounds[1] = 2; },
        [](FigureState& figure) { figure.side = 1; },
        [](FigureState& figure) { figure.card = 40; },
        [](FigureState& figure) { figure.status = Status::Dead; },
        [](FigureState& figure) { figure.status = Status::Incapacitated; },
        [](FigureState& figure) { figure.status = Status::Fled; }};
    std::set<QByteArray> pictures;
    for (const auto& change : changes) {
        State state = setup->start;
        state[0].at = {4, 10};  // In the farmhouse, which has a roof.
        change(state[0]);
        const QImage grey = inkMap(*setup, state).convertToFormat(QImage::Format_Grayscale8);
        pictures.emplace(reinterpret_cast<const char*>(grey.bits()), grey.sizeInBytes());
    }
    EXPECT_EQ(pictures.size(), changes.size());
}

TEST(MapDrawing, InkHasNoColourAndPaperGetsVectors) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        const SetupPtr setup = loadScenario(shipped.id);
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        {
            QPdfWriter writer(&pdf);
            QPainter painter(&writer);
            paintMap(painter, painter.viewport(), *setup, setup->start);
        }
        EXPECT_FALSE(pdf.data().contains("/Subtype /Image")) << shipped.id;
        EXPECT_TRUE(inkMap(*setup, setup->start).allGray()) << shipped.id;
    }
}

TEST(MapDrawing, InitialsKeepWholeLettersAndNumbers) {
    EXPECT_EQ(initialsOf(" Sgt.  Warren"), "SW");
    EXPECT_EQ(initialsOf("Bandit 12"), "B12");
    EXPECT_EQ(initialsOf("Zeke"), "Ze");
    EXPECT_EQ(initialsOf("🤠 Kid"), "🤠K");
    EXPECT_EQ(initialsOf(""), "");
}

TEST(MapReach, AgreesWithTheShortestPathsRoundCornersAndThroughADoor) {
    const Terrain terrain({36, 24}, {{.outline = {{14, 8}, {20, 8}, {20, 13}, {14, 13}}, .doors = {{16, 13}}},
                                     {.kind = TerrainKind::Fence, .outline = {{8, 10}, {8, 16}}}});
    constexpr Point start{11, 12};
    constexpr double allowance = 12;
    const std::vector<Path> fans = reachFrom(terrain, start, allowance, Gait::Foot);
    int missed = 0;
    int reached = 0;
    for (int square = 0; square < 36 * 24; ++square) {
        const std::div_t place = std::div(square, 36);
        const Point goal{place.rem + 0.5, place.quot + 0.5};
        const double way = terrain.path(start, goal).value().length;
        const bool shown = std::ranges::any_of(
            fans, [&](const Path& fan) { return polygonOf(fan).containsPoint(toQt(goal), Qt::OddEvenFill); });
        EXPECT_FALSE(shown && way > allowance + 0.01) << goal.x << ", " << goal.y;
        missed += !shown && way < allowance - 1.5 ? 1 : 0;
        reached += shown ? 1 : 0;
    }
    EXPECT_EQ(missed, 0);
    EXPECT_GT(reached, 300);
}

}  // namespace
}  // namespace lonestar
