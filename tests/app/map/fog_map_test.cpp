#include <gmock/gmock.h>

#include <QApplication>

#include "app/files/document.h"
#include "app/widgets/map/map_canvas.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/map_hand.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {
namespace {

using testing::HasSubstr;

/// A wall hides the table's eastern half from Ann, who comes on from the west.
Scenario walledOff() {
    return {.title = "Wall",
            .terrain = {{.kind = TerrainKind::HighWall, .outline = {{18, 0}, {18, 22}}}},
            .sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Ann"}}},
                      {.name = "Gang", .figures = {{.name = "Red", .at = Point{30, 12}, .held = true}}}},
            .surprises = {.deployment = true, .fog = true}};
}

TEST(FogOnTheMap, ADragSetsAFigureOutWithinItsZoneAndEnterEndsTheStep) {
    PlayedWindow played;
    played.start(setupFor(walledOff()), 1, OwnDice::None, true);
    EXPECT_THAT(played.text().toStdString(), HasSubstr("Ann may start anywhere within 6″ of the west edge."));
    MapHand(played.window).drag({1, 12}, {15, 5});
    EXPECT_NEAR(distance(played.game().state()[0].at, {6, 5}), 0, 0.1);
    played.press(Qt::Key_Enter);
    EXPECT_EQ(played.game().state().round, 1);
}

TEST(FogOnTheMap, ShadesTheGroundThatNobodySees) {
    const auto lightnessAt = [](bool fog, double share) {
        Scenario scenario = walledOff();
        scenario.surprises = {.fog = fog};
        PlayedWindow played;
        played.start(setupFor(scenario), 1, OwnDice::None, true);
        QApplication::processEvents();
        const QImage map = MapHand(played.window).canvas().grab().toImage();
        return map.pixelColor(qRound(map.width() * share), map.height() * 2 / 5).lightness();
    };
    EXPECT_EQ(lightnessAt(true, 0.4), lightnessAt(false, 0.4));
    EXPECT_LT(lightnessAt(true, 0.7), lightnessAt(false, 0.7) - 20);
}

}  // namespace
}  // namespace lonestar::test
