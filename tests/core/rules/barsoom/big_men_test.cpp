#include "core/rules/barsoom/big_men.h"

#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

bool leads(const ScriptedTable& table, FigureId figure) { return fields(table.state[figure]).bigMan; }

/// The side's big man has 2 Fame and stands so far from the Red Man.
SetupPtr withFame(SideId side, double inches) {
    Scenario scenario = skirmish();
    scenario.sides[side].figures[0].stats = {{"fame", 2}};
    scenario.sides[side].figures[0].at = Point{10, 5 + inches};
    return setupFor(scenario);
}

TEST(BarsoomBigMen, EveryWarbandHasOneWithTwoMorePoints) {
    Scenario scenario = skirmish();
    scenario.sides[0].figures[0].traits.clear();
    std::swap(scenario.sides[1].figures[0].traits, scenario.sides[1].figures[1].traits);
    ScriptedTable table(setupFor(scenario));
    EXPECT_EQ(points(table, Padwar), 8);
    EXPECT_EQ(points(table, Red), 6);
    EXPECT_EQ(points(table, Jed), 6);
    EXPECT_EQ(points(table, Green), 8);
}

TEST(BarsoomBigMen, AWarbandThatEscortsABystanderStillHasOne) {
    Scenario scenario = skirmish();
    scenario.sides[0].figures[0].traits.clear();
    scenario.sides[0].figures[0].control = Control::Npc;
    ScriptedTable table(setupFor(scenario));
    EXPECT_FALSE(leads(table, Padwar));
    EXPECT_EQ(points(table, Red), 8);
}

TEST(BarsoomBigMen, ABornBigManCannotBeDemoted) {
    ScriptedTable table(setupFor(skirmish()));
    correct(table, [](State& state) { std::swap(fields(state[Padwar]).bigMan, fields(state[Red]).bigMan); });
    EXPECT_TRUE(leads(table, Padwar));
    EXPECT_FALSE(leads(table, Red));
}

TEST(BarsoomBigMen, ThePlayerMayChooseAnotherStandIn) {
    Scenario scenario = skirmish();
    scenario.sides[0].figures[0].traits.clear();
    ScriptedTable table(setupFor(scenario));
    correct(table, [](State& state) { fields(state[Red]).bigMan = true; });
    EXPECT_FALSE(leads(table, Padwar));
    EXPECT_TRUE(leads(table, Red));
}

TEST(BarsoomBigMen, AnotherIsElevatedWhenHeFallsAndStepsDownIfHeRecovers) {
    ScriptedTable table(setupFor(skirmish()));
    hurt(table, {Jed, Red, HarmSource::Shot, 6});
    hurt(table, {Padwar, Green, HarmSource::Shot, 2});
    EXPECT_TRUE(leads(table, Green));
    EXPECT_TRUE(leads(table, Red));
    EXPECT_EQ(table.all<Elevated>().size(), 2U);
    table.dice("recovery", {1});
    rollForRecovery(table, Padwar);
    EXPECT_TRUE(leads(table, Padwar));
    EXPECT_FALSE(leads(table, Red));
}

TEST(BarsoomBigMen, SharedPointsLastIntoTheFollowersActivation) {
    ScriptedTable table(setupFor(skirmish()));
    table.answer({.verb = "share", .targets = {Red}, .amount = 3});
    activate(table, Padwar);
    EXPECT_EQ(table.questions[1].points, 5);
    activate(table, Red);
    EXPECT_EQ(table.questions[2].points, 9);
    EXPECT_FALSE(offers(table.questions[2], "share"));
    activate(table, Red);
    EXPECT_EQ(table.questions[3].points, 6);
}

TEST(BarsoomFame, TurnsAFriendsRollWithinSixInchesAndIsNotRecovered) {
    ScriptedTable table(withFame(0, 6));
    table.useMap();
    table.dice("shoot", {6, 5, 4}).answer({"spend"});
    EXPECT_FALSE(rollCheck(table, shootDie, Red, 3).passed());
    EXPECT_TRUE(rollCheck(table, shootDie, Red, 3).passed());
    table.setup.rules->beginRound(table);
    EXPECT_FALSE(rollCheck(table, shootDie, Red, 3).passed());
    EXPECT_EQ(table.questions.size(), 1U);
    EXPECT_EQ(fields(table.state[Padwar]).fame, 0);
}

TEST(BarsoomFame, DoesNotReachBeyondSixInches) {
    ScriptedTable table(withFame(0, 6.1));
    table.useMap();
    table.dice("shoot", {4});
    EXPECT_FALSE(rollCheck(table, shootDie, Red, 3).passed());
    EXPECT_TRUE(table.questions.empty());
}

TEST(BarsoomFame, IsKeptByDefaultAndNotOfferedWhenHeld) {
    ScriptedTable table(withFame(0, 2));
    table.usually("shoot", 4);
    EXPECT_FALSE(rollCheck(table, shootDie, Red, 3).passed());
    fields(table.state[Padwar]).fameHeld = true;
    rollCheck(table, shootDie, Red, 3);
    EXPECT_EQ(table.questions.size(), 1U);
    EXPECT_EQ(fields(table.state[Padwar]).fame, 2);
}

TEST(BarsoomFame, AnAutomaticLeaderSpoilsAnEnemysSaveButNotHisAim) {
    ScriptedTable table(withFame(1, 3));
    table.dice("shoot", {3}).dice("strength", {3});
    EXPECT_TRUE(rollCheck(table, shootDie, Red, 3).passed());
    EXPECT_FALSE(rollCheck(table, strengthDie, Red, 3).passed());
    EXPECT_EQ(fields(table.state[Jed]).fame, 1);
}

}  // namespace
}  // namespace lonestar::barsoom
