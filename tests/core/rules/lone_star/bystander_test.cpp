#include <gmock/gmock.h>

#include "core/game/command.h"
#include "core/game/game.h"
#include "core/grammar/answer_text.h"
#include "core/rules/bullets_and_boots/turn.h"
#include "core/rules/common/kit.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/lone_star/bystanders.h"
#include "core/rules/lone_star/events.h"
#include "core/rules/lone_star/intent.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/towns.h"

// Who counts as a bystander, and how he flees and takes fright, on both tables.
namespace lonestar::lone_star {
namespace {

using namespace test;

/// Jones stands between You and Foe, who has an order to stand and shoot.
struct Crossfire : ScriptedTable {
    Crossfire(const FigureEntry& shooter, FigureEntry between, bool onMap)
        : ScriptedTable(setupFor(withBystander(duel(shooter), inLine(std::move(between))))) {
        if (onMap) useMap();
        state[foe].at = {59, 50};
        state[foe].inLine = state[you].inLine = third;
        usually("attitude", 3).usually("actions", 6).usually("hit", 5).usually("status", 1);
    }
    static FigureEntry inLine(FigureEntry figure) {
        figure.at = Point{52, 50};
        return figure;
    }
    std::vector<FigureId> shotAt() const {
        std::vector<FigureId> targets;
        for (const ShotFired& shot : all<ShotFired>()) targets.push_back(shot.target);
        return targets;
    }
};

TEST(Bystander, InTheLineOfFireDoesNotBecomeTheShootersEnemy) {
    for (const bool onMap : {false, true}) {
        Crossfire table(figureOf("heroes"), figureOf("townsmen", {}), onMap);
        playTurnOf(table, foe);
        playTurnOf(table, foe);
        EXPECT_THAT(table.shotAt(), testing::AllOf(testing::SizeIs(4), testing::Each(you)));
        EXPECT_FALSE(table.state.isEnemy(foe, third));
        EXPECT_TRUE(table.state.isEnemy(third, foe));
    }
}

TEST(Bystander, EachInTheLineOfFireRollsToJoin) {
    constexpr FigureId behind = 3;
    constexpr FigureId aside = 4;
    for (const bool onMap : {false, true}) {
        Scenario scenario = withBystander(duel(figureOf("heroes")), Crossfire::inLine(figureOf("townsmen", {})));
        for (const Point at : {Point{48, 50}, Point{50, 51}}) {
            scenario.sides.back().figures.push_back(scenario.sides.back().figures.front());
            scenario.sides.back().figures.back().at = at;
        }
        ScriptedTable table(setupFor(scenario));
        if (onMap) table.useMap();
        table.state[foe].inLine = third;
        table.dice("status", {5, 6});
        noteShot(table, bullets_and_boots::booksOf(table.setup).star, foe, you);
        EXPECT_EQ(table.state[third].temper.attackedBy, foe);
        EXPECT_EQ(table.state[behind].control, Control::Human);
        EXPECT_EQ(table.state[aside].grudge, nobody);
        EXPECT_EQ(table.questions.size(), onMap ? 0U : 1U);
    }
}

TEST(Bystander, WhoShootsBackIsAnEnemyFromThen) {
    Crossfire table(figureOf("cowboys"), figureOf("outlaws"), true);
    playTurnOf(table, foe);
    playTurnOf(table, third);
    EXPECT_TRUE(table.state.isEnemy(foe, third));
}

TEST(Bystander, TwoWhoShootAtOneManAreBothHisEnemies) {
    constexpr FigureId fourth = 3;
    Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("outlaws"));
    scenario.sides.back().figures.push_back(scenario.sides.back().figures.back());
    ScriptedTable table(setupFor(scenario));
    table.useMap();
    table.usually("actions", 6).usually("hit", 5);
    table.state[third].at = table.state[foe].at + Point{0, 10};
    table.state[fourth].at = table.state[foe].at - Point{0, 14};
    for (const FigureId bystander : {third, fourth}) {
        table.state[bystander].grudge = foe;
        EXPECT_FALSE(table.state.isEnemy(foe, bystander));
        playTurnOf(table, bystander);
    }
    EXPECT_TRUE(table.state.isEnemy(foe, third));
    EXPECT_TRUE(table.state.isEnemy(foe, fourth));
}

TEST(Bystander, IsNeverTheTargetThatIsFilledIn) {
    Crossfire table(figureOf("cowboys"), figureOf("townsmen", {}), false);
    table.answer({.verb = "shoot", .weapon = 0, .targets = {foe}, .distance = 14, .amount = 1});
    playTurnOf(table, you);
    playTurnOf(table, you);
    const auto read = [&](const char* line) {
        return readAnswer(line, table.questions.back(), table.setup, table.state);
    };
    EXPECT_EQ(table.questions.back().options.front().targets.front(), foe);
    EXPECT_EQ(read("shoot").target(), foe);

    table.state[foe].engaged = you;
    playTurnOf(table, you);
    EXPECT_EQ(refusalOf([&] { read("shoot"); }), "Name a target.");
    EXPECT_EQ(read("shoot jones").target(), third);
    EXPECT_EQ(read("menace").target(), third);
}

TEST(Bystander, IsSparedByAHeroWithTheTrait) {
    for (const bool onMap : {false, true}) {
        FigureEntry sheriff = figureOf("heroes");
        sheriff.traits = {"spares-bystanders"};
        Crossfire table(sheriff, figureOf("townsmen", {}), onMap);
        playTurnOf(table, foe);
        EXPECT_THAT(table.shotAt(), testing::IsEmpty());
    }
}

TEST(Bystander, ADogIsNone) {
    for (const bool onMap : {false, true}) {
        FigureEntry dog = figureOf("townsmen", {});
        dog.killedBy = 2;
        Crossfire table(figureOf("lawmen"), dog, onMap);
        playTurnOf(table, foe);
        EXPECT_THAT(table.shotAt(), testing::ElementsAre(you));
        EXPECT_TRUE(table.all<StatusRolled>().empty());
    }
}

TEST(Flight, IsAtHalfSpeedForAWoundedManOnFootOrMounted) {
    const auto flight = [](const char* rules, int wounds, bool mounted) {
        FigureEntry clerk = figureOf("townsmen", {});
        clerk.mounted = mounted;
        clerk.attitude = Attitude::Panic;
        Scenario scenario = withBystander(duel(figureOf("cowboys")), clerk);
        scenario.rules = rules;
        ScriptedTable table(setupFor(scenario));
        table.state[third].wounds[0] = wounds;
        table.usually("actions", 20);
        playTurnOf(table, third);
        return inchesMoved(table, third);
    };
    EXPECT_EQ(flight("bullets-and-boots", 0, false), 12);
    EXPECT_EQ(flight("bullets-and-boots", 1, false), 6);
    EXPECT_EQ(flight("bullets-and-boots", 1, true), 10);
    EXPECT_EQ(flight("own-rules", 0, false), 8);
    EXPECT_EQ(flight("own-rules", 1, false), 4);
    EXPECT_EQ(flight("own-rules", 1, true), 8);
}

TEST(Flight, HeedsAWoundThatIsMarkedWhileTheWayToTheEdgeIsAsked) {
    for (const auto& [rules, inches] : {std::pair{"bullets-and-boots", 6}, {"own-rules", 4}}) {
        Scenario scenario = duel(figureOf("townsmen", {}), Control::Npc);
        scenario.rules = rules;
        scenario.sides[1].attitude = Attitude::Panic;
        scenario.sides[0].figures[0].held = true;
        Game game(setupFor(scenario), 1, OwnDice::All);
        game.correct([](State& state) { state[foe].wounds[0] = 1; });
        const Point start = game.state()[foe].at;
        game.answer({.verb = "edge", .distance = 30});
        if (game.question()->subject == "actions") game.answer({.verb = "roll", .amount = 20});
        EXPECT_NEAR(distance(start, game.state()[foe].at), inches, 1e-6) << rules;
    }
}

TEST(Fright, AWandererWhoSightsAnEnemyBesideTheMiniaturesTurnsDefensive) {
    for (const char* rules : {"bullets-and-boots", "own-rules"}) {
        for (const bool sights : {false, true}) {
            Scenario scenario = duel(figureOf("outlaws"), Control::Npc);
            scenario.rules = rules;
            ScriptedTable table(setupFor(scenario));
            table.dice("wander-inches", {4}).dice("wander-direction", {1}).answer({"nobody"});
            sights ? table.sees(you, 6) : table.answer({"nobody"});
            playTurnOf(table, foe);
            EXPECT_EQ(table.state[foe].attitude, sights ? Attitude::Defensive : Attitude::Neutral);
        }
    }
}

TEST(Alarm, AShotThatHeNeitherSeesNorHearsLeavesHimWanderingOnBothTables) {
    for (const bool onMap : {false, true}) {
        FigureEntry clerk = figureOf("townsmen", {});
        clerk.at = Point{45, 70};
        Scenario scenario = withBystander(duel(figureOf("cowboys")), clerk);
        scenario.terrain = {box(TerrainKind::Building, {40, 58}, {50, 62})};
        ScriptedTable table(setupFor(scenario));
        if (onMap) table.useMap();
        table.state.lastShooter = you;
        table.state[you].fired = true;
        if (!onMap) table.answer({"no"});
        table.dice("wander-inches", {2}).dice("wander-direction", {3});
        playTurnOf(table, third);
        EXPECT_EQ(table.all<Wandered>().size(), 1U);
        EXPECT_EQ(table.questions.size(), 1U) << "it is still one click";
    }
}

TEST(Alarm, HeIsAskedWhoIsNearestOnlyIfHeWouldReloadInCover) {
    for (const bool empty : {false, true}) {
        ScriptedTable table(setupFor(withBystander(duel(figureOf("cowboys")), figureOf("lawmen"))));
        table.usually("actions", 18).state.lastShooter = you;
        for (const FigureId id : {you, foe}) table.state[id].fired = true;
        table.state[third].attitude = Attitude::Defensive;
        if (empty) table.state[third].ammo[0].loaded = 0;
        playTurnOf(table, third);
        EXPECT_EQ(std::ranges::count(table.questions, "shooter", &Question::kind), empty ? 1 : 0);
    }
}

TEST(ReloadInCover, AmongTerrainThePlayerMaySetTheCoverWhereAFlightEnds) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.terrain = {box(TerrainKind::Building, {40, 58}, {50, 62})};
    ScriptedTable table(setupFor(scenario));
    const Intent flight{.move = Motion::Flee, .enemy = {you, 10}, .reload = true, .reloadInCoverOnly = true};
    moveAsIntended(table, foe, flight, 4);
    EXPECT_FALSE(mayReloadHere(table, foe, flight));
    EXPECT_EQ(table.questions.at(0).kind, "sight");
}

TEST(Alarm, AButtonPressedAtItsQuestionComesBeforeTheTurn) {
    Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("townsmen", {}));
    scenario.terrain = {box(TerrainKind::Building, {40, 58}, {50, 62})};
    Game game(setupFor(scenario), 1);
    game.correct([](State& state) {
        state.lastShooter = you;
        state[you].fired = true;
        state[third].attitudeSet = true;
    });
    perform(ActNext{third}, game);
    ASSERT_EQ(game.question()->kind, "alarm");
    EXPECT_TRUE(game.betweenSteps());
}

TEST(Mounting, BesideTheMiniaturesHeIsAskedWhicheverHorseAnotherManSeemedToTake) {
    FigureEntry owner = figureOf("townsmen", {});
    owner.horse = true;
    FigureEntry yours = figureOf("cowboys");
    yours.horseAt = Point{30, 50};
    ScriptedTable table(setupFor(duel(owner, Control::Acc, yours)));
    // Your miniature has walked to your own horse, but a free move leaves the estimate nearer to his.
    table.state[you].at = {50, 50};
    takeSaddle(table.state, you);
    EXPECT_TRUE(mountsUp(table.answer({"yes"}), foe, {.move = Motion::Panic}, 40, 6, 3));
}

TEST(Attacked, AnotherBystandersShotChangesNobodysStatus) {
    for (const bool onMap : {false, true}) {
        Crossfire table(figureOf("outlaws"), figureOf("townsmen", {}), onMap);
        table.state[foe].control = Control::Npc;
        table.usually("status", 6);
        playTurnOf(table, foe);
        EXPECT_FALSE(table.all<ShotFired>().empty());
        EXPECT_EQ(table.state[third].control, Control::Npc);
    }
}

TEST(Joining, EndsHisQuarrelWithAManOfHisNewSide) {
    for (const bool onMap : {false, true}) {
        Crossfire table(figureOf("cowboys"), figureOf("outlaws"), onMap);
        table.state[third].grudge = foe;
        table.state[foe].grudge = third;
        engage(table.state, third, foe);
        table.dice("status", {6}).answer({.verb = "menace", .targets = {third}});
        playTurnOf(table, you);
        ASSERT_EQ(table.state[third].side, table.state[foe].side);
        EXPECT_FALSE(table.state.isEnemy(foe, third));
        EXPECT_FALSE(table.state.isEnemy(third, foe));
        EXPECT_EQ(table.state[foe].engaged, nobody);
        EXPECT_TRUE(table.state.isEnemy(third, you));
    }
}

TEST(Joining, HeSidesWithOpponentsWhoHaveYetToArrive) {
    for (const bool onMap : {false, true}) {
        Crossfire table(figureOf("cowboys"), figureOf("outlaws"), onMap);
        table.state[foe].status = Status::Waiting;
        table.dice("status", {6}).answer({.verb = "menace", .targets = {third}});
        playTurnOf(table, you);
        EXPECT_EQ(table.state[third].side, table.state[foe].side);
    }
}

TEST(ClassAttitude, IsSharedByThoseWhoAreHeldOrAsleep) {
    for (const bool held : {false, true}) {
        ScriptedTable table(setupFor(withBystander(duel(figureOf("cowboys"), Control::Npc), figureOf("cowboys"))));
        (held ? table.state[foe].held : table.state[foe].asleep) = true;
        table.state.round = 2;
        table.setup.rules->beginRound(table.dice("attitude-change", {4}).dice("new-attitude", {10}));
        EXPECT_EQ(table.state[foe].attitude, Attitude::Aggressive);
    }
}

TEST(ClassAttitude, ReplacesAStartingOneThoughHeHadNoTurnInRoundOne) {
    FigureEntry cowboy = figureOf("cowboys");
    cowboy.attitude = Attitude::Aggressive;
    ScriptedTable table(setupFor(duel(cowboy, Control::Npc)));
    table.state.round = 1;
    table.setup.rules->beginRound(table);
    EXPECT_EQ(table.state[foe].attitude, Attitude::Aggressive);
    table.state.round = 2;
    table.setup.rules->beginRound(table.dice("attitude-change", {4}).dice("new-attitude", {1}));
    EXPECT_EQ(table.state[foe].attitude, Attitude::Defensive);
}

}  // namespace
}  // namespace lonestar::lone_star
