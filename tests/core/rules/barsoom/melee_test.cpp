#include "core/rules/barsoom/melee.h"

#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

TEST(BarsoomMelee, EachBlowCostsTheWeaponsPointsAndHitsOnFightOrLess) {
    ScriptedTable table(setupFor(skirmish(1)));
    points(table, Green) = 0;
    table.answer(blows(Sword, 2)).dice("fight", {4, 3});
    activate(table, Red);
    EXPECT_EQ(table.state[Green].wounds[0], 2);
    EXPECT_EQ(points(table, Red), 2);
    EXPECT_EQ(table.all<Strike>()[1].reply, Reply::Helpless);
}

TEST(BarsoomMelee, AGunClubsForOneAndUsesNoAmmunition) {
    ScriptedTable table(setupFor(skirmish(1)));
    points(table, Green) = 0;
    table.answer(blows(Rifle)).answer(blows(Pistol)).usually("fight", 1);
    activate(table, Red);
    EXPECT_EQ(table.state[Green].wounds[0], 2);
    EXPECT_EQ(points(table, Red), 0);
    EXPECT_EQ(table.state[Red].ammo[Pistol].loaded, 6);
}

TEST(BarsoomMelee, ADefenceCostsAPointAndHoldsOnDodgeOrLess) {
    ScriptedTable table(setupFor(skirmish(1)));
    table.usually("fight", 4).dice("dodge", {3, 4});
    table.answer({"defend"}).answer({"hold"}).answer({"defend"});
    attack(table, Green, hands, Red, 1);
    EXPECT_EQ(table.state[Red].wounds[0], 0);
    EXPECT_EQ(points(table, Red), 5);
    points(table, Red) = 1;
    attack(table, Green, hands, Red, 1);
    EXPECT_EQ(table.state[Red].wounds[0], 1);
}

TEST(BarsoomMelee, AMissNeedsNoDefence) {
    ScriptedTable table(setupFor(skirmish(1)));
    table.dice("fight", {5});
    attack(table, Green, Sword, Red, 1);
    EXPECT_TRUE(table.questions.empty());
    EXPECT_EQ(points(table, Red), 6);
}

TEST(BarsoomMelee, MovingOutOfContactEndsTheAttack) {
    ScriptedTable table(setupFor(skirmish(1)));
    table.dice("fight", {1}).answer({"withdraw"});
    attack(table, Green, Dagger, Red, 6);
    EXPECT_EQ(table.state[Red].wounds[0], 0);
    EXPECT_EQ(table.state.range(Red, Green), 2);
    EXPECT_EQ(points(table, Red), 5);
    EXPECT_EQ(points(table, Green), 5);
}

TEST(BarsoomMelee, AManWithNoRoomToStepBackMustDefend) {
    Scenario scenario = skirmish(1);
    scenario.table.movement = 0.1;
    ScriptedTable table(setupFor(scenario));
    table.dice("fight", {1}).answer({"withdraw"}).dice("dodge", {6});
    attack(table, Green, Dagger, Red, 1);
    EXPECT_EQ(table.state[Red].status, Status::Incapacitated);
}

TEST(BarsoomMelee, AStepBackIntoACornerIsPaidForAndSoIsTheDefence) {
    ScriptedTable table(setupFor(skirmish(1)));
    table.useMap();
    table.state[Red].at = {0, 0};
    table.state[Green].at = {0.7, 0.7};
    table.dice("fight", {1}).answer({"withdraw"}).dice("dodge", {1}).answer({"hold"});
    attack(table, Green, Dagger, Red, 1);
    EXPECT_EQ(table.all<Strike>().at(0).reply, Reply::Defended);
    EXPECT_EQ(points(table, Red), 4);
}

TEST(BarsoomMelee, AWoundWakesASleeper) {
    ScriptedTable table(setupFor(skirmish(1)));
    table.state[Green].asleep = true;
    table.dice("fight", {1});
    attack(table, Red, Sword, Green, 1);
    EXPECT_FALSE(table.state[Green].asleep);
}

TEST(BarsoomMelee, AfterADefenceTheRolesAreReversedUntilTheOtherDefends) {
    ScriptedTable table(setupFor(skirmish(1)));
    // Green hits and is parried. Red misses, then hits, and Green fails to parry.
    table.dice("fight", {1, 6, 2}).dice("dodge", {1, 6});
    table.answer({"defend"}).answer({"attack", Sword}).answer({"attack", Dagger});
    attack(table, Green, Dagger, Red, 1);
    EXPECT_EQ(table.state[Green].wounds[0], 2);
    EXPECT_EQ(points(table, Red), 2);
    EXPECT_EQ(points(table, Green), 4);
}

TEST(BarsoomMelee, AnAutomaticDefenderStrikesBackButKeepsAPoint) {
    ScriptedTable table(setupFor(skirmish(1)));
    points(table, Green) = 4;
    table.dice("fight", {1, 6, 6}).dice("dodge", {1});
    attack(table, Red, Sword, Green, 1);
    EXPECT_EQ(points(table, Green), 1);
    EXPECT_EQ(table.all<Assaulted>().back().weapon, Dagger);
}

TEST(BarsoomMelee, AnAutomaticDefenderStepsAwayFromAFellingBlowWithItsLastPoint) {
    ScriptedTable table(setupFor(skirmish(1)));
    points(table, Green) = 1;
    table.state[Green].wounds[0] = 3;
    table.dice("fight", {1});
    attack(table, Red, Sword, Green, 3);
    EXPECT_EQ(table.state.range(Red, Green), 3);
    EXPECT_TRUE(table.state[Green].active());
}

}  // namespace
}  // namespace lonestar::barsoom
