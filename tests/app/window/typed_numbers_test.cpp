#include <gmock/gmock.h>

#include <QTest>

#include "core/storage/rule_tables.h"
#include "tests/support/app/played_window.h"

// A typed number is taken whole or refused. It is never cut down to one that fits.
namespace lonestar::test {
namespace {

class TypedNumbers : public testing::Test, public PlayedWindow {
protected:
    void startAtTheDeputysTurn(double apart, OwnDice dice = OwnDice::None) {
        Scenario scenario = *streetFight(1)->scenario;
        scenario.table.size = {60, 24};
        scenario.sides[1].figures[0].at = Point{10 + apart, 1};
        start(setupFor(scenario), 1, dice);
        document().apply(ActNext{0});
    }
    int clicks() const { return game().bookmark().click; }
};

TEST_F(TypedNumbers, ARangeBeyondTheWeaponIsRefused) {
    startAtTheDeputysTurn(16);
    const int before = clicks();
    type("134");
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), before);
    EXPECT_TRUE(text().contains("Out of range: it reaches 24″"));
    type("23");
    press(Qt::Key_Enter);
    EXPECT_EQ(game().undoable()->answer.distance, 23);
}

TEST_F(TypedNumbers, AnEstimateBeyondTheWeaponIsNotFiredAtItsReach) {
    startAtTheDeputysTurn(34);
    const int before = clicks();
    type("1");
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), before);
    EXPECT_EQ(game().state().range(0, 1), 34);
}

TEST_F(TypedNumbers, AFaceThatTheDieLacksIsRefused) {
    startAtTheDeputysTurn(16, OwnDice::All);
    ASSERT_EQ(game().question()->options.front().most, 20);
    const int before = clicks();
    type("25");
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), before);
    type("15");
    press(Qt::Key_Enter);
    EXPECT_EQ(game().undoable()->answer.amount, 15);
}

TEST_F(TypedNumbers, ADigitBeginsTheRangeWhenTheFormStandsAtSeesNobody) {
    start(streetFight(1, false));
    click("Sees nobody");
    type("21");
    press(Qt::Key_Enter);
    EXPECT_EQ(game().undoable()->answer.distance, 21);
}

TEST_F(TypedNumbers, AMeleeSaysHowFarOffItsTargetIs) {
    startAtTheDeputysTurn(16);
    type("5");
    EXPECT_TRUE(text().contains("Bandit is about 16″ away."));
}

TEST_F(TypedNumbers, ARangeThatCannotBeReadIsRefused) {
    start(streetFight(1, false));
    type("//");
    for (const char key : std::string("71/2")) QTest::keyClick(window.windowHandle(), key);
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), 0);
    EXPECT_TRUE(text().contains("“71/2” cannot be read"));
    type("9");
    press(Qt::Key_Enter);
    EXPECT_EQ(game().undoable()->answer.distance, 9);
}

TEST_F(TypedNumbers, TheBarOfAFractionUndoesNothing) {
    start(streetFight(3, false));
    while (game().bookmark().click == 0 || game().question()->kind != "range") click("confirm");
    const int before = game().bookmark().click;
    for (const char key : std::string("7-1/2")) QTest::keyClick(window.windowHandle(), key);
    press(Qt::Key_Return, {});
    EXPECT_EQ(game().bookmark().click, before + 1);
    EXPECT_EQ(game().undoable()->answer.distance, 7.5);
}

}  // namespace
}  // namespace lonestar::test
