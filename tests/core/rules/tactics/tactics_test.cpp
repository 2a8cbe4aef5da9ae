#include "core/rules/tactics/tactics.h"

#include <gmock/gmock.h>

#include "core/analysis/simulation.h"
#include "core/model/keyword.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "core/table/traces.h"
#include "core/terrain/terrain.h"
#include "tests/support/core/duel.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/towns.h"

// Single turns, as docs/wits.md describes them.
namespace lonestar::test {
namespace {

using tactics::Motive;

constexpr FigureId partner = 1;
constexpr FigureId bandit = 2;

/// You at (45, 50) and your partner at (44, 53), against a bandit at (55, 50) with a rifle.
Scenario street(Wits wits, std::vector<TerrainPiece> terrain = {}) {
    Scenario scenario = duel(figureOf("outlaws", {"rifle"}));
    scenario.terrain = std::move(terrain);
    std::vector<FigureEntry>& yours = scenario.sides[0].figures;
    yours.push_back(yours.front());
    yours.back().name = "Partner";
    yours.back().at = Point{44, 53};
    scenario.sides[1].wits = wits;
    return scenario;
}

/// Every shot misses.
struct Street : ScriptedTable {
    explicit Street(const Scenario& scenario, bool onMap = true) : ScriptedTable(setupFor(scenario)) {
        if (onMap) useMap();
        usually("attitude", 4).usually("actions", 14).usually("hit", 1);
    }

    Motive play() {
        events.clear();
        playTurnOf(*this, bandit);
        return all<tactics::Reasoned>().at(0).why;
    }
    FigureId target() const { return all<ShotFired>().at(0).target; }
};

TerrainPiece barn() {
    TerrainPiece piece = box(TerrainKind::Building, {38, 44}, {48, 56});
    piece.doors = {{38, 50}};
    return piece;
}

TEST(Seasoned, AnswersTheManWhoFiredAtHimAndNotTheNearest) {
    Street game(street(Wits::Seasoned));
    game.play();
    EXPECT_EQ(game.target(), you);

    noteFiredOn(game, partner, bandit);
    game.play();
    EXPECT_EQ(game.target(), partner);
}

TEST(Seasoned, GoesTowardsShotsThatTheSketchWronglySaysHeCanSee) {
    Street game(street(Wits::Seasoned, {box(TerrainKind::Building, {20, 20}, {26, 26})}), false);
    noteNoise(game, you);
    game.answer({"nobody"});
    EXPECT_EQ(game.play(), Motive::FollowsNoise);
}

TEST(Seasoned, GetsBehindCoverBeforeHeReloads) {
    Street game(street(Wits::Seasoned, {line(TerrainKind::Wall, {{56, 52}, {56, 56}})}));
    game.state[bandit].ammo[0].loaded = 0;
    EXPECT_EQ(game.play(), Motive::RunsToReload);
    EXPECT_TRUE(game.referee().sheltered(bandit, you));
    EXPECT_GT(game.state[bandit].ammo[0].loaded, 0);
}

TEST(Seasoned, LeavesARunawayForAManWhoStillFights) {
    Scenario scenario = street(Wits::Seasoned);
    scenario.sides[0].control = Control::Acc;
    scenario.sides[0].morale = true;
    Street game(scenario);
    game.state[you].nerve.broken = true;
    game.play();
    EXPECT_EQ(game.target(), partner);
}

TEST(Deadly, PrefersAManInTheOpenToANearerOneBehindAWall) {
    Street game(street(Wits::Deadly, {line(TerrainKind::Wall, {{45.7, 40}, {45.7, 51}})}));
    game.play();
    EXPECT_EQ(game.target(), partner);
}

TEST(Tactics, GoToWhereShotsWereHeardAndNotToWhereTheManIsNow) {
    Street game(street(Wits::Seasoned, {barn()}));
    game.state[you].at = {55, 20};
    noteNoise(game, you);
    game.state[you].at = {45, 50};
    EXPECT_EQ(game.play(), Motive::FollowsNoise);
    EXPECT_NEAR(game.state[bandit].at.x, 55, 0.01);
    EXPECT_LT(game.state[bandit].at.y, 48);
}

TEST(Tactics, DoNotDependOnWhereAnUnseenEnemyIs) {
    TerrainPiece shed = box(TerrainKind::Building, {70, 70}, {78, 78});
    shed.doors = {{78, 74}};
    for (const Wits wits : {Wits::Seasoned, Wits::Deadly}) {
        for (const bool partnerShows : {false, true}) {
            const auto endOfTurn = [&](Point hidden) {
                Street game(street(wits, {barn(), shed}));
                game.state[you].at = hidden;
                if (partnerShows) game.state[partner].at = {55, 35};
                game.play();
                return game.state[bandit];
            };
            EXPECT_EQ(endOfTurn({45, 50}), endOfTurn({72, 74})) << keywordOf(wits) << partnerShows;
        }
    }
}

TEST(Deadly, DoesNotKnowThatAnUnseenManHasAnEmptyGun) {
    for (int south = 2; south < 12; ++south) {
        const auto endOfTurn = [&](int loaded) {
            Street game(street(Wits::Deadly, {barn()}));
            game.state[you].at = {37, 57.0 - south};
            game.state[partner].at = {45, 50};
            game.state[bandit].at = {49, 55};
            game.state[you].ammo[0].loaded = loaded;
            noteNoise(game, you);
            game.play();
            return game.state[bandit].at;
        };
        EXPECT_EQ(endOfTurn(0), endOfTurn(6)) << south;
    }
}

TEST(Tactics, NobodyShootsThroughAWall) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.terrain = {box(TerrainKind::Building, {50, 45}, {60, 55})};
    const SimulationResult result = simulate(*setupFor(scenario), {.games = 20, .threads = 1});
    EXPECT_EQ(result.unfinished, 20);
}

TEST(Tactics, ATraceOffTheTableGoesCold) {
    Street game(street(Wits::Seasoned, {barn()}), false);
    game.state[bandit].at = {0.5, 20};
    noteTrace(game.state, {1, you, {-4, 20}, 1, Sensed::Heard});
    game.answer({verbs::nobody});
    EXPECT_EQ(game.play(), Motive::Searches);
}

TEST(Tactics, SeesNobodyOutweighsTheSketch) {
    Street game(street(Wits::Seasoned, {box(TerrainKind::Cover, {5, 5}, {6, 6})}), false);
    noteNoise(game, you);
    game.state[bandit].at = {75, 50};
    game.answer({verbs::nobody});
    game.play();
    EXPECT_THAT(game.all<ShotFired>(), testing::IsEmpty());
    // An action roll of 14 + 2 is five points, at 2″ each.
    EXPECT_NEAR(inchesMoved(game, bandit), 10, 0.01);
}

TEST(Tactics, AnOrderNamesTheDoor) {
    Street game(street(Wits::Seasoned, {barn()}));
    game.state[you].at = game.state[partner].at = {60, 50};
    game.state[bandit].at = {41, 54};
    noteTrace(game.state, {1, you, {36, 40}, 1, Sensed::Seen});
    game.play();
    // The barn's middle is (43, 50).
    EXPECT_EQ(game.all<Moved>().at(0).whither->exit, (Point{-5, 0}));
}

TEST(Tactics, TakeOneAnswerBesideTheMiniatures) {
    for (const Wits wits : {Wits::Seasoned, Wits::Deadly}) {
        Street game(street(wits, {box(TerrainKind::Cover, {54, 52}, {55.5, 53.5})}), false);
        game.sees(you, 10);
        game.play();
        EXPECT_FALSE(game.all<ShotFired>().empty());
        const auto stops = std::ranges::count_if(game.questions, [](const Question& each) { return !each.assumption; });
        EXPECT_LE(stops, 1) << keywordOf(wits);
    }
}

TEST(Tactics, AreRefusedByLoneShako) {
    Scenario scenario = *loadScenario("shako-picket")->scenario;
    scenario.sides[1].wits = Wits::Deadly;
    EXPECT_THAT(refusalOf([&] { setupFor(scenario); }), testing::HasSubstr("wits"));
}

}  // namespace
}  // namespace lonestar::test
