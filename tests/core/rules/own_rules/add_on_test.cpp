#include <gmock/gmock.h>

#include "core/rules/common/rule_set.h"
#include "core/rules/own_rules/events.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

namespace lonestar::own_rules {
namespace {

using namespace test;

SetupPtr ownBook(const HouseRules& house = {}, Control control = Control::Acc) {
    Scenario scenario = duel(figureOf("outlaws"), control);
    scenario.rules = "own-rules";
    scenario.house = house;
    return setupFor(scenario);
}

TEST(OwnRules, AnOrderUsesThePlayersBandsAndMovementRate) {
    ScriptedTable table(ownBook({{"move.foot", 5.0}, {"band.middle.from", 16.0}}));
    table.sees(you, 14).dice("attitude", {6});
    playTurnOf(table, foe);
    EXPECT_EQ(inchesMoved(table, foe), 5);
    EXPECT_EQ(table.all<Did>().at(0).range, 9) << "14 inches is now the near band, where he advances and shoots";
}

TEST(OwnRules, AWoundSlowsAnAccWhoWanders) {
    for (const int wounds : {0, 1}) {
        ScriptedTable table(ownBook({{"move.wounded", 0.5}}));
        table.state[foe].wounds[0] = wounds;
        table.answer({"nobody"}).dice("wander-inches", {6}).dice("wander-direction", {3});
        playTurnOf(table, foe);
        EXPECT_NEAR(distance(table.state[foe].at, table.setup.start[foe].at), wounds == 0 ? 6 : 3, 0.01);
    }
}

TEST(OwnRules, OneClickMarksTheResult) {
    for (const std::string verb : {"miss", "wound", "down", "kill"}) {
        ScriptedTable table(ownBook());
        table.sees(you, 10).dice("attitude", {1}).answer({verb});
        playTurnOf(table, foe);
        EXPECT_EQ(table.state[you].boxes(), verb == "miss" ? 0 : 1);
        EXPECT_EQ(table.state[you].down, verb == "down");
        EXPECT_EQ(table.state[you].active(), verb != "kill");
    }
}

TEST(OwnRules, ThePlayersMarkedWoundChangesABystandersOrder) {
    ScriptedTable table(ownBook({}, Control::Npc));
    table.state[foe].attitude = Attitude::Aggressive;
    table.usually("status", 1).answer({.verb = "wound", .targets = {foe}});
    playTurnOf(table, you);
    table.sees(you, 20);
    playTurnOf(table, foe);
    EXPECT_EQ(inchesMoved(table, foe), 4) << "half of 8 inches";
    EXPECT_TRUE(table.all<Did>().back().smallerDie);
}

TEST(OwnRules, AnEmptiedGunIsReloaded) {
    ScriptedTable table(ownBook());
    table.state[foe].ammo[0].loaded = 0;
    table.sees(you, 10).dice("attitude", {1});
    playTurnOf(table, foe);
    EXPECT_EQ(table.state[foe].ammo[0], (Ammo{6, 12}));
    EXPECT_EQ(table.questions.size(), 1U);
}

TEST(OwnRules, ADefensiveTownsmanWithAnEmptyGunPanicsThoughHeHasNoRoundsLeft) {
    Scenario scenario = duel(figureOf("townsmen"), Control::Npc);
    scenario.rules = "own-rules";
    ScriptedTable table(setupFor(scenario));
    table.state[foe].attitude = Attitude::Defensive;
    table.state[foe].ammo[0] = {0, 0};
    playTurnOf(table.sees(you, 10), foe);
    EXPECT_EQ(table.state[foe].attitude, Attitude::Panic);
}

TEST(OwnRules, ARiderWhoIsAlreadyAtHisCoverDismounts) {
    ScriptedTable table(ownBook());
    table.state[foe].mounted = true;
    table.state[foe].cover = Cover::Wall;
    playTurnOf(table.sees(you, 14).dice("attitude", {1}), foe);
    EXPECT_FALSE(table.state[foe].mounted);
}

TEST(OwnRules, ASlowReloadTakesTwoTurns) {
    ScriptedTable table(ownBook({}, Control::Npc));
    table.state[foe].ammo[0].loaded = 0;
    table.state[foe].wounds[0] = 1;
    for (const int loaded : {0, 6}) {
        playTurnOf(table, foe);
        EXPECT_EQ(table.state[foe].ammo[0].loaded, loaded);
    }
}

TEST(OwnRules, APanickingFigureMountsAHorseAtHand) {
    ScriptedTable table(ownBook({}, Control::Npc));
    table.state[foe].attitude = Attitude::Panic;
    table.state.horses = {table.state[foe].at};
    playTurnOf(table, foe);
    playTurnOf(table, foe);
    EXPECT_EQ(inchesMoved(table, foe), 16);
}

TEST(OwnRules, AClimbToTheRoofIsTheEntireTurn) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.rules = "own-rules";
    scenario.terrain = {
        {.kind = TerrainKind::Building, .outline = {{30, 45}, {70, 45}, {70, 55}, {30, 55}}, .roof = true}};
    for (const bool onMap : {false, true}) {
        ScriptedTable table(setupFor(scenario));
        if (onMap) table.useMap();
        table.state[you].aloft = true;
        table.state[foe].at = table.state[you].at + Point{4, 0};
        if (!onMap) table.sees(you, 4).answer({"climbs"});
        table.dice("attitude", {6});
        playTurnOf(table, foe);
        EXPECT_EQ(table.all<Did>().back().deed, Deed::Climb);
        EXPECT_FALSE(table.state[foe].fired);
    }
}

TEST(OwnRules, YourFigureTakesTheStairsAsItsEntireTurn) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.rules = "own-rules";
    scenario.terrain = {
        {.kind = TerrainKind::Building, .outline = {{30, 45}, {70, 45}, {70, 55}, {30, 55}}, .roof = true}};
    for (const bool onMap : {false, true}) {
        ScriptedTable table(setupFor(scenario));
        if (onMap) table.useMap();
        const auto offers = [&](const char* verb) {
            return std::ranges::count(table.questions.back().options, verb, &Option::verb) > 0;
        };
        for (const bool up : {true, false}) {
            table.questions.clear();
            playTurnOf(table.answer({up ? "climb" : "descend"}), you);
            EXPECT_EQ(table.questions.size(), 1U);
            EXPECT_TRUE(offers(up ? "climb" : "descend"));
            EXPECT_EQ(table.state[you].aloft, up);
        }
        playTurnOf(table.answer({.verb = "miss", .targets = {foe}}), you);
        EXPECT_FALSE(offers("climb"));
    }
}

TEST(OwnRules, AManWhoIsDownWandersHalfAsFar) {
    const auto wandered = [](bool down) {
        Scenario scenario = duel(figureOf("townsmen"), Control::Npc);
        scenario.rules = "own-rules";
        ScriptedTable table(setupFor(scenario));
        for (auto& enemies : table.state.enemies) enemies.reset();
        table.state[foe].attitude = Attitude::Neutral;
        table.state[foe].down = down;
        table.usually("wander-inches", 6).usually("wander-direction", 1);
        playTurnOf(table, foe);
        return inchesMoved(table, foe);
    };
    EXPECT_EQ(wandered(false), 6);
    EXPECT_EQ(wandered(true), 3);
}

TEST(OwnRules, AKnifeIsNoGunfire) {
    Scenario scenario = duel(figureOf("outlaws", {"knife"}), Control::Acc, figureOf("cowboys", {"knife"}));
    scenario.rules = "own-rules";
    ScriptedTable table(setupFor(scenario));
    table.useMap();
    table.state[foe].at = table.state[you].at + Point{1, 0};
    table.dice("attitude", {6}).answer({"wound"});
    playTurnOf(table, foe);
    table.answer({.verb = "wound", .targets = {foe}});
    playTurnOf(table, you);
    EXPECT_EQ(table.all<Marked>().size(), 2U);
    EXPECT_TRUE(table.all<ShotFired>().empty());
    EXPECT_EQ(table.state.lastShooter, nobody);
}

TEST(OwnRules, InitiativeIsByCardsByDiceOrByHand) {
    ScriptedTable cards(ownBook());
    cards.dice("card", {9, 2});
    cards.setup.rules->beginRound(cards);
    EXPECT_EQ(cards.state.order, (std::vector{foe, you}));

    ScriptedTable dice(ownBook({{"switch.initiative-dice.on", true}, {"initiative.die", 10.0}}));
    dice.dice("initiative", {3, 9});
    dice.setup.rules->beginRound(dice);
    EXPECT_EQ(dice.state.order, (std::vector{foe, you}));

    ScriptedTable byHand(ownBook({{"switch.initiative-by-hand.on", true}}));
    byHand.state.order = {foe, you};
    byHand.setup.rules->beginRound(byHand);
    EXPECT_EQ(byHand.state.order, (std::vector{foe, you}));
}

TEST(OwnRules, AKnifeDoesNotReachARoof) {
    Scenario scenario = duel(figureOf("outlaws", {"knife"}), Control::Npc);
    scenario.rules = "own-rules";
    for (const bool aloft : {false, true}) {
        ScriptedTable table(setupFor(scenario));
        table.state[you].aloft = aloft;
        table.state[foe].attitude = Attitude::Neutral;
        playTurnOf(table.sees(you, 1), foe);
        EXPECT_EQ(table.all<Marked>().empty(), aloft);
    }
}

TEST(OwnRules, AManWithNoShotFillsHisEmptyRifleThoughHisPistolIsLoaded) {
    Scenario scenario = duel(figureOf("indians", {"rifle", "pistol"}));
    scenario.rules = "own-rules";
    ScriptedTable table(setupFor(scenario));
    table.state[foe].ammo[0].loaded = 0;
    playTurnOf(table.sees(you, 20).dice("attitude", {6}), foe);
    EXPECT_EQ(table.state[foe].ammo[0].loaded, 10);
}

}  // namespace
}  // namespace lonestar::own_rules
