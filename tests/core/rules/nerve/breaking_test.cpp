#include "core/rules/nerve/breaking.h"

#include <gmock/gmock.h>

#include "core/analysis/simulation.h"
#include "core/rules/nerve/plight.h"
#include "core/table/events.h"
#include "tests/core/rules/nerve/gang.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/towns.h"

namespace lonestar::test {
namespace {

using nerve::Tested;
using testing::ElementsAre;

FigureList gangLeaders(Scenario scenario) {
    const SetupPtr setup = setupFor(std::move(scenario));
    return nerve::leadersOf(*setup, setup->start, 1);
}

TEST(Leader, IsTheMarkedManOrElseTheFirstOfTheSteadiestClassOnTheTable) {
    Scenario scenario = gang(4);
    std::vector<FigureEntry>& men = scenario.sides[1].figures;
    EXPECT_THAT(gangLeaders(scenario), ElementsAre(1));
    men[1].class_ = men[2].class_ = "heroes";
    EXPECT_THAT(gangLeaders(scenario), ElementsAre(2));
    men[1].waiting = true;
    EXPECT_THAT(gangLeaders(scenario), ElementsAre(3));
    men[3].leader = true;
    EXPECT_THAT(gangLeaders(scenario), ElementsAre(4));
    scenario.sides[1].morale = false;
    EXPECT_THAT(gangLeaders(scenario), ElementsAre());

    Scenario warband = gang(3, "barsoom");
    warband.sides[1].figures[2].traits = {"big-man"};
    EXPECT_THAT(gangLeaders(warband), ElementsAre(3));
}

TEST(Nerve, IsTestedOnceForTheLeaderAndOnceForHalfTheSide) {
    ScriptedTable table(setupFor(gang(6)));
    table.useMap();
    lose(table, 6);
    EXPECT_TRUE(table.all<Tested>().empty());

    // Outlaws need 3.
    table.dice("nerve", {3, 2, 6, 4});
    lose(table, 1);
    closeStep(table);
    EXPECT_THAT(table.state.where([&](FigureId id) { return table.state[id].runaway(); }), ElementsAre(3));

    // He is the third loss once he has left, and with two troubles the others need 4.
    table.dice("nerve", {3, 4, 4});
    table.putOut(3, Status::Fled);
    closeStep(table);
    EXPECT_THAT(table.state.where([&](FigureId id) { return table.state[id].runaway(); }), ElementsAre(2, 3));
    lose(table, 4);
    EXPECT_EQ(table.all<Tested>().size(), 7);
}

TEST(Nerve, ASixHoldsWhateverTheTroubles) {
    Scenario scenario = gang(2);
    scenario.sides[1].figures[1].wounds = {{"body", 1}};
    ScriptedTable table(setupFor(scenario));
    table.state[2].ammo[0].loaded = 0;
    table.dice("nerve", {6});
    lose(table, 1);
    const Tested test = table.all<Tested>().at(0);
    using enum nerve::Trouble;
    EXPECT_THAT(test.troubles, ElementsAre(LeaderLost, HalfLost, Alone, Wounded, EmptyGun));
    EXPECT_EQ(std::pair(test.modifier, test.holds), std::pair(-4, true));
}

TEST(Nerve, IsNotTestedByThePlayersMenNorForAManWhoLeftOnPurpose) {
    Scenario scenario = gang(3);
    scenario.sides[1].figures[2].control = Control::Human;
    ScriptedTable table(setupFor(scenario));
    table.putOut(1, Status::Fled);
    closeStep(table);
    table.dice("nerve", {6});
    lose(table, 1);
    ASSERT_EQ(table.all<Tested>().size(), 1);
    EXPECT_EQ(table.all<Tested>()[0].figure, 2);
}

TEST(Nerve, ASleeperTestsWhenHeWakes) {
    Scenario scenario = gang(2);
    scenario.sides[1].figures[1].asleep = true;
    ScriptedTable table(setupFor(scenario));
    lose(table, 1);
    table.state[2].asleep = false;
    table.dice("nerve", {1});
    closeStep(table);
    EXPECT_TRUE(table.state[2].runaway());
}

TEST(Nerve, AManWhoFailsWithinSixInchesSurrendersAndLeavesHisHorse) {
    for (const bool onMap : {false, true}) {
        Scenario scenario = gang(5);
        scenario.sides[1].figures[1].at = Point{51, 50};
        scenario.sides[1].figures[1].mounted = true;
        scenario.sides[1].figures[2].at = Point{45, 56.1};
        ScriptedTable table(setupFor(scenario));
        if (onMap) table.useMap();
        table.dice("nerve", {1, 1, 6, 6});
        lose(table, 1);
        EXPECT_EQ(table.state[2].status, Status::Surrendered);
        EXPECT_EQ(table.all<WentOut>().back().by, you);
        EXPECT_EQ(table.state.horses.size(), 1);
        EXPECT_FALSE(table.state.isEnemy(you, 2));
        EXPECT_TRUE(table.state[3].runaway());
    }
}

TEST(Nerve, AManWithNoWayOutSurrendersAndThatEndsTheGame) {
    Scenario scenario = gang(2);
    scenario.sides[1].figures[1].at = Point{80, 80};
    scenario.terrain = {box(TerrainKind::Building, {76, 76}, {84, 84})};
    ScriptedTable table(setupFor(scenario));
    table.useMap();
    table.state[2].at = {80, 80};
    table.dice("nerve", {1});
    lose(table, 1);
    EXPECT_EQ(table.state[2].status, Status::Surrendered);
    ASSERT_TRUE(table.state.outcome);
    EXPECT_EQ(table.state.outcome->winners, SideSet().set(0));
}

TEST(Nerve, ARunawayWhoIsCaughtInMeleeSurrenders) {
    ScriptedTable table(setupFor(gang(5)));
    table.state[2].nerve.broken = true;
    table.state[2].engaged = you;
    table.state[you].engaged = 2;
    closeStep(table);
    EXPECT_EQ(table.state[2].status, Status::Surrendered);
    EXPECT_EQ(table.state[you].engaged, nobody);
}

TEST(Nerve, ItsNumbersAreOursAndTakeHouseRules) {
    Scenario scenario = gang(3);
    scenario.house = {{"class.outlaws.nerve", 5.0}};
    ScriptedTable table(setupFor(scenario));
    table.dice("nerve", {4, 5});
    lose(table, 1);
    EXPECT_EQ(std::pair(table.state[2].runaway(), table.state[3].runaway()), std::pair(true, false));
    for (const char* cell : {"class.outlaws.nerve", "nerve.reach", "nerve.trouble", "cost.call"})
        EXPECT_TRUE(table.setup.data->find(cell)->ours) << cell;
    scenario.house = {{"class.outlaws.nerve", 7.0}};
    EXPECT_THAT(refusalOf([&] { setupFor(scenario); }), testing::HasSubstr("from 1 to 6"));
}

TEST(Nerve, LoneShakoKeepsItsOwnMorale) {
    const SetupPtr setup = setupFor({.rules = "lone-shako",
                                     .sides = {{.name = "A", .figures = {{.name = "A"}}, .morale = true},
                                               {.name = "B", .figures = {{.name = "B"}}}}});
    EXPECT_EQ(setup->nerve, nullptr);
}

/// Whether the condition wins the game for the gang once the second of five has gone out so.
bool isMet(ConditionEntry condition, Status status) {
    Scenario scenario = gang(5);
    scenario.victories = {{.winner = {"Gang"}, .if_ = {std::move(condition)}}};
    ScriptedTable table(setupFor(scenario));
    table.state[2].nerve.broken = status == Status::Fled;
    table.putOut(2, status);
    closeStep(table);
    return table.state.outcome.has_value();
}

TEST(Nerve, APrisonerCountsAsDeadAndARoutIsNoGetaway) {
    using enum ConditionKind;
    EXPECT_TRUE(isMet({.is = Dead, .who = {"Gang"}}, Status::Surrendered));
    EXPECT_TRUE(isMet({.is = Out, .who = {"Gang"}}, Status::Surrendered));
    EXPECT_FALSE(isMet({.is = Wounded, .who = {"Gang"}}, Status::Surrendered));
    EXPECT_FALSE(isMet({.is = Fled, .who = {"Gang"}}, Status::Surrendered));
    EXPECT_TRUE(isMet({.is = Out, .who = {"Gang"}}, Status::Fled));
    EXPECT_FALSE(isMet({.is = Dead, .who = {"Gang"}}, Status::Fled));
    EXPECT_FALSE(isMet({.is = Fled, .who = {"Gang"}}, Status::Fled));
    EXPECT_TRUE(isMet({.is = Fled, .who = {"Hand 2"}}, Status::Fled));
}

TEST(Nerve, TheSimulatorPlaysIt) {
    for (const char* rules : {"bullets-and-boots", "segments", "barsoom"}) {
        Scenario scenario = gang(2, rules);
        scenario.sides[1].figures[1].at = Point{98, 98};
        const SetupPtr setup = setupFor(scenario);
        State start = setup->start;
        start[1].status = Status::Dead;
        start[you].held = true;
        start[you].safeFrom.set();
        const SimulationResult result =
            simulate(*setup, {.games = 900, .threads = 1, .roundLimit = 12, .start = start});
        // Three troubles take 2 from the die and he needs 3, so he runs on 1 to 4: 600 games, give or take 14.
        EXPECT_NEAR(result.figures[2][Status::Fled], 600, 50) << rules;
    }
}

}  // namespace
}  // namespace lonestar::test
