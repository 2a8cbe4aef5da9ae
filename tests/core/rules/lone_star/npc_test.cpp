#include <gmock/gmock.h>

#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/intent.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

// Lone Star 3 on Bullets and Boots.
namespace lonestar::lone_star {
namespace {

using namespace test;
using bullets_and_boots::Body;
using bullets_and_boots::LeftLeg;
using bullets_and_boots::RightArm;

/// A hostile NPC whose next turn has these points.
struct Npc : ScriptedTable {
    Npc(const FigureEntry& figure, Attitude attitude, int points)
        : ScriptedTable(setupFor(duel(figure, Control::Npc))) {
        state[foe].attitude = attitude;
        usually("hit", 5).usually("actions", 3 * points - setup.stat(foe, "action"));
    }
    void play(double range) {
        sees(you, range);
        playTurnOf(*this, foe);
    }
    std::vector<bullets_and_boots::PendingShot> shots() const {
        return all<bullets_and_boots::ShotsDeclared>().at(0).rolls;
    }
};

Answer oneShotAt(FigureId target) {
    return {.verb = "shoot", .weapon = 0, .targets = {target}, .distance = 10, .amount = 1};
}

TEST(Npc, MovesItsShareOfThePointsRoundedDownAndAtLeastOne) {
    const auto inches = [](const std::string& figureClass, Attitude attitude, int points) {
        Npc npc(figureOf(figureClass), attitude, points);
        npc.play(60);
        return inchesMoved(npc, foe);
    };
    EXPECT_EQ(inches("heroes", Attitude::Aggressive, 5), 10);
    EXPECT_EQ(inches("outlaws", Attitude::Aggressive, 5), 6);
    EXPECT_EQ(inches("cowboys", Attitude::Aggressive, 5), 4);
    EXPECT_EQ(inches("cowboys", Attitude::Aggressive, 2), 2);
    EXPECT_EQ(inches("townsmen", Attitude::Defensive, 4), 4);
}

TEST(Npc, MinusOneIsABoxFewerAndMinusADieAlsoAShotFewer) {
    Npc sound(figureOf("outlaws"), Attitude::Defensive, 4);
    sound.play(10);
    EXPECT_EQ(sound.shots().size(), 2U);
    EXPECT_EQ(sound.shots().at(0).modifier, -1);
    for (const int points : {2, 4}) {
        Npc wounded(figureOf("indians"), Attitude::Defensive, points);
        wounded.state[foe].wounds[Body] = 1;
        wounded.play(10);
        EXPECT_EQ(wounded.shots().size(), 1U);
        EXPECT_EQ(wounded.shots().at(0).modifier, -1);
    }
}

TEST(Npc, TakesTheWorseOfTheTwoBooksPenaltiesNeverBoth) {
    Npc arm(figureOf("outlaws", {"rifle"}), Attitude::Neutral, 2);
    arm.state[foe].wounds[RightArm] = 2;
    arm.play(20);
    EXPECT_EQ(arm.shots().at(0).modifier, -1);
    // Lone Star: two-thirds of 6 points at 2″. Bullets and Boots: all 6 at 1″. Both would give 4″.
    Npc leg(figureOf("indians"), Attitude::Aggressive, 6);
    leg.state[foe].wounds[LeftLeg] = 2;
    leg.play(60);
    EXPECT_EQ(inchesMoved(leg, foe), 6);
}

TEST(Npc, ASlowReloadCostsSixPoints) {
    Npc npc(figureOf("outlaws"), Attitude::Neutral, 3);
    npc.state[foe].wounds[Body] = 1;
    npc.state[foe].ammo[0].loaded = 0;
    npc.play(10);
    EXPECT_EQ(npc.state[foe].ammo[0].loaded, 0);
    npc.play(10);
    EXPECT_EQ(npc.state[foe].ammo[0].loaded, 6);
}

TEST(Npc, ADefensiveIndianSeeksCoverAtFullSpeed) {
    Npc npc(figureOf("indians"), Attitude::Defensive, 4);
    npc.dice("cover-or-shoot", {1}).sees(you, 10).answer({.verb = "cover", .distance = 20});
    playTurnOf(npc, foe);
    EXPECT_EQ(inchesMoved(npc, foe), 8);
}

TEST(Panic, TakesADefensiveTownsmanOnlyWithAnEmptyGun) {
    for (const int loaded : {0, 6}) {
        Npc npc(figureOf("townsmen"), Attitude::Defensive, 2);
        npc.state[foe].ammo[0].loaded = loaded;
        npc.play(10);
        EXPECT_EQ(npc.state[foe].attitude == Attitude::Panic, loaded == 0);
    }
}

TEST(Panic, IsPermanentAndEndsInFlightNotDeath) {
    Npc npc(figureOf("townsmen"), Attitude::Neutral, 6);
    npc.state[foe].wounds[Body] = 1;
    npc.sees(you, 10).answer({.verb = "edge", .distance = 10});
    playTurnOf(npc, foe);
    EXPECT_EQ(inchesMoved(npc, foe), 6);
    npc.state.round = 2;
    npc.setup.rules->beginRound(npc);
    EXPECT_EQ(npc.state[foe].attitude, Attitude::Panic);
    playTurnOf(npc, foe);
    EXPECT_EQ(npc.questions.back().preset.distance, 4);
    EXPECT_EQ(npc.state[foe].status, Status::Fled);
}

TEST(Panic, DoesNotTakeTheCoverThatHeWasRunningToForTheEdge) {
    Npc npc(figureOf("cowboys"), Attitude::Defensive, 2);
    npc.sees(you, 10).answer({.verb = "cover", .distance = 6});
    playTurnOf(npc, foe);
    npc.state[foe].wounds[Body] = 1;
    npc.play(10);
    EXPECT_GT(npc.questions.back().preset.distance, 40);
}

TEST(Npc, AHeroRollsToShootOrRunLikeAnyOtherBystander) {
    Npc npc(figureOf("heroes"), Attitude::Defensive, 4);
    npc.state[foe].wounds[Body] = 1;
    npc.dice("cover-or-shoot", {5});
    npc.play(10);
    EXPECT_EQ(inchesMoved(npc, foe), 0);
}

TEST(Status, ABystanderJoinsTheSideThatAProvokedNeighbourIsShootingAt) {
    Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("outlaws"));
    scenario.sides[2].figures.push_back({.name = "Clerk", .class_ = "townsmen"});
    ScriptedTable table(setupFor(scenario));
    table.state[third].grudge = you;
    table.state[third].control = Control::Acc;
    table.state[third].inLine = 3;
    table.sees(you, 10).dice("attitude", {1}).dice("actions", {1}).dice("status", {6}).dice("hit", {5});
    playTurnOf(table, third);
    EXPECT_EQ(table.state[3].control, Control::Human);
}

TEST(Panic, MountsAHorseAtHandAndThenGallops) {
    Npc npc(figureOf("cowboys"), Attitude::Panic, 3);
    npc.state.horses = {npc.state[foe].at};
    playTurnOf(npc, foe);
    EXPECT_TRUE(npc.state[foe].mounted);
    playTurnOf(npc, foe);
    EXPECT_EQ(inchesMoved(npc, foe), 20);
}

Scenario town() {
    Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("townsmen"));
    scenario.sides[2].figures.push_back({.name = "Clerk", .class_ = "townsmen"});
    scenario.sides[2].figures.push_back({.name = "Sergeant", .class_ = "heroes", .weapons = {"pistol"}});
    return scenario;
}
constexpr FigureId clerk = 3;
constexpr FigureId sergeant = 4;

TEST(Attitudes, AreRolledOnceForEachClassFromRoundTwo) {
    ScriptedTable table(setupFor(town()));
    table.setup.rules->beginRound(table);
    EXPECT_TRUE(table.all<AttitudeRolled>().empty());
    table.state.round = 2;
    table.dice("attitude-change", {4, 3}).dice("new-attitude", {10});
    table.setup.rules->beginRound(table);
    EXPECT_EQ(table.state[third].attitude, Attitude::Aggressive);
    EXPECT_EQ(table.state[clerk].attitude, Attitude::Aggressive);
    EXPECT_EQ(table.state[sergeant].attitude, Attitude::Neutral);
}

TEST(Attitudes, OneWhoComesOnLaterHasThatOfHisClassButNotItsPanic) {
    ScriptedTable table(setupFor(town()));
    table.state[clerk].status = Status::Waiting;
    table.state.round = 2;
    table.dice("attitude-change", {4, 3, 4, 3}).dice("new-attitude", {10, 1});
    table.setup.rules->beginRound(table);
    EXPECT_EQ(table.state[clerk].attitude, Attitude::Aggressive);
    table.state.round = 3;
    table.setup.rules->beginRound(table);
    EXPECT_EQ(table.state[third].attitude, Attitude::Panic);
    EXPECT_EQ(table.state[clerk].attitude, Attitude::Aggressive);
}

TEST(Wandering, IdleBystandersInARowTakeOneClickAndNoActionRoll) {
    ScriptedTable table(setupFor(town()));
    table.state.order = {third, clerk, sergeant, you, foe};
    table.state[third].facing = table.state[clerk].facing = {0, -1};
    table.state[sergeant].wounds[LeftLeg] = 2;
    table.dice("wander-inches", {4, 2, 6}).dice("wander-direction", {3, 5, 1});
    const State before = table.state;
    table.setup.rules->step(table);
    EXPECT_EQ(table.questions.size(), 1U);
    EXPECT_NEAR(table.state[third].at.x - before[third].at.x, 4, 1e-9) << "facing north, a right turn is east";
    EXPECT_NEAR(table.state[clerk].at.y - before[clerk].at.y, 2, 1e-9);
    EXPECT_EQ(inchesMoved(table, sergeant), 3) << "halved for the leg";
    EXPECT_EQ(table.setup.rules->actor(table.state), you);
}

TEST(Wandering, TurnsAboutAtAnEdge) {
    ScriptedTable table(setupFor(withBystander(duel(figureOf("cowboys")), figureOf("townsmen"))));
    table.state[third].at = {98, 10};
    table.state[third].facing = {1, 0};
    table.useMap();
    table.dice("wander-inches", {6}).dice("wander-direction", {1});
    playTurnOf(table, third);
    EXPECT_LT(table.state[third].at.x, 97);
    EXPECT_LT(table.state[third].facing.x, 0);
}

TEST(Wandering, IntoSightOfAnEnemyMakesHimDefensiveUntilTheNextRound) {
    Scenario scenario = duel(figureOf("cowboys"), Control::Npc);
    scenario.table.visibility = 8;
    ScriptedTable table(setupFor(scenario));
    table.state[foe].facing = {-1, 0};
    table.useMap();
    table.dice("wander-inches", {4}).dice("wander-direction", {1});
    playTurnOf(table, foe);
    EXPECT_EQ(table.state[foe].attitude, Attitude::Defensive);
    table.setup.rules->beginRound(table);
    EXPECT_EQ(table.state[foe].attitude, Attitude::Neutral);
}

TEST(Npc, WithNoEnemyHeBacksAwayFromTheNearestShooter) {
    ScriptedTable table(setupFor(withBystander(duel(figureOf("cowboys")), figureOf("townsmen", {}))));
    table.usually("actions", 8).usually("hit", 5).answer(oneShotAt(foe));
    playTurnOf(table, you);
    table.state[third].attitude = Attitude::Defensive;
    playTurnOf(table, third);
    EXPECT_EQ(table.all<Moved>().at(0).heading, Heading::Away);
    EXPECT_EQ(table.all<Moved>().at(0).other, you);
}

TEST(WorkedExample, AMenacedClerksStayBystandersAndAShotSergeantBecomesAnAcc) {
    ScriptedTable table(setupFor(town()));
    table.dice("actions", {12})
        .answer({.verb = "menace", .targets = {third}})
        .answer({.verb = "menace", .targets = {clerk}});
    table.answer(oneShotAt(sergeant)).dice("status", {6}).dice("hit", {5});
    playTurnOf(table, you);
    EXPECT_EQ(table.state[third].control, Control::Npc);
    EXPECT_EQ(table.state[clerk].control, Control::Npc);
    EXPECT_EQ(table.state[sergeant].control, Control::Acc);
    EXPECT_EQ(table.state[sergeant].side, table.state[foe].side);
}

TEST(WorkedExample, BTheBarmanInTheLineOfFireBecomesThePlayersBeforeTheShot) {
    ScriptedTable table(setupFor(withBystander(duel(figureOf("outlaws")), figureOf("townsmen"))));
    table.state[foe].inLine = third;
    table.state[third].acted = true;
    table.sees(you, 10).dice("attitude", {1}).dice("actions", {1}).dice("status", {6}).dice("hit", {8});
    playTurnOf(table, foe);
    EXPECT_EQ(table.state[third].control, Control::Human);
    EXPECT_EQ(table.state[third].boxes(), 0);
    EXPECT_TRUE(table.state[third].acted) << "he gets no second turn";
    const auto place = [&](std::string_view kind) { return std::ranges::find(table.events, kind, &Event::kind); };
    EXPECT_LT(place(StatusRolled::kind), place(ShotFired::kind));
}

TEST(Status, AMenacedFighterJoinsOnFiveOrSixWithOneRollAnIncident) {
    for (const int die : {4, 5}) {
        ScriptedTable table(setupFor(withBystander(duel(figureOf("cowboys")), figureOf("lawmen"))));
        table.dice("actions", {6}).answer({.verb = "menace", .targets = {third}}).dice("status", {die});
        playTurnOf(table, you);
        table.setup.rules->beginRound(table);
        EXPECT_EQ(table.state[third].control, die == 5 ? Control::Acc : Control::Npc);
    }
}

TEST(Status, AnAttackedBystanderRollsAgainEachRoundUnlessTheScenarioForbidsIt) {
    for (const bool changes : {true, false}) {
        Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("townsmen"));
        scenario.statusChanges = changes;
        ScriptedTable table(setupFor(scenario));
        if (changes) table.dice("status", {5, 6});
        table.dice("actions", {6}).dice("hit", {5}).answer(oneShotAt(third));
        playTurnOf(table, you);
        EXPECT_EQ(table.state[third].control, Control::Npc);
        EXPECT_TRUE(table.state.isEnemy(third, you));
        table.setup.rules->beginRound(table);
        EXPECT_EQ(table.state[third].control, changes ? Control::Acc : Control::Npc);
    }
}

TEST(LineOfFire, HoldsALawmanAccAlwaysAndALawmanNpcOnlyWhenNeutral) {
    const auto fires = [](Control control, Attitude attitude) {
        ScriptedTable table(setupFor(withBystander(duel(figureOf("lawmen"), control), figureOf("townsmen"))));
        table.state[foe].inLine = third;
        table.state[foe].attitude = attitude;
        table.usually("attitude", 1).usually("actions", 6).usually("hit", 5).usually("status", 1).sees(you, 10);
        playTurnOf(table, foe);
        return !table.all<ShotFired>().empty();
    };
    EXPECT_FALSE(fires(Control::Acc, Attitude::Defensive));
    EXPECT_FALSE(fires(Control::Npc, Attitude::Neutral));
    EXPECT_TRUE(fires(Control::Npc, Attitude::Defensive));
}

/// You interrupt his turn from where he starts, and roll this on the hit table.
void playInterrupted(Npc& npc, double range, int hit) {
    npc.replayToInterrupt();
    npc.sees(you, range).usually("status", 1).dice("hit", {hit});
    npc.answer({.verb = "fire", .targets = {you}, .distance = range});
    playTurnOf(npc, foe);
}

TEST(Npc, AWoundInHisOwnTurnTellsOnHisPaceAndShotAtOnce) {
    constexpr int bodyMiss = 5;
    for (const double range : {20.0, 16.0}) {
        // The opportunity's +1 turns the miss into one box, unless long range takes it off again.
        const bool wounded = range == 16;
        Npc hero(figureOf("heroes"), Attitude::Aggressive, 6);
        playInterrupted(hero, range, bodyMiss);
        ASSERT_EQ(hero.state[foe].boxes(), wounded ? 1 : 0);
        EXPECT_EQ(inchesMoved(hero, foe), wounded ? 6 : 8);
        const auto shots = hero.all<bullets_and_boots::ShotsDeclared>().at(1).rolls;
        EXPECT_EQ(shots.size(), 1U);
        EXPECT_EQ(shots.at(0).modifier, wounded ? -1 : 0);
    }
}

TEST(Npc, AWoundAsHeReachesForHisCartridgesSlowsTheReload) {
    Npc outlaw(figureOf("outlaws"), Attitude::Neutral, 4);
    outlaw.state[foe].ammo[0].loaded = 0;
    playInterrupted(outlaw, 16, 5);
    ASSERT_EQ(outlaw.state[foe].boxes(), 1);
    EXPECT_EQ(outlaw.state[foe].ammo[0].loaded, 0);
}

TEST(Npc, AnAlarmOutlastsBeingStartled) {
    for (const bool alarm : {false, true}) {
        Npc npc(figureOf("outlaws"), Attitude::Neutral, 4);
        npc.sees(you, 10);
        lookAfterWandering(npc, foe);
        npc.state[foe].attitudeSet = alarm;
        npc.state.round = 2;
        npc.usually("attitude-change", 1);
        npc.setup.rules->beginRound(npc);
        EXPECT_EQ(npc.state[foe].attitude, alarm ? Attitude::Defensive : Attitude::Neutral);
    }
}

}  // namespace
}  // namespace lonestar::lone_star
