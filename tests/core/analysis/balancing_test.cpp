#include "core/analysis/balancing.h"

#include <gmock/gmock.h>

#include "core/analysis/simulation.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

Scenario lawAgainstOutlaws(int lawmen, int outlaws) {
    const FigureEntry lawman{.name = "Deputy", .class_ = "lawmen", .weapons = {"Rifle"}};
    const FigureEntry outlaw{.name = "Bandit", .class_ = "outlaws", .weapons = {"Pistol"}};
    return {.table = {.size = {20, 20}},
            .sides = {{.name = "Law", .control = Control::Human, .figures = std::vector(lawmen, lawman)},
                      {.name = "Gang", .figures = std::vector(outlaws, outlaw)}}};
}

/// Measured apart from the search, with a seed that it never uses.
double scoreOfLaw(const Scenario& scenario) {
    const SimulationResult result = simulate(*setupFor(scenario), {.games = 1500, .seed = 99});
    return (static_cast<double>(result.wins(0)) + static_cast<double>(result.ties) / 2) / 1500;
}

TEST(EvenItUp, ALopsidedGameIsBroughtToItsTargetWithoutTouchingThePlayersSide) {
    for (const auto& [outlaws, difficulty, target] :
         {std::tuple(1, Difficulty::Fair, 0.5), std::tuple(2, Difficulty::Hard, 0.3),
          std::tuple(5, Difficulty::Easy, 0.7)}) {
        const Scenario scenario = lawAgainstOutlaws(2, outlaws);
        ASSERT_GT(std::abs(scoreOfLaw(scenario) - target), 0.15);
        const Evening evening = evenItUp(setupFor(scenario), {.difficulty = difficulty, .mostTweaks = 6});
        ASSERT_FALSE(evening.suggestions.empty());
        const Suggestion& best = evening.suggestions.front();
        const double measured = scoreOfLaw(best.scenario);
        EXPECT_NEAR(measured, target, 0.08);
        EXPECT_NEAR(best.chances.score(), measured, 0.06);
        EXPECT_EQ(best.scenario.sides[0], scenario.sides[0]);
    }
}

TEST(EvenItUp, AWalkoverIsMetWithNumbersFirst) {
    const Suggestion best = evenItUp(setupFor(lawAgainstOutlaws(3, 1)), {.mostTweaks = 1}).suggestions.at(0);
    EXPECT_EQ(best.tweaks.at(1).kind, Tweak::Kind::OneMore);
    EXPECT_NEAR(scoreOfLaw(best.scenario), 0.5, 0.15);
}

TEST(EvenItUp, AGangThatIsTwoMenStrongerGetsBetterGunsBeforeMoreMen) {
    Scenario scenario = lawAgainstOutlaws(2, 4);
    for (FigureEntry& lawman : scenario.sides[0].figures) lawman.weapons = {"Rifle"};
    for (FigureEntry& outlaw : scenario.sides[1].figures) outlaw.weapons = {"Pistol"};
    scenario.sides[1].wits = Wits::Seasoned;
    ASSERT_GT(scoreOfLaw(scenario), 0.55);
    const Suggestion best = evenItUp(setupFor(scenario), {.mostTweaks = 4}).suggestions.at(0);
    EXPECT_EQ(best.scenario.sides[1].figures.size(), 4U);
    EXPECT_NEAR(scoreOfLaw(best.scenario), 0.5, 0.08);
}

TEST(EvenItUp, TheSameSeedGivesTheSameAdvice) {
    const SetupPtr setup = setupFor(lawAgainstOutlaws(2, 1));
    const Suggestion first = evenItUp(setup, {.mostTweaks = 1}).suggestions.at(0);
    const Suggestion second = evenItUp(setup, {.mostTweaks = 1}).suggestions.at(0);
    EXPECT_EQ(first.tweaks, second.tweaks);
    EXPECT_EQ(first.chances, second.chances);
}

TEST(EvenItUp, AFigureThatVictoryDependsOnIsNeverLeftOut) {
    Scenario scenario = lawAgainstOutlaws(1, 3);
    for (FigureEntry& outlaw : scenario.sides[1].figures) outlaw.weapons = {"Rifle"};
    scenario.sides[1].figures[2].name = "Boss";
    scenario.victories = {{.winner = {"Law"}, .if_ = {{.is = ConditionKind::Dead, .who = {"Boss"}}}}};
    const Evening evening = evenItUp(setupFor(scenario), {.difficulty = Difficulty::Easy, .mostTweaks = 2});
    ASSERT_FALSE(evening.suggestions.empty());
    for (const Suggestion& suggestion : evening.suggestions) {
        EXPECT_EQ(std::ranges::count(suggestion.scenario.sides[1].figures, "Boss", &FigureEntry::name), 1);
    }
}

TEST(EvenItUp, AStoppedSearchGivesNothing) {
    std::stop_source source;
    const EveningRequest request{.stop = source.get_token(), .progress = [&](double) { source.request_stop(); }};
    EXPECT_THAT(evenItUp(setupFor(lawAgainstOutlaws(2, 1)), request).suggestions, testing::IsEmpty());
}

TEST(EvenItUp, ItNeedsAPlayerAndAnAutomaticOpponent) {
    Scenario scenario = lawAgainstOutlaws(1, 1);
    scenario.sides[1].control = Control::Human;
    EXPECT_THAT(refusalOf([&] { evenItUp(setupFor(scenario), {}); }), testing::HasSubstr("no automatic enemy"));
    scenario.sides[0].control = scenario.sides[1].control = Control::Acc;
    EXPECT_THAT(refusalOf([&] { evenItUp(setupFor(scenario), {}); }),
                testing::HasSubstr("None of these figures is yours"));
}

TEST(EvenItUp, ATieIsHalfAWinAndAnUnfinishedGameIsNothing) {
    EXPECT_DOUBLE_EQ((Chances{.games = 12, .wins = 4, .ties = 2, .unfinished = 2}.score()), 0.5);
}

}  // namespace
}  // namespace lonestar::test
