#include <gtest/gtest.h>

#include "core/analysis/simulation.h"
#include "tests/core/rules/goals/missions.h"

namespace lonestar::test {
namespace {

/// The enemy never stirs and is a long way off, so a policy that goes for the goal wins every game, and no other wins.
class EveryPolicy : public testing::TestWithParam<const char*> {
protected:
    static void expectWins(const std::string& more) {
        constexpr int games = 10;
        const std::string safe = rule("Peace", "", R"({ do = "peace", who = "Us", to = "Gang" })", R"(when = "setup")");
        EXPECT_EQ(simulate(*mission(safe + more + tieAfter(60), GetParam()), {.games = games, .threads = 1}).wins(0),
                  games);
    }
};

TEST_P(EveryPolicy, TakesTwoPlacesAtOnce) { expectWins(winIf(at("Us", "well") + ',' + at("Us", "mill"))); }

TEST_P(EveryPolicy, GathersEverybodyAtAPlaceAndHoldsIt) {
    expectWins(winIf(R"({ is = "round", least = 40 },)" + at("Us", "well", ", all = true")));
}

TEST_P(EveryPolicy, TakesANamedFigureToAnEdge) { expectWins(winIf(at("Cal", "north"))); }

TEST_P(EveryPolicy, LeavesTheTable) { expectWins(winIf(R"({ is = "fled", who = "Us", all = true })")); }

TEST_P(EveryPolicy, FetchesPicksUpAndEscapes) {
    const std::string cursed = rule("Curse", R"({ is = "carrying", who = "Us", item = "gold" })", R"({ do = "kill" })");
    expectWins(goldAtTheWell + cursed + goldCanBePickedUp + winByGettingGoldAway);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, EveryPolicy,
                         testing::Values("bullets-and-boots", "segments", "barsoom", "lone-shako"));

/// Two lawmen against six rifles, with a strongroom two turns' run away.
Scenario raid() {
    const FigureEntry rifleman{.name = "Rustler", .class_ = "outlaws", .weapons = {"rifle"}};
    const auto lawman = [](double y) {
        return FigureEntry{.name = "Deputy", .class_ = "lawmen", .weapons = {"pistol"}, .at = Point{2, y}};
    };
    return {.table = {.size = {40, 24}},
            .places = {{"strongroom", Point{13, 12}}},
            .sides = {{.name = "Law", .control = Control::Human, .figures = {lawman(11), lawman(13)}},
                      {.name = "Gang", .edge = Edge::East, .figures = std::vector(6, rifleman)}}};
}

TEST(GunfightPolicy, ADashForTheGoalWinsWhereTheFightWouldNot) {
    Scenario scenario = raid();
    const auto wins = [&] { return simulate(*setupFor(scenario), {.games = 200}).wins(0); };
    EXPECT_LT(wins(), 120);
    scenario.victories = {
        {.winner = {"Law"}, .if_ = {{.is = ConditionKind::At, .who = {"Law"}, .place = "strongroom"}}}};
    EXPECT_GT(wins(), 180);
}

TEST(GunfightPolicy, AGoalWithNoWayToItLeavesThePlainFight) {
    Scenario scenario = raid();
    scenario.terrain = {{.kind = TerrainKind::Impassable, .outline = {{9, 8}, {17, 8}, {17, 16}, {9, 16}}}};
    const SimulationResult plain = simulate(*setupFor(scenario), {.games = 30});
    scenario.victories = {
        {.winner = {"Law"}, .if_ = {{.is = ConditionKind::At, .who = {"Law"}, .place = "strongroom"}}}};
    EXPECT_EQ(simulate(*setupFor(scenario), {.games = 30}).falls, plain.falls);
}

TEST(GunfightPolicy, TheCommandosSeldomComeHomeEmptyHanded) {
    EXPECT_LT(simulate(*loadScenario("commando-raid"), {.games = 200}).ties, 40);
}

}  // namespace
}  // namespace lonestar::test
