#include <gmock/gmock.h>

#include <QApplication>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/screens/play/order_panel.h"
#include "app/screens/play/order_view.h"
#include "app/screens/play/strip_board.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/backstage.h"
#include "tests/support/app/real_game.h"
#include "tests/support/app/table_hand.h"

namespace lonestar::test {
namespace {

class Strips : public testing::Test, public PlayedWindow {
protected:
    void TearDown() override { Preferences::instance().setCentimetres(false); }

    int clicks() const { return game().bookmark().click; }
    Answer lastAnswer() const { return game().undoable()->answer; }
    QString label(FigureId figure) const { return QString::fromStdString(game().setup()[figure].label); }
    const StripBoard& board() const { return *window.findChild<StripBoard*>("strips"); }

    void startAtOwnTurn(int leastPoints) {
        start(streetFight(3));
        backstage(document(), [&](Game& played) {
            while (played.question()->kind != "action" || played.question()->points < leastPoints)
                played.answer(played.question()->kind == "range" ? Answer{"nobody"} : played.question()->preset);
        });
        QApplication::processEvents();
    }

    TableHand hand{*this};
};

TEST(StripScales, AClickIsRoundedWithinItsBand) {
    const std::vector<double> lines{8, 11.99};
    EXPECT_EQ(snappedInBand(7.9, lines, {}), 8);
    EXPECT_EQ(snappedInBand(8.1, lines, {}), 8.5);
    EXPECT_EQ(snappedInBand(11.9, lines, {}), 11.5);
    EXPECT_EQ(snappedInBand(12.1, lines, {}), 12);
    for (const double top : {10.0, 30.0, 120.0}) {
        const StripScale scale(top);
        for (const double share : {0.0, 0.3, 0.9, 1.0})
            EXPECT_NEAR(scale.inchesAt(scale.shareOf(top * share)), top * share, 1e-9);
    }
}

TEST_F(Strips, OneClickSaysWhoAndHowFar) {
    start(streetFight(12, false));
    const FigureId last = std::ranges::max(game().question()->options.front().targets);
    ASSERT_EQ(board().strips().size(), 12U);
    hand.clickStrip(label(last), 20.5);
    EXPECT_EQ(hand.inputs(), 1) << "Twelve strips need no scrolling";
    EXPECT_EQ(lastAnswer(), (Answer{.verb = "enemy", .targets = {last}, .distance = 20.5}));
}

TEST_F(Strips, InCentimetresAClickGivesAWholeOne) {
    start(streetFight(2, false));
    Preferences::instance().setCentimetres(true);
    QApplication::processEvents();
    hand.clickStrip(board().strips()[0].label, 13.2);
    EXPECT_DOUBLE_EQ(lastAnswer().distance * 2.5, 33);
}

TEST_F(Strips, AnOrderIsAmendedFromWhatItWasJudgedOn) {
    start(streetFight(2, false));
    const QString first = board().strips()[0].label;
    const QString second = board().strips()[1].label;
    hand.clickStrip(second, 5);
    const State right = game().state();
    const QString order = window.findChild<OrderView*>()->toPlainText();
    click("undo");
    hand.clickStrip(first, 20);
    hand.clickJudged(first + " at 20″");
    hand.clickStrip(second, 5);
    EXPECT_EQ(clicks(), 1);
    EXPECT_TRUE(game().state() == right);
    EXPECT_EQ(window.findChild<OrderView*>()->toPlainText(), order);
}

TEST_F(Strips, AnAmendmentShowsEveryOrderThatItPlayedAgain) {
    Scenario scenario = skirmish("lone-shako", 1, false);
    for (double y = 8; FigureEntry & fusilier : scenario.sides[1].figures) fusilier.at = Point{30, y += 1};
    start(setupFor(scenario));
    const auto measuredEarlier = [&] {
        const std::vector<Judgement> all = game().judgements();
        return !all.empty() && all.front().question.kind == "range" && all.front().entry.click + 1 < clicks();
    };
    while (game().question() && !measuredEarlier()) document().apply(Resolve{game().question()->preset});
    ASSERT_TRUE(measuredEarlier());
    const QString orders = window.findChild<OrderPanel*>()->orders();
    const std::vector<Judgement> all = game().judgements();
    const auto second =
        std::find_if(all.begin() + 1, all.end(), [](const auto& each) { return each.question.kind == "range"; });
    ASSERT_NE(second, all.end());
    // The cover of a comrade, which no result depends on.
    document().apply(Amend{static_cast<int>(second - all.begin()), second->entry.answer, 9, Cover::Cover});
    document().apply(Amend{0, all.front().entry.answer});
    EXPECT_EQ(window.findChild<OrderPanel*>()->orders().count("Fusilier"), orders.count("Fusilier"));
}

TEST_F(Strips, MovingAndShootingTakeTwoClicksAndEndTheTurn) {
    startAtOwnTurn(3);
    const FigureId deputy = game().actor();
    const int before = clicks();
    const int spare = game().question()->points - 2;
    hand.clickCell("Move to a wall", QString("%1″").arg(2 * spare));
    EXPECT_EQ(game().state()[deputy].cover, Cover::Wall);
    hand.clickStrip("Bandit 2", 10);
    EXPECT_EQ(clicks(), before + 2);
    EXPECT_EQ(game().state()[deputy].ammo[0].loaded, 5);
    EXPECT_NE(game().actor(), deputy);
}

TEST_F(Strips, EnterDoesNotThrowAwayAnUnplayedTurn) {
    startAtOwnTurn(1);
    const FigureId deputy = game().actor();
    document().apply(SetField{deputy, "unarmed", true});
    const int before = clicks();
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), before);
    type("0");
    press(Qt::Key_Enter);
    EXPECT_NE(game().actor(), deputy);
}

TEST_F(Strips, YourShotOpensOnAnEnemyWhomTheSketchLeavesInSight) {
    startAtOwnTurn(2);
    const FigureId deputy = game().actor();
    const FigureId near = 3;
    const FigureId far = 4;
    for (const auto& [figure, at] : {std::pair(deputy, Point{10, 12}), {near, {18, 12}}, {far, {10, 1}}})
        document().apply(SketchFigure{figure, at});
    EXPECT_EQ(button("confirm")->text(), "At Bandit 1, 8″");
    document().apply(SketchBuilding{{13, 9}, {15, 15}});
    EXPECT_EQ(button("confirm")->text(), "At Bandit 2, 11″");
}

TEST_F(Strips, DraggingATokenChangesTheGuess) {
    start(streetFight(1, false));
    const Question question = *game().question();
    hand.drag(question.preset.target(), game().state()[question.figure].at + Point{0, 9});
    EXPECT_NEAR(game().question()->preset.distance, 9, 0.5);
    EXPECT_FALSE(text().contains("corrected")) << "A drag is no part of the story";
}

TEST_F(Strips, NoOrderIsOutOfViewWhenTheNextQuestionCanBeAnswered) {
    for (const char* id : {"shako-picket", "segments-showdown", "one-dog-town"}) {
        start(loadScenario(id));
        for (int turn = 0; turn < 40 && game().question(); ++turn) {
            const auto* orders = window.findChild<OrderView*>();
            if (button("Orders carried out") != nullptr) {
                const int before = clicks();
                const bool waits = game().question()->kind == "proceed";
                press(Qt::Key_Enter);
                ASSERT_EQ(clicks(), before + (waits ? 1 : 0));
                if (waits) continue;
            } else {
                ASSERT_GE(orders->height() + 6, orders->leastHeight()) << id << ", turn " << turn;
            }
            document().apply(Resolve{game().question()->preset});
            QApplication::processEvents();
        }
    }
}

class RealTable : public testing::TestWithParam<std::string> {};

TEST_P(RealTable, CanBeToldToTheWindow) {
    PlayedWindow window;
    Effort effort;
    playRealGame(window, skirmish(GetParam(), 3, false), 3, {.sketches = true}, effort);
    EXPECT_GT(effort.steps, 10);
    EXPECT_LE(effort.untrue * 20, effort.steps);
    EXPECT_EQ(effort.offeredAgain, effort.standing);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, RealTable,
                         testing::Values("bullets-and-boots", "own-rules", "segments", "barsoom", "lone-shako"));

}  // namespace
}  // namespace lonestar::test
