#include <gmock/gmock.h>

#include "core/rules/common/nearest.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/scripted_table.h"

// When the tape asks, and when it knows.
namespace lonestar::test {
namespace {

constexpr FigureId sheriff = 0;
constexpr FigureId bandit = 1;
constexpr FigureId rival = 2;
constexpr int theWell = 0;
constexpr const char* aWall = R"(terrain = [{ kind = "wall", outline = [[12, 2], [12, 6]] }])";

/// The sheriff is 20″ west of the bandit, and the well 18″ south of him. The rival is the enemy of both.
SetupPtr threeAtOdds(const std::string& more = {}) {
    return setupFor(readScenario("format = 1\n" + more + R"(
        place = [{ name = "the well", at = [25, 22], radius = 2 }]
        side = [{ name = "Law", control = "human", figure = [{ name = "Ann", at = [5, 4] }] },
                { name = "Gang", figure = [{ name = "Bo", at = [25, 4] }] },
                { name = "Rivals", figure = [{ name = "Cy", at = [5, 20] }] }])",
                                 "three.toml"));
}

Move closing(double inches) { return {.heading = Heading::Toward, .inches = inches, .other = sheriff, .stopAt = 1}; }

Move toTheWell(double inches) {
    return {
        .heading = Heading::ToPoint, .inches = inches, .point = {25, 22}, .stopAt = 1.5, .place = theWell, .within = 2};
}

std::vector<std::string> kindsAsked(const ScriptedTable& table) {
    std::vector<std::string> kinds;
    kinds.reserve(table.questions.size());
    for (const Question& question : table.questions) kinds.push_back(question.kind);
    return kinds;
}

TEST(TapeQuestions, AStraightAdvanceOnABareTableNeedsNoSecondMeasurement) {
    ScriptedTable table(threeAtOdds());
    table.sees(sheriff, 13).referee().nearestEnemy(bandit);
    table.move(bandit, closing(6));
    EXPECT_EQ(table.referee().look(bandit, sheriff), 7);
    EXPECT_TRUE(table.move(bandit, closing(8)).arrived);
    EXPECT_THAT(kindsAsked(table), testing::ElementsAre("range"));
}

TEST(TapeQuestions, AmongTerrainAMoveMayChangeTheRangeAndTheView) {
    ScriptedTable table(threeAtOdds(aWall));
    table.sees(sheriff, 13).answer({.verb = "seen", .distance = 9}).answer({"hidden"});
    table.referee().nearestEnemy(bandit);
    table.move(bandit, closing(6));
    EXPECT_EQ(table.referee().look(bandit, sheriff), 9);
    EXPECT_NEAR(table.questions.back().preset.distance, 7, 0.5) << "He bears off a little for the end of the wall";
    table.move(bandit, closing(2));
    EXPECT_EQ(table.referee().look(bandit, sheriff), std::nullopt);
    EXPECT_FALSE(table.referee().sees(sheriff, bandit));
    EXPECT_THAT(kindsAsked(table), testing::ElementsAre("range", "sight", "sight"));
}

TEST(TapeQuestions, AManWhoSawNobodyIsOfferedWhoeverThenShootsAtHim) {
    ScriptedTable table(threeAtOdds(aWall));
    table.answer({"nobody"}).referee().nearestEnemy(bandit);
    table.referee().measured(sheriff, bandit, 20);
    table.referee().nearestEnemy(bandit);
    EXPECT_THAT(table.questions.back().preset.targets, testing::ElementsAre(sheriff));
}

TEST(TapeQuestions, TheNightHidesWhatIsMeasuredBeyondIt) {
    ScriptedTable table(threeAtOdds("table = { visibility = 14 }"));
    EXPECT_EQ(table.referee().look(bandit, sheriff), std::nullopt) << "Neither has moved from 20″.";
    table.referee().measured(bandit, sheriff, 14);
    EXPECT_EQ(table.referee().look(bandit, sheriff), 14);
    table.move(bandit, {.heading = Heading::Away, .inches = 1, .other = sheriff});
    EXPECT_EQ(table.referee().look(bandit, sheriff), std::nullopt);
    EXPECT_TRUE(table.questions.empty());
}

TEST(TapeQuestions, AChargeAmongTerrainIsAskedAboutOnlyIfItCouldArrive) {
    ScriptedTable table(threeAtOdds(aWall));
    table.referee().measured(bandit, sheriff, 7.1);
    EXPECT_FALSE(table.move(bandit, closing(6)).arrived);
    EXPECT_TRUE(table.questions.empty());

    table.answer({.verb = "there", .distance = 3.5});
    const Travel travel = table.move(bandit, closing(6));
    EXPECT_TRUE(travel.arrived);
    EXPECT_EQ(travel.spent, 3.5);
    EXPECT_EQ(table.referee().look(bandit, sheriff), 1);
    EXPECT_THAT(kindsAsked(table), testing::ElementsAre("arrival"));
}

TEST(TapeQuestions, APlaceIsAskedAboutOnceItCouldHaveBeenReached) {
    ScriptedTable table(threeAtOdds(aWall));
    // A range that shifts the estimate away from the well does not make the question any less due.
    table.referee().measured(bandit, sheriff, 30);
    table.move(bandit, toTheWell(8));
    table.move(bandit, toTheWell(7));
    EXPECT_TRUE(table.questions.empty()) << "15″ of the 16″ to the well's rim.";
    table.answer({"short"}).answer({.verb = "there", .distance = 1});
    EXPECT_FALSE(table.move(bandit, toTheWell(2)).arrived);
    EXPECT_TRUE(table.move(bandit, toTheWell(2)).arrived);
    EXPECT_EQ(table.questions.back().place, theWell);
    EXPECT_EQ(table.referee().leastDistance(bandit, {25, 20}), 0);
}

TEST(TapeQuestions, AFigureThatIsHemmedInIsAskedAboutEveryMove) {
    ScriptedTable table(threeAtOdds());
    table.state[bandit].hemmedIn = true;
    table.answer({.verb = "stopped", .distance = 0});
    EXPECT_EQ(table.move(bandit, {.heading = Heading::Away, .inches = 6, .other = sheriff}).spent, 0);
    EXPECT_FALSE(table.state[bandit].moved);
}

TEST(TapeQuestions, ARiderMayFindTheWayBarredAndAManOnFootMayClimb) {
    ScriptedTable table(threeAtOdds(aWall));
    table.state[bandit].mounted = true;
    table.answer({.verb = "barred", .distance = 12}).answer({"climbs"});
    EXPECT_TRUE(table.move(bandit, closing(20)).barred);
    table.state[bandit].mounted = false;
    table.state[sheriff].aloft = true;
    EXPECT_EQ(table.move(bandit, closing(4)).spent, 4);
    EXPECT_TRUE(table.state[bandit].aloft);
    EXPECT_EQ(table.referee().cover(bandit, sheriff), Cover::Open);
}

TEST(TapeQuestions, OnlyAnAutomaticFigureThatSomeoneMightSeeIsAskedAbout) {
    ScriptedTable table(threeAtOdds(aWall));
    EXPECT_TRUE(table.referee().crossedSights(sheriff).empty()) << "The player says so of his own.";
    table.answer({"nobody"}).referee().nearestEnemy(bandit);
    EXPECT_TRUE(table.referee().lastSights(bandit, closing(4)).empty());
    table.move(bandit, closing(4));
    table.answer({.verb = "these", .targets = {rival}});
    EXPECT_THAT(table.referee().crossedSights(bandit), testing::ElementsAre(rival));
    table.state[rival].acted = true;
    EXPECT_TRUE(table.referee().crossedSights(bandit).empty());
    EXPECT_THAT(kindsAsked(table), testing::ElementsAre("range", "crossing"));
}

TEST(TapeQuestions, WhatTheMapWorksOutIsOnlyPrefilled) {
    const auto southern = [](const State& state, Referee&, FigureId id) { return state[id].at.y > 10; };
    ScriptedTable table(threeAtOdds());
    table.answer({.verb = "these", .targets = {bandit, sheriff}});
    EXPECT_THAT(table.referee().which({"south"}, {sheriff, bandit, rival}, southern),
                testing::ElementsAre(sheriff, bandit));
    EXPECT_THAT(table.questions.at(0).preset.targets, testing::ElementsAre(rival));
    table.useMap();
    EXPECT_THAT(table.referee().which({"south"}, {sheriff, bandit, rival}, southern), testing::ElementsAre(rival));
    EXPECT_EQ(table.questions.size(), 1);
}

TEST(TapeQuestions, ALineIsAskedAboutAgainOnceItsCoverToggleHasServedAnother) {
    ScriptedTable table(threeAtOdds(aWall));
    table.referee().measured(bandit, sheriff, 13.25);
    table.referee().measured(rival, sheriff, 16);
    table.referee().look(bandit, sheriff);
    table.state[sheriff].cover = Cover::Wall;
    table.referee().measured(rival, sheriff, 16);
    table.referee().look(rival, sheriff);
    EXPECT_TRUE(table.questions.empty());
    EXPECT_EQ(table.referee().look(bandit, sheriff), 13.25);
    table.referee().look(bandit, sheriff);
    EXPECT_THAT(kindsAsked(table), testing::ElementsAre("sight"));
}

TEST(TapeQuestions, AChargeThatCannotArriveDoesNotArriveByTheEstimates) {
    ScriptedTable table(threeAtOdds(aWall));
    table.state[bandit].at = {7, 4};
    table.referee().noNearerThan(bandit, sheriff, 12);
    EXPECT_FALSE(table.move(bandit, closing(6)).arrived);
    EXPECT_TRUE(table.questions.empty());
}

TEST(TapeQuestions, SomebodyMustBeNearest) {
    ScriptedTable table(threeAtOdds());
    EXPECT_EQ(nearestAmong(table, bandit, {sheriff, rival}), sheriff);
    EXPECT_TRUE(faultIn(table.questions.at(0), {"nobody"}).has_value());
}

TEST(TapeQuestions, EachLineKeepsTheCoverThatWasGivenForIt) {
    ScriptedTable table(threeAtOdds(aWall));
    table.referee().measured(bandit, sheriff, 20);
    table.state[sheriff].cover = Cover::Wall;
    table.referee().measured(rival, sheriff, 16);
    EXPECT_EQ(table.referee().cover(bandit, sheriff), Cover::Open);
    EXPECT_EQ(table.referee().cover(rival, sheriff), Cover::Wall);
}

TEST(TapeQuestions, AmongTerrainOnlyTheLineOfATieThatIsPickedIsKnown) {
    ScriptedTable table(threeAtOdds(aWall));
    table.answer({.verb = "enemy", .targets = {sheriff, rival}, .distance = 20}).referee().nearestEnemy(bandit);
    table.referee().measured(bandit, sheriff, 20);
    table.referee().look(sheriff, bandit);
    EXPECT_EQ(table.questions.size(), 1U);
    table.referee().look(rival, bandit);
    EXPECT_THAT(kindsAsked(table), testing::ElementsAre("range", "sight"));
}

}  // namespace
}  // namespace lonestar::test
