#include "core/analysis/stall.h"

#include <gmock/gmock.h>

#include "core/analysis/balancing.h"
#include "core/analysis/simulation.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/towns.h"

namespace lonestar::test {
namespace {

using Is = ConditionKind;

Scenario faceOff() {
    const auto gunman = [](double x) {
        return FigureEntry{.name = "Gunman", .class_ = "outlaws", .weapons = {"pistol"}, .at = Point{x, 12}};
    };
    return {.sides = {{.name = "West", .control = Control::Human, .figures = {gunman(2)}},
                      {.name = "East", .figures = {gunman(34)}}}};
}

VictoryEntry tieAtRound(int round) {
    return {.grade = Grade::Tie, .when = RuleTime::RoundEnd, .if_ = {{.is = Is::Round, .least = round}}};
}

Scenario walledOff() {
    Scenario scenario = faceOff();
    scenario.terrain = {line(TerrainKind::HighWall, {{18, 0}, {18, 24}})};
    return scenario;
}

std::optional<Stall> stallIn(const Scenario& scenario, int roundLimit = 30) {
    const SetupPtr setup = setupFor(scenario);
    return stallOf(*setup, setup->start, simulate(*setup, {.games = 20, .roundLimit = roundLimit}));
}

TEST(Stalls, TakeHalfOfTheGamesAsTiesOrUnfinished) {
    EXPECT_FALSE((SimulationResult{.games = 100, .ties = 30, .unfinished = 19}.stalls()));
    EXPECT_TRUE((SimulationResult{.games = 100, .ties = 30, .unfinished = 20}.stalls()));
    EXPECT_FALSE(SimulationResult().stalls());
    EXPECT_EQ(stallIn(faceOff()), std::nullopt);
}

TEST(Stalls, AWallIsBlamedWithOrWithoutATimeLimit) {
    Scenario scenario = walledOff();
    EXPECT_EQ(stallIn(scenario), (Stall{StallCause::WalledOff, 0}));
    scenario.victories = {tieAtRound(12)};
    EXPECT_EQ(stallIn(scenario), (Stall{StallCause::WalledOff, 0}));
}

TEST(Stalls, OneSealedInFigureIsEnough) {
    Scenario scenario = faceOff();
    scenario.terrain = {{.kind = TerrainKind::Building, .outline = {{28, 2}, {33, 2}, {33, 6}, {28, 6}}}};
    scenario.sides[1].figures[0].weapons.clear();
    scenario.sides[1].figures.push_back({.name = "Hermit", .at = Point{30, 4}});
    EXPECT_EQ(stallIn(scenario), (Stall{StallCause::WalledOff, 1}));
}

TEST(Stalls, AGoalThatCannotBeReachedIsBlamed) {
    Scenario scenario = faceOff();
    scenario.sides[0].enemies.emplace();
    scenario.terrain = {{.kind = TerrainKind::Impassable, .outline = {{14, 2}, {22, 2}, {22, 10}, {14, 10}}}};
    scenario.places = {{"island", Point{18, 6}}};
    scenario.victories = {{.winner = {"West"}, .if_ = {{.is = Is::At, .who = {"West"}, .place = "island"}}}};
    EXPECT_EQ(stallIn(scenario), (Stall{StallCause::GoalCutOff, 0}));
}

TEST(Stalls, ASideThatNeverComesIsBlamed) {
    Scenario scenario = faceOff();
    scenario.sides[1].figures[0].waiting = true;
    EXPECT_EQ(stallIn(scenario), (Stall{StallCause::Idle, 1}));
}

TEST(Stalls, AWinThatThePlayerMustDeclareIsBlamed) {
    Scenario scenario = faceOff();
    scenario.sides[0].enemies.emplace();
    scenario.victories = {{.winner = {"West"}, .if_ = {{.is = Is::Declared, .text = "The riddle is solved"}}}};
    EXPECT_EQ(stallIn(scenario), Stall{StallCause::NeedsWord});
}

TEST(Stalls, TheEndingThatTiesMostGamesIsNamed) {
    Scenario scenario = faceOff();
    scenario.victories = {tieAtRound(25), tieAtRound(1)};
    EXPECT_EQ(stallIn(scenario), (Stall{.cause = StallCause::TimeLimit, .ending = 1}));
    scenario.victories[1] = {.grade = Grade::Tie, .if_ = {{.is = Is::Shot}}};
    EXPECT_EQ(stallIn(scenario), (Stall{.cause = StallCause::TieCondition, .ending = 1}));
    scenario.victories.clear();
    scenario.specialRules = {{.name = "Dusk",
                              .when = RuleTime::Start,
                              .wait = "0",
                              .then = {{.do_ = EffectKind::End, .grade = Grade::Tie}}}};
    EXPECT_EQ(stallIn(scenario), (Stall{.cause = StallCause::TimeLimit, .ending = 0}));
    scenario.specialRules[0].then = {{.do_ = EffectKind::Kill, .who = {"everybody"}}};
    EXPECT_EQ(stallIn(scenario), Stall{StallCause::NobodyLeft});
}

TEST(Stalls, AShortRoundLimitIsToldFromAStandoff) {
    Scenario scenario = faceOff();
    EXPECT_EQ(stallIn(scenario, 1), Stall{StallCause::StillFighting});
    scenario.sides[0].figures[0].shotBy = scenario.sides[1].figures[0].shotBy = {{"nobody"}};
    EXPECT_EQ(stallIn(scenario), Stall{StallCause::Standoff});
}

TEST(Stalls, AreNeverTakenForAnEvenGame) {
    Scenario ties = faceOff();
    ties.victories = {tieAtRound(1)};
    Scenario walled = walledOff();
    walled.victories = {tieAtRound(5)};
    for (const Scenario& scenario : {ties, walled}) {
        const Evening evening = evenItUp(setupFor(scenario), {.mostTweaks = 1});
        ASSERT_NEAR(evening.before.score(), 0.5, 0.04);
        EXPECT_FALSE(evening.alreadyThere);
        EXPECT_TRUE(evening.stall);
        for (const Suggestion& suggestion : evening.suggestions) EXPECT_FALSE(suggestion.chances.stalls());
    }
}

}  // namespace
}  // namespace lonestar::test
