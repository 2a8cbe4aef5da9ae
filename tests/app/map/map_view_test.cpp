#include "app/screens/play_map/map_view.h"

#include <gmock/gmock.h>

#include <QTest>

#include "app/files/document.h"
#include "app/screens/play_map/map_choices.h"
#include "app/widgets/map/map_canvas.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/table/events.h"
#include "core/terrain/terrain.h"
#include "tests/support/app/backstage.h"
#include "tests/support/app/map_hand.h"

namespace lonestar {
namespace {

constexpr FigureId marshal = 0;
constexpr FigureId bandit = 1;
constexpr FigureId lurker = 2;
constexpr FigureId clerk = 3;

constexpr const char* depot = R"(
format = 1
title = "Depot"
[[terrain]]
kind = "high-wall"
outline = [[2, 8], [12, 8]]
[[side]]
name = "Law"
control = "human"
[[side.figure]]
name = "Marshal"
class = "heroes"
weapons = ["shotgun"]
at = [4, 12]
[[side]]
name = "Gang"
[[side.figure]]
name = "Bandit"
at = [12, 12]
held = true
[[side.figure]]
name = "Lurker"
at = [4, 4]
held = true
[[side]]
name = "Town"
control = "npc"
[[side.figure]]
name = "Clerk"
at = [4, 18]
held = true
)";

MATCHER_P(IsAt, spot, "") { return distance(arg, spot) < 0.02; }

class MapInPlay : public testing::Test {
protected:
    test::MapHand start(bool onMap = true) {
        view.emplace(document.emplace(setupFor(readScenario(depot, "depot")), 7, OwnDice::None, onMap));
        view->resize(800, 600);
        view->show();
        view->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&*view));
        while (game().question()->kind != "action") answerPreset();
        return test::MapHand(*view);
    }
    void answerPreset() { document->apply(document->view().question()->preset); }
    const Game& game() const { return document->game(); }
    Point at(FigureId figure) const { return game().state()[figure].at; }
    int points() const { return game().question()->points; }
    Answer lastAnswer() const { return game().undoable()->answer; }
    const Option& option(const char* verb) const {
        return *std::ranges::find(game().question()->options, verb, &Option::verb);
    }

    std::optional<Document> document;
    std::optional<MapView> view;
};

TEST_F(MapInPlay, ADragMovesThePlayersFigureForWhatThePreviewSaid) {
    const test::MapHand hand = start();
    const int before = points();
    const double pace = option("move").pace;
    const Point goal{4 + 1.5 * pace, 12};
    EXPECT_THAT(MapChoices(document->view(), {}).preview(option("move"), goal).words.toStdString(),
                testing::EndsWith("2 of " + std::to_string(before) + " AP"));
    hand.drag(at(marshal), goal);
    EXPECT_THAT(at(marshal), IsAt(goal));
    EXPECT_EQ(game().undoable()->role, EntryRole::Answer);
    if (before > 2) {
        EXPECT_EQ(points(), before - 2);
    }
}

TEST_F(MapInPlay, AFigureDraggedTooFarStopsAtItsReach) {
    const test::MapHand hand = start();
    const double reach = points() * option("move").pace;
    hand.drag(at(marshal), {35, 22});
    EXPECT_NEAR(distance({4, 12}, at(marshal)), reach, 0.02);
}

TEST_F(MapInPlay, EscapeAndAStrayClickMoveNobody) {
    const test::MapHand hand = start();
    const Bookmark before = game().bookmark();
    hand.press(at(marshal));
    hand.pull({6, 14});
    hand.key(Qt::Key_Escape);
    hand.release({6, 14});
    hand.click({6, 14});
    EXPECT_EQ(game().bookmark(), before);
}

TEST_F(MapInPlay, AnOptionChosenInThePanelTakesTheNextClick) {
    const test::MapHand hand = start();
    view->choose(option("move"));
    hand.click({5, 13});
    EXPECT_THAT(at(marshal), IsAt(Point{5, 13}));
}

TEST_F(MapInPlay, AClickShootsAnEnemyInSightAndOnlySelectsAnyoneElse) {
    const test::MapHand hand = start();
    const Bookmark before = game().bookmark();
    for (const FigureId other : {lurker, clerk}) {
        hand.click(at(other));
        EXPECT_EQ(document->selected(), other);
    }
    EXPECT_EQ(game().bookmark(), before);
    hand.click(at(bandit));
    EXPECT_EQ(lastAnswer().verb, "shoot");
    EXPECT_EQ(lastAnswer().target(), bandit);
    EXPECT_EQ(lastAnswer().amount, 2);
}

TEST_F(MapInPlay, TheMenuOffersFewerShots) {
    const test::MapHand hand = start();
    ASSERT_TRUE(hand.pick(at(bandit), "× 1"));
    EXPECT_EQ(lastAnswer().amount, 1);
}

TEST_F(MapInPlay, ShiftClicksGatherTheTargetsOfAShotgun) {
    const test::MapHand hand = start();
    hand.drag(at(lurker), {12, 13.5});
    hand.click(at(bandit), Qt::ShiftModifier);
    hand.click(at(lurker));
    EXPECT_THAT(lastAnswer().targets, testing::ElementsAre(bandit, lurker));
}

TEST_F(MapInPlay, OtherDragsAreCorrectionsThatKeepBasesApart) {
    const test::MapHand hand = start();
    const int before = points();
    hand.drag(at(marshal), {30, 20}, Qt::ControlModifier);
    EXPECT_THAT(at(marshal), IsAt(Point{30, 20}));
    hand.drag(at(bandit), {30, 20});
    EXPECT_THAT(distance(at(bandit), at(marshal)), testing::AllOf(testing::Ge(0.8), testing::Lt(1.2)));
    EXPECT_EQ(points(), before);
    document->apply(Undo{});
    EXPECT_THAT(at(bandit), IsAt(Point{12, 12}));
}

TEST_F(MapInPlay, TheKeyboardMovesCorrectsAndShoots) {
    const test::MapHand hand = start();
    for (const Qt::Key key : {Qt::Key_N, Qt::Key_Right, Qt::Key_Space}) hand.key(key);
    EXPECT_THAT(at(marshal), IsAt(Point{5, 12}));
    for (const Qt::Key key : {Qt::Key_N, Qt::Key_G, Qt::Key_Down, Qt::Key_Down, Qt::Key_G}) hand.key(key);
    EXPECT_THAT(at(clerk), IsAt(Point{4, 20}));
    hand.key(Qt::Key_Escape);
    for (const Qt::Key key : {Qt::Key_N, Qt::Key_N}) hand.key(key);
    EXPECT_THAT(hand.canvas().accessibleDescription().toStdString(), testing::HasSubstr("Bandit"));
    hand.key(Qt::Key_Space);
    EXPECT_EQ(lastAnswer().target(), bandit);
}

TEST_F(MapInPlay, TheRulerAndTheViewChangeNothing) {
    const test::MapHand hand = start();
    const Bookmark before = game().bookmark();
    const QPointF fitted = hand.canvas().viewOf({30, 20});
    hand.key(Qt::Key_Plus);
    const QPointF zoomed = hand.canvas().viewOf({30, 20});
    hand.drag({20, 14}, {18, 13});
    EXPECT_LT(hand.canvas().viewOf({30, 20}).x(), zoomed.x());
    hand.key(Qt::Key_0);
    EXPECT_EQ(hand.canvas().viewOf({30, 20}), fitted);
    hand.key(Qt::Key_R);
    hand.drag(at(marshal), at(bandit));
    hand.click(at(bandit));
    EXPECT_EQ(game().bookmark(), before);
}

TEST_F(MapInPlay, EstimatesAreSettledAndConfirmedAsOneClick) {
    const test::MapHand hand = start(false);
    test::backstage(*document, [](Game& game) {
        game.correct([](State& state) {
            state[bandit].at = state[lurker].at = {50, 12};
            state[clerk].at = {6, 8};
        });
    });
    const State before = game().state();
    view->setWanted(true);
    EXPECT_TRUE(view->wanted());
    hand.drag(at(marshal), {20, 20});
    EXPECT_EQ(game().state(), before);

    ASSERT_TRUE(test::clickButtonStarting(*view, "Confirm positions"));
    EXPECT_TRUE(game().state().onMap);
    EXPECT_THAT(at(marshal), IsAt(Point{20, 20}));
    EXPECT_GE(distance(at(bandit), at(lurker)), 0.8);
    for (const FigureId figure : {bandit, lurker, clerk}) EXPECT_TRUE(game().terrain().canStand(at(figure)));

    document->apply(Undo{});
    EXPECT_EQ(game().state(), before);
    EXPECT_FALSE(view->wanted());
}

TEST_F(MapInPlay, TheMapGoesOffAndOnOnlyBetweenTurns) {
    const test::MapHand hand = start();
    hand.drag(at(marshal), {5, 13});
    view->setWanted(false);
    EXPECT_TRUE(view->wanted());
    answerPreset();
    view->setWanted(false);
    EXPECT_FALSE(view->wanted());
    EXPECT_FALSE(game().state().onMap);

    document->apply(Answer{.verb = "spend", .amount = 1});
    view->setWanted(true);
    EXPECT_FALSE(test::clickButtonStarting(*view, "Confirm positions"));
    answerPreset();
    hand.key(Qt::Key_Return);
    EXPECT_TRUE(game().state().onMap);
}

TEST_F(MapInPlay, AModelThatIsPickedByAClickRollsTheDiceInTheForm) {
    for (const int dice : {1, 2}) {
        view.reset();
        view.emplace(document.emplace(loadScenario("shako-picket"), 7, OwnDice::None, true));
        view->resize(800, 600);
        view->show();
        while (game().question()->kind != "activate") answerPreset();
        view->setAmount(dice);
        test::MapHand(*view).click(at(game().question()->figure));
        EXPECT_EQ(game().undoable()->answer.verb, "activate");
        EXPECT_EQ(game().undoable()->answer.amount, dice);
    }
}

}  // namespace
}  // namespace lonestar
