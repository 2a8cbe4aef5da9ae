#include "core/game/game.h"
#include "tests/core/rules/bullets_and_boots/gunman.h"
#include "tests/support/core/towns.h"

// Fire on a figure that moves, horses at hand, and roofs.
namespace lonestar::bullets_and_boots {
namespace {

std::vector<int> pointsForMoves(const ScriptedTable& table) {
    std::vector<int> points;
    for (const Acted& acted : table.all<Acted>()) {
        if (acted.act == Act::Move) points.push_back(acted.points);
    }
    return points;
}

/// A rider with 5 points charges from 11″, and You fire when he is 4″ away.
struct Charge : Gunman {
    Charge(bool onMap, int hit) : Gunman(scenario()) {
        replayToInterrupt();
        if (onMap) useMap();
        if (!onMap) sees(you, 11);
        dice("attitude", {6}).dice("actions", {15}).dice("hit", {hit});
        does({.verb = "fire", .targets = {you}, .distance = 4});
        playTurnOf(*this, foe);
    }
    static Scenario scenario() {
        FigureEntry rider = figureOf("cowboys");
        rider.mounted = true;
        rider.at = Point{56, 50};
        return duel(rider);
    }
};

TEST(Interrupting, PartOfTheWayAlongStatesAndPaysForTheRideSoFar) {
    for (const bool onMap : {false, true}) {
        const Charge charge(onMap, 1);
        EXPECT_EQ(charge.all<AboutToMove>().at(0).move.inches, 9);
        EXPECT_EQ(charge.all<ShotsDeclared>().at(0).range, 4);
        EXPECT_TRUE(charge.state[foe].down) << "a hit to the head kills the horse";
        EXPECT_NEAR(inchesMoved(charge, foe), 7, 1e-6);
        EXPECT_THAT(pointsForMoves(charge), ElementsAre(3));
        EXPECT_EQ(charge.all<ShotsDeclared>().at(1).shots, 1) << "two points are left";
    }
}

TEST(Interrupting, AMissLetsHimFinishTheSameMoveForTheSamePoints) {
    for (const bool onMap : {false, true}) {
        const Charge charge(onMap, 5);
        EXPECT_NEAR(inchesMoved(charge, foe), 9, 1e-6);
        EXPECT_THAT(pointsForMoves(charge), ElementsAre(3, 0));
    }
}

TEST(Interrupting, AsksAgainForTheRangeAtTheEndOfTheMove) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides[1].attitude = Attitude::Aggressive;
    scenario.sides[0].figures[0].killedBy = 20;
    scenario.terrain = {box(TerrainKind::Building, {10, 10}, {16, 16})};
    Game game(setupFor(scenario), 1, OwnDice::All);
    game.correct([](State& state) { state.order = {foe, you}; });
    game.answer({.verb = "enemy", .targets = {you}, .distance = 11});
    game.answer({.verb = "roll", .amount = 9});
    game.answer({.verb = "seen", .distance = 9});
    game.interrupt();
    game.answer({"hold"});
    game.answer({"hold"});
    EXPECT_EQ(game.question()->kind, "sight");
}

/// The modifiers of Foe's shots while You move to that spot.
std::vector<int> fireDrawnByMove(const TerrainPiece& piece, Point spot, int attitude = 3) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.terrain = {piece};
    Gunman gunman(scenario);
    gunman.useMap();
    gunman.usually("attitude", attitude).answer({.verb = "move", .point = spot});
    gunman.play();
    EXPECT_EQ(gunman.state[you].at, spot);
    return gunman.modifiers();
}

TEST(AutomaticOpportunityFire, ComesBeforeAMoveThatEndsOutOfSightOrInBetterCover) {
    const TerrainPiece house = box(TerrainKind::Building, {46, 52}, {50, 58});
    const TerrainPiece wall = line(TerrainKind::Wall, {{46, 52}, {46, 58}});
    EXPECT_THAT(fireDrawnByMove(house, {45, 55}), ElementsAre(1));
    EXPECT_THAT(fireDrawnByMove(wall, {45.25, 55}), ElementsAre(1)) << "from the open, before he gets there";
    EXPECT_THAT(fireDrawnByMove(wall, {45, 46}), ElementsAre()) << "he stays in the open";
    EXPECT_THAT(fireDrawnByMove(house, {45, 55}, 1), ElementsAre()) << "note 5 allows no shot";
}

TEST(AutomaticOpportunityFire, MeetsAChargeOnBothTablesUnlessItComesFromBehind) {
    for (const bool onMap : {false, true}) {
        for (const bool behind : {false, true}) {
            Gunman gunman(duel(figureOf("outlaws"), Control::Acc, figureOf("cowboys", {"knife"})));
            gunman.state[foe].at = {49, 50};
            gunman.state[foe].facing = {behind ? 1.0 : -1.0, 0};
            if (onMap) gunman.useMap();
            gunman.usually("attitude", 6).usually("hit", 8).usually("melee", 10).usually("wound", 9);
            gunman.does(onMap ? Answer{.verb = "move", .point = Point{48, 50}}
                              : Answer{.verb = "advance", .targets = {foe}, .amount = 2});
            gunman.does({.verb = behind && !onMap ? "ambush" : "fight", .targets = {foe}}).play();
            EXPECT_EQ(gunman.modifiers(), behind ? std::vector<int>{} : std::vector{3})
                << "point blank and opportunity";
            EXPECT_EQ(gunman.all<Exchanged>().empty(), !behind) << "a dead man starts no melee";
        }
    }
}

TEST(FromBehind, AnOpponentSurprisesAManWhoseBackIsTurnedOnBothTables) {
    for (const bool onMap : {false, true}) {
        Gunman table(duel(figureOf("indians", {"knife"})));
        table.state[foe].at = {46, 50};
        table.state[you].facing = {-1, 0};
        if (onMap) table.useMap();
        table.dice("attitude", {6}).usually("melee", 10).usually("wound", 9);
        playTurnOf(table, foe);
        EXPECT_EQ(table.all<Exchanged>().at(0).second.surprised, -3);
    }
}

TEST(HorseAtHand, AManWhoRunsFromTheEnemyMountsIt) {
    for (const char* rules : {"bullets-and-boots", "own-rules"}) {
        for (const bool onMap : {false, true}) {
            for (const double horseAway : {1.5, 5.0}) {
                FigureEntry cowboy = figureOf("cowboys");
                cowboy.at = Point{46, 50};
                cowboy.horseAt = Point{46, 50 + horseAway};
                Scenario scenario = duel(cowboy);
                scenario.rules = rules;
                ScriptedTable table(setupFor(scenario));
                if (onMap) table.useMap();
                table.dice("attitude", {1}).usually("actions", 20);
                playTurnOf(table, foe);
                EXPECT_EQ(table.state[foe].mounted, horseAway < 2) << rules << onMap;
            }
        }
    }
}

TEST(NoteNine, HeRunsIntoCoverOnBothTables) {
    for (const bool onMap : {false, true}) {
        FigureEntry cowboy = figureOf("cowboys");
        cowboy.at = Point{46, 50};
        Scenario scenario = duel(cowboy);
        scenario.terrain = {line(TerrainKind::Fence, {{50, 47}, {50, 53}})};
        Gunman table(scenario);
        if (onMap) table.useMap();
        if (!onMap) table.sees(you, 1).answer({.verb = "cover", .distance = 5});
        table.dice("attitude", {1});
        playTurnOf(table, foe);
        EXPECT_EQ(table.referee().cover(you, foe), Cover::Cover);
    }
}

TEST(Roof, CanBeClimbedBesideTheMiniaturesForAWholeTurnAndHidesTheLegs) {
    Scenario scenario = duel(figureOf("cowboys"));
    EXPECT_EQ(Gunman(scenario).play().offered("climb", 0), nullptr);
    scenario.terrain = {box(TerrainKind::Building, {42, 47}, {48, 53})};
    scenario.terrain[0].roof = true;
    Gunman gunman(scenario);
    gunman.does({"climb"}).play();
    EXPECT_TRUE(gunman.state[you].aloft);
    EXPECT_TRUE(gunman.state[you].moved);
    EXPECT_NE(gunman.offered("crossed", 1), nullptr);
    EXPECT_EQ(gunman.offered("move", 1), nullptr);
    EXPECT_EQ(gunman.referee().cover(foe, you), Cover::Wall);
    EXPECT_FALSE(gunman.does({"descend"}).play().state[you].aloft);
}

TEST(Roof, GoingUpIntoSightOrDownOutOfItDrawsFire) {
    for (const bool up : {false, true}) {
        Scenario scenario = duel(figureOf("heroes", {"rifle"}));
        scenario.terrain = {box(TerrainKind::Building, {42, 47}, {48, 53})};
        scenario.terrain[0].roof = true;
        Gunman gunman(scenario);
        gunman.useMap();
        gunman.state[you].aloft = !up;
        gunman.usually("attitude", 6).usually("hit", 15);
        gunman.does({up ? "climb" : "descend"}).play();
        EXPECT_EQ(gunman.all<ShotsDeclared>().size(), 1U);
        EXPECT_EQ(gunman.state[you].aloft, up);
        EXPECT_TRUE(gunman.state[you].moved);
    }
}

TEST(Roof, IsWhyAKnifeCannotReach) {
    Gunman gunman(duel(figureOf("outlaws", {"knife"}), Control::Npc));
    gunman.state[you].aloft = true;
    gunman.state[foe].attitude = Attitude::Neutral;
    gunman.sees(you, 1);
    playTurnOf(gunman, foe);
    EXPECT_EQ(gunman.all<Hindered>().at(0).why, Hindrance::OtherLevel);
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
