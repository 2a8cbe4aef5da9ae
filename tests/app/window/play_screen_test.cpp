#include <gmock/gmock.h>

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QTest>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/screens/play/log_view.h"
#include "app/screens/play/order_view.h"
#include "app/screens/play/roster_view.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/backstage.h"
#include "tests/support/app/table_hand.h"

namespace lonestar::test {
namespace {

class PlayScreen : public testing::Test, public PlayedWindow {
protected:
    void TearDown() override {
        Preferences::instance().setCentimetres(false);
        Preferences::instance().setHideUndrawnCards(false);
    }

    int clicks() const { return game().bookmark().click; }
    Answer lastAnswer() const { return game().undoable()->answer; }
    const std::vector<RosterRow>& rows() const { return window.findChild<RosterView*>()->roster().rows(); }
    QString label(FigureId figure) const { return QString::fromStdString(game().setup()[figure].label); }
    void choose(const QString& menuItem) {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text() == menuItem) return action->trigger();
        }
        FAIL() << menuItem.toStdString();
    }
};

TEST_F(PlayScreen, ADoublePressOrAHeldKeyResolvesOneTurn) {
    start(streetFight(3, false));
    QApplication::setDoubleClickInterval(60000);
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), 0) << "The second press of the Enter that started the game";
    type("20");
    press(Qt::Key_Enter);
    press(Qt::Key_Enter);
    click("confirm");
    EXPECT_EQ(clicks(), 1);

    // Typing shows that the player has read the new question.
    type("9");
    press(Qt::Key_Enter);
    EXPECT_EQ(clicks(), 2);

    QApplication::setDoubleClickInterval(0);
    QKeyEvent held(QEvent::KeyPress, Qt::Key_Enter, {}, "\r", true);
    QApplication::sendEvent(window.focusWidget(), &held);
    EXPECT_EQ(clicks(), 2);
}

TEST_F(PlayScreen, ThePlayerCanCallTheGameAndTakeThatBack) {
    start(streetFight(2, false));
    choose("Victory for Gang");
    EXPECT_EQ(game().state().outcome->winners, SideSet().set(1));
    EXPECT_NE(button("Battle report"), nullptr);
    click("Undo: ending the game");
    EXPECT_TRUE(game().question());
}

TEST_F(PlayScreen, ATypedRangeSurvivesChoosingTheTargetAndACorrection) {
    start(streetFight(3, false));
    const FigureId target = game().question()->options.front().targets.back();
    type("11.5");
    TableHand(*this).clickName(label(target));
    document().apply(SetField{target, "cover", "wall"});
    press(Qt::Key_Enter);
    EXPECT_EQ(lastAnswer().distance, 11.5);
    EXPECT_EQ(lastAnswer().targets, FigureList{target});
}

TEST_F(PlayScreen, EnterPressesTheButtonThatTabReached) {
    start(streetFight(2, false));
    for (int tabs = 0; tabs < 60 && !button("Sees nobody")->hasFocus(); ++tabs) press(Qt::Key_Tab, {});
    press(Qt::Key_Return, {});
    EXPECT_EQ(lastAnswer().verb, "nobody");
}

TEST_F(PlayScreen, ATieNamesSeveralEnemies) {
    start(streetFight(2, false));
    const Question question = *game().question();
    const FigureList& enemies = question.options.front().targets;
    click("Tie");
    TableHand(*this).clickName(label(enemies[enemies[0] == question.preset.target()]));
    click("confirm");
    EXPECT_THAT(lastAnswer().targets, testing::UnorderedElementsAreArray(enemies));
}

TEST_F(PlayScreen, CentimetresAreTypedAndShown) {
    start(streetFight(1, false));
    Preferences::instance().setCentimetres(true);
    type("30");
    press(Qt::Key_Enter);
    EXPECT_EQ(lastAnswer().distance, 12);
    EXPECT_TRUE(text().contains("30 cm"));
    EXPECT_FALSE(text().contains("″"));
}

TEST_F(PlayScreen, UndoAndRedoKeysWorkWhileTypingARange) {
    start(streetFight(3, false));
    press(Qt::Key_Enter);
    const QString order = window.findChild<OrderView*>()->toPlainText();
    type("5");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(clicks(), 0);
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(window.findChild<OrderView*>()->toPlainText(), order);
}

TEST_F(PlayScreen, TheResolveButtonStaysUnderThePointer) {
    start(streetFight(4, false));
    const QPoint pointer = button("confirm")->mapTo(&window, button("confirm")->rect().center());
    for (int turn = 0; turn < 12 && game().question(); ++turn) {
        EXPECT_EQ(window.childAt(pointer), button("confirm"));
        click("confirm");
    }
}

TEST_F(PlayScreen, TheLogAfterUndoAndRedoIsTheOneThatWouldBeWrittenAfresh) {
    start(streetFight(6, false));
    for (const char step : std::string("cccccccccccccccuuucccuurcuuuuuuuuuuuuurrc")) {
        click(step == 'c' ? "confirm" : step == 'u' ? "undo" : "redo");
        ASSERT_EQ(window.findChild<LogView*>()->toPlainText(), LogView(document().view()).toPlainText());
    }
    EXPECT_GT(window.findChild<LogView*>()->blockCount(), 2);
}

TEST_F(PlayScreen, UndoStaysUnderThePointerWhileItsLabelChanges) {
    start(streetFight(2, false));
    click("confirm");
    const QRect first = button("undo")->geometry();
    click("undo");
    EXPECT_EQ(button("undo")->geometry(), first);
}

TEST_F(PlayScreen, ScrollingUpLoadsTheWholeLog) {
    start(streetFight(30));
    test::backstage(document(), [](Game& game) {
        while (game.state().round < 3) game.answer(Answer(game.question()->preset));
    });
    auto* log = window.findChild<LogView*>();
    const QString end = log->toPlainText();
    EXPECT_FALSE(end.contains("Round 1"));
    for (int reach = 0; reach < 3; ++reach) {
        log->verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
        QApplication::processEvents();
    }
    EXPECT_TRUE(log->toPlainText().contains("Round 1"));
    EXPECT_TRUE(log->toPlainText().endsWith(end.right(200)));
}

TEST_F(PlayScreen, HiddenCardsGiveAwayNeitherFaceNorOrder) {
    start(streetFight(4, false));
    click("confirm");
    Preferences::instance().setHideUndrawnCards(true);
    std::vector<FigureId> undrawn;
    for (const RosterRow& row : rows()) {
        const bool drawn = row.acting || row.out || game().state()[row.figure].acted;
        EXPECT_EQ(row.card != none, drawn);
        if (!drawn) undrawn.push_back(row.figure);
    }
    EXPECT_GE(undrawn.size(), 5U);
    EXPECT_TRUE(std::ranges::is_sorted(undrawn));
}

TEST_F(PlayScreen, TheActingFigureStaysInViewAmongTwentyFour) {
    start(streetFight(12, false));
    while (game().state().round == 1) {
        ASSERT_EQ(button("resolve")->visibleRegion().boundingRect(), button("resolve")->rect());
        click("resolve");
    }
}

TEST_F(PlayScreen, AFigureIsAddedReorderedRemovedAndRevived) {
    start(streetFight(2, false));
    click("Add");
    QTest::keyClicks(window.focusWidget(), "<b>Doc & Kate 7");
    press(Qt::Key_Return, {});
    ASSERT_EQ(rows().back().name, "<b>Doc & Kate 7");
    EXPECT_EQ(clicks(), 1);

    const FigureId added = rows().back().figure;
    press(Qt::Key_Up, Qt::AltModifier);
    EXPECT_EQ(rows()[3].figure, added);
    choose("Act next");
    EXPECT_EQ(game().actor(), added);
    EXPECT_TRUE(text().contains("<b>Doc & Kate 7"));

    document().apply(SetField{added, "wounds", 3});
    EXPECT_EQ(game().state()[added].status, Status::Dead);
    choose("Revive, unhurt");
    EXPECT_TRUE(game().state()[added].active());
    choose("Remove from the game");
    EXPECT_EQ(rows().size(), 4U);
}

TEST_F(PlayScreen, TheDiceChangeHandsInMidGame) {
    start(streetFight(2, false));
    choose("I roll every die");
    click("confirm");
    ASSERT_EQ(game().question()->kind, "roll");
    click("5");
    EXPECT_EQ(lastAnswer().amount, 5);
}

TEST_F(PlayScreen, PlayUntilMyTurnStopsThere) {
    start(streetFight(2), 1, OwnDice::None, true);
    while (game().question()->kind != "proceed") click("confirm");
    const int before = clicks();
    click("autoPlay");
    EXPECT_TRUE(QTest::qWaitFor([&] { return button("autoPlay") == nullptr; }, 20000));
    EXPECT_GT(clicks(), before);
    EXPECT_TRUE(!game().question() || game().state()[game().actor()].control == Control::Human);
}

TEST_F(PlayScreen, AHintIsShownOnce) {
    QSettings().remove("hints");
    start(streetFight(2, false));
    EXPECT_TRUE(text().contains("the strip of its nearest enemy"));
    start(streetFight(2, false));
    EXPECT_FALSE(text().contains("the strip of its nearest enemy"));
}

}  // namespace
}  // namespace lonestar::test
