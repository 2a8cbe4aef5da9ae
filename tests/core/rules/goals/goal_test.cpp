#include "core/rules/goals/goal.h"

#include <gtest/gtest.h>

#include "core/rules/play_step.h"
#include "core/rules/special/compiled.h"
#include "tests/core/rules/goals/missions.h"

namespace lonestar::test {
namespace {

using goals::Goal;
using goals::Purpose;

enum Spot { Well, Mill, Boat };

/// A mission at the start of its first round.
struct Board {
    explicit Board(const std::string& more) : setup(mission(more)), table(*setup, state, *setup->terrain) {
        table.beginGame(setup->start, 1, 0);
        playStep(table);
    }

    bool hasGoal(FigureId figure) { return goals::goalOf(table, figure).has_value(); }
    Goal goal(FigureId figure) {
        const std::optional<Goal> found = goals::goalOf(table, figure);
        if (!found) throw std::logic_error("It has no goal.");
        return *found;
    }
    /// Puts the figure there, and lets the special rules see it.
    void put(FigureId figure, Point spot) {
        state[figure].at = spot;
        closeStep(table);
    }

    SetupPtr setup;
    State state;
    SimulationTable table;
};

TEST(Goals, APlainFightHasNone) {
    Board board(winIf(R"({ is = "out", who = "Gang", all = true })") + goldAtTheWell + tieAfter(9));
    EXPECT_FALSE(goals::hasGoals(*board.setup, board.state, 0));
    EXPECT_FALSE(board.hasGoal(Ann));
    EXPECT_FALSE(Board("").hasGoal(Ann));
}

TEST(Goals, AVictorysPlaceIsGoneToAndThenHeld) {
    Board board(winIf(at("Us", "well"), R"(when = "round-end")"));
    const State before = board.state;
    const Goal goal = board.goal(Ann);
    EXPECT_EQ(board.state, before);
    EXPECT_EQ(goal.place, Well);
    EXPECT_LE(distance(goal.at, {14, 4}), 2);
    EXPECT_NEAR(goal.inches, distance({4, 6}, goal.at), 0.01);
    EXPECT_TRUE(goal.wins);
    board.put(Ann, {13, 4});
    EXPECT_EQ(board.goal(Ann).inches, 0);
    EXPECT_FALSE(goals::hasGoals(*board.setup, board.state, 1));
}

TEST(Goals, TwoPlacesAreSharedOut) {
    Board board(winIf(at("Us", "well") + ',' + at("Us", "mill")));
    board.put(Cal, {4, 8});
    board.put(Bob, {4, 9});
    EXPECT_EQ(board.goal(Ann).place, Well);
    EXPECT_EQ(board.goal(Bob).place, Mill);
    EXPECT_EQ(board.goal(Cal).place, Well);
}

TEST(Goals, TheLootIsFetchedThenCarriedOffUnderEscort) {
    Board board(goldAtTheWell + winByGettingGoldAway);
    EXPECT_EQ(board.goal(Cal).place, Well);
    EXPECT_FALSE(board.goal(Cal).wins);
    board.put(Bob, {14, 4});
    const Goal away = board.goal(Bob);
    EXPECT_EQ(away.why, Purpose::Escape);
    EXPECT_TRUE(away.leaves);
    EXPECT_NEAR(away.inches, 4, 0.3);
    EXPECT_FALSE(goals::leaveIfDue(board.table, Bob, away));
    EXPECT_EQ(board.goal(Cal).why, Purpose::Escort);
    EXPECT_EQ(board.goal(Cal).other, Bob);
}

TEST(Goals, TheScenariosOwnWayOutIsTaken) {
    const std::string boat = rule("Boat", R"({ is = "happened", rule = "Dig" },)" + at("Us", "boat"),
                                  R"({ do = "withdraw" })", R"(repeat = "each-figure")");
    Board board(goldAtTheWell + boat + winByGettingGoldAway);
    board.put(Ann, {14, 4});
    EXPECT_EQ(board.goal(Ann).place, Boat);
    EXPECT_FALSE(board.goal(Ann).leaves);
}

TEST(Goals, AWayOutThatTakesARollIsWaitedAt) {
    Board board(rule("Ferry", at("Us", "boat") + R"(, { is = "roll", dice = "d6", least = 6 })",
                     R"({ do = "withdraw" })", R"(when = "round-end")") +
                winIf(R"({ is = "fled", who = "Us" })"));
    EXPECT_EQ(board.goal(Cal).place, Boat);
}

TEST(Goals, DroppedLootIsPickedUpIfARuleAllowsIt) {
    for (const bool allowed : {true, false}) {
        std::string rules = goldAtTheWell;
        if (allowed) rules += goldCanBePickedUp;
        Board board(rules + winByGettingGoldAway);
        board.put(Ann, {14, 4});
        board.table.putOut(Ann, Status::Dead);
        ASSERT_EQ(board.hasGoal(Bob), allowed);
        if (!allowed) continue;
        EXPECT_EQ(board.goal(Bob).other, Ann);
        board.put(Bob, board.goal(Bob).at);
        EXPECT_EQ(board.goal(Bob).why, Purpose::Escape);
    }
}

TEST(Goals, AnEnemyIsHuntedForWhatHeCarriesOrForHimself) {
    const std::string given = rule("His", "", R"({ do = "give", who = "Thug", item = "gold" })", R"(when = "setup")");
    Board theft(given + goldCanBePickedUp + winByGettingGoldAway);
    EXPECT_EQ(theft.goal(Ann).why, Purpose::Hunt);
    EXPECT_EQ(theft.goal(Ann).other, Thug);
    EXPECT_EQ(Board(winIf(R"({ is = "dead", who = "Boss" })")).goal(Cal).other, Boss);
}

TEST(Goals, APrisonerIsFreedBeforeHeIsSeenOff) {
    Board board(rule("Caught", "", R"({ do = "hold", who = "Cal" })", R"(when = "setup")") +
                rule("Key", at("Us", "mill"), R"({ do = "trigger", rule = "Door" })") +
                rule("Door", "", R"({ do = "release", who = "Cal" })", R"(when = "triggered")") +
                winIf(R"({ is = "fled", who = "Cal" })"));
    EXPECT_EQ(board.goal(Bob).place, Mill);
    board.put(Bob, {14, 20});
    EXPECT_EQ(board.goal(Cal).why, Purpose::Escape);
    EXPECT_EQ(board.goal(Bob).other, Cal);
}

TEST(Goals, NearnessIsBroughtAboutFromOurEnd) {
    Board board(winIf(R"({ is = "within", who = "Boss", inches = 3, of = "Us" })"));
    EXPECT_EQ(board.goal(Ann).why, Purpose::Approach);
    EXPECT_LE(distance(board.goal(Ann).at, {37, 3}), 3);
}

TEST(Goals, ItStandsClearOfAFuseAndThenGoesBack) {
    Board board(rule("Fuse", at("Us", "well"), R"({ do = "trigger", rule = "Blast" })", R"(wait = "1")") +
                rule("Blast", at("everybody", "well"), R"({ do = "kill" })", R"(when = "triggered")") +
                winIf(R"({ is = "happened", rule = "Fuse" },)" + at("Us", "well")));
    board.put(Ann, {14, 4});
    EXPECT_EQ(board.goal(Ann).why, Purpose::KeepClear);
    EXPECT_GT(distance(board.goal(Ann).at, {14, 4}), 2);
    EXPECT_EQ(board.goal(Bob).inches, 0);
    while (!board.state.outcome && board.state.round < 12) playStep(board.table);
    EXPECT_EQ(board.state.outcome, (Outcome{Grade::Win, 0b01, 0}));
    EXPECT_TRUE(board.state[Ann].active());
}

TEST(Goals, ARuleThatEndsTheGameIsAVictory) {
    EXPECT_EQ(Board(rule("Bell", at("Us", "mill"), R"({ do = "end", grade = "win" })")).goal(Ann).place, Mill);
}

TEST(Goals, AVictoryThatIsGoneIsNotPursued) {
    Board board(winIf(at("Us", "well") + R"(, { is = "dead", who = "Us", most = 0 })") +
                winIf(at("Us", "mill") + R"(, { is = "round", most = 4 })", R"(grade = "marginal-win")"));
    EXPECT_EQ(board.goal(Cal).place, Well);
    board.table.putOut(Ann, Status::Dead);
    EXPECT_EQ(board.goal(Cal).place, Mill);
    board.state.round = 5;
    EXPECT_FALSE(board.hasGoal(Cal));
}

TEST(Goals, ItRunsForAMarginalWinOnlyWhenTheFightGoesBadly) {
    Board board(winIf(R"({ is = "out", who = "Gang", all = true })") +
                winIf(R"({ is = "fled", who = "Us" })", R"(grade = "marginal-win")"));
    EXPECT_FALSE(board.hasGoal(Cal));
    board.table.putOut(Ann, Status::Dead);
    board.table.putOut(Bob, Status::Dead);
    EXPECT_TRUE(board.goal(Cal).leaves);
}

TEST(Goals, WhatOnlyThePlayerCanSayIsNotCountedOn) {
    EXPECT_FALSE(Board(winIf(at("Us", "well") + R"(, { is = "declared", text = "has drunk" })")).hasGoal(Ann));
}

TEST(Goals, RulesThatWaitForEachOtherLeadNowhere) {
    const std::string say = R"({ do = "say", text = "Now." })";
    Board board(rule("Hen", R"({ is = "happened", rule = "Egg" },)" + at("Us", "well"), say) +
                rule("Egg", R"({ is = "happened", rule = "Hen" })", say) +
                winIf(R"({ is = "happened", rule = "Hen" })"));
    EXPECT_FALSE(board.hasGoal(Ann));
}

TEST(Goals, ItFightsFirstUnlessVictoryIsNearOrTimeIsShort) {
    Board board(winIf(at("Us", "well")) + tieAfter(12));
    EXPECT_TRUE(goals::pressesOn(board.state, board.goal(Ann), Boss));
    board.put(Ann, {39, 23});
    EXPECT_FALSE(goals::pressesOn(board.state, board.goal(Ann), Boss));
    EXPECT_TRUE(goals::pressesOn(board.state, board.goal(Ann), nobody));
    board.state.round = board.state.lastWoundRound = 9;
    EXPECT_TRUE(goals::pressesOn(board.state, board.goal(Ann), Boss));
}

}  // namespace
}  // namespace lonestar::test
