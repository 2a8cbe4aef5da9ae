#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "core/model/input_error.h"
#include "core/rules/bullets_and_boots/melee.h"
#include "tests/core/rules/bullets_and_boots/gunman.h"

// What changes in the middle of a turn: toggles, wounds, and where the figures stand.
namespace lonestar::bullets_and_boots {
namespace {

/// Types the lines, with every die by hand and Foe's card on top.
struct TypedFight : Game {
    TypedFight(const Scenario& scenario, std::initializer_list<const char*> lines)
        : Game(setupFor(scenario), 1, OwnDice::All) {
        perform(ActNext{foe}, *this);
        for (const char* line : lines) playLine(*this, line);
    }
};

/// A lawman with this weapon, You and Pal 1″ apart, and Jones.
Scenario pairUnderFire(const std::string& weapon, std::vector<std::string> more = {}) {
    more.push_back(weapon);
    Scenario scenario = withBystander(duel(figureOf("lawmen", more)), figureOf("townsmen", {}));
    scenario.sides[0].figures.push_back({.name = "Pal", .class_ = "cowboys", .at = Point{45, 51}, .joined = 1});
    return scenario;
}

int roundsLeft(const Game& game) { return game.state()[foe].ammo[0].loaded; }

TEST(ToggleAtAQuestion, ALineBlockedAtTheSpreadHoldsTheShot) {
    for (const char* weapon : {"shotgun", "machine pistol"}) {
        const TypedFight fight(pairUnderFire(weapon), {"you 12", "3", "6", "set foe in_line jones", "nobody"});
        EXPECT_EQ(roundsLeft(fight), fight.setup().start[foe].ammo[0].loaded) << weapon;
        EXPECT_TRUE(fight.state()[foe].acted) << weapon;
    }
}

TEST(OpportunityFire, CanBeTakenAtAManWhoLeavesTheTable) {
    Scenario scenario = duel(figureOf("townsmen", {}), Control::Npc);
    scenario.sides[0].enemies = {scenario.sides[1].name};
    scenario.sides[1].figures[0].attitude = Attitude::Panic;
    TypedFight fight(scenario, {"edge 2", "20"});
    ASSERT_EQ(fight.state()[foe].status, Status::Fled);
    ASSERT_FALSE(fight.question()) << "his flight has ended the game";
    for (const char* line : {"interrupt", "fire you at 10", "8"}) playLine(fight, line);
    EXPECT_EQ(fight.state()[foe].status, Status::Dead);
}

TEST(ALawmansShell, LeavesOutAManWhoHasABystanderInFrontOfHim) {
    for (const bool blocked : {false, true}) {
        ScriptedTable table(setupFor(pairUnderFire("shotgun")));
        table.useMap();
        table.state[3].at = {45, 52.9};
        table.state[foe].at = {51, 50};
        table.state[third].at = {47, blocked ? 51.9 : 55};
        table.usually("attitude", 1).usually("actions", 6).usually("hit", 5);
        playTurnOf(table, foe);
        EXPECT_EQ(table.all<ShotsDeclared>().at(0).targets.size(), blocked ? 1U : 2U);
    }
}

/// Foe has four points, and your shot kills him before he has used any.
struct Forestalled : ScriptedTable {
    Forestalled(const FigureEntry& opponent, bool onMap) : ScriptedTable(setupFor(duel(opponent))) {
        onMap ? useMap() : void(sees(you, 10));
        replayToInterrupt();
        usually("actions", 12).usually("hit", 8);
    }
    const FigureState& play(int attitude) {
        dice("attitude", {attitude});
        if (attitude == 1 && !state.onMap && state[foe].cover == Cover::Open) answer({"none"});
        playTurnOf(answer({.verb = "fire", .targets = {you}, .distance = state.onMap ? 0.0 : 10.0}), foe);
        EXPECT_EQ(state[foe].status, Status::Dead);
        return state[foe];
    }
};

TEST(AnInterrupt, ComesBeforeHeLiesDownReloadsStandsUpOrDismounts) {
    for (const bool onMap : {false, true}) {
        Forestalled hiding(figureOf("cowboys"), onMap);
        hiding.play(1);
        EXPECT_EQ(hiding.all<ShotsDeclared>().at(0).rolls.at(0).modifier, 1) << "he is not yet down";
        Forestalled empty(figureOf("cowboys"), onMap);
        empty.state[foe].ammo[0].loaded = 0;
        EXPECT_EQ(empty.play(3).ammo[0].loaded, 0);
        Forestalled fallen(figureOf("cowboys"), onMap);
        fallen.state[foe].down = true;
        EXPECT_TRUE(fallen.play(6).down);
    }
    Forestalled rider(figureOf("cowboys"), false);
    rider.state[foe].mounted = rider.state[foe].woods = true;
    rider.state[foe].cover = Cover::Cover;
    rider.state[foe].wounds[Body] = 1;
    rider.state[you].modifiers.shooting = 1;
    rider.play(1);
    EXPECT_EQ(rider.all<ShotsDeclared>().at(0).rolls.at(0).modifier, -1) << "he is still in the saddle";
}

TEST(OpportunityFire, HeedsTheStalemateOption) {
    for (const bool on : {false, true}) {
        Scenario scenario = duel(figureOf("cowboys"));
        scenario.house = {{"switch.stalemate.on", on}};
        Gunman gunman(scenario);
        gunman.state.round = 3;
        gunman.dice("attitude", {1});
        gunman.does({.verb = "crossed", .targets = {foe}, .distance = 15}).play();
        EXPECT_EQ(gunman.all<ShotFired>().size(), on ? 1U : 0U);
    }
}

TEST(OneShotFewer, CountsTheRoundsInHisSecondGun) {
    ScriptedTable table(setupFor(duel(figureOf("indians", {"pistol", "pistol"}), Control::Npc)));
    table.state[foe].attitude = Attitude::Defensive;
    table.state[foe].wounds[Body] = 1;
    table.state[foe].ammo[0].loaded = 2;
    playTurnOf(table.sees(you, 10).dice("actions", {16}).usually("hit", 5), foe);
    EXPECT_EQ(table.all<ShotFired>().size(), 2U) << "six points are three shots";
}

TEST(AGrenade, DoesNotKnockDownItsThrower) {
    Gunman gunman(figureOf("cowboys", {"grenade"}));
    gunman.dice("scatter", {1}).dice("hit", {9, 12, 15});
    gunman.does({.verb = "toss", .weapon = 0, .distance = 1}).does({.verb = "caught", .targets = {you}}).play();
    EXPECT_EQ(gunman.state[you].boxes(), 3);
    EXPECT_FALSE(gunman.state[you].down);
}

TEST(AGrenade, IsAnOpponentsOnlyAttackInItsTurn) {
    ScriptedTable table(setupFor(duel(figureOf("cowboys", {"pistol", "grenade"}))));
    table.state[you].cover = Cover::Cover;
    table.sees(you, 8).dice("attitude", {3}).dice("actions", {20}).dice("scatter", {20}).dice("clock", {3});
    playTurnOf(table, foe);
    EXPECT_TRUE(table.all<ShotFired>().empty());
}

TEST(AnInterruptOnTheMap, ForetellsTheWayRoundAFence) {
    Scenario scenario = duel(figureOf("outlaws", {"sabre"}));
    scenario.sides[0].figures[0].at = Point{47, 50};
    scenario.sides[1].figures[0].at = Point{53, 50};
    scenario.terrain = {{.kind = TerrainKind::Fence, .outline = {{50, 47}, {50, 53}}}};
    Game game(setupFor(scenario), 1, OwnDice::All, true);
    perform(ActNext{foe}, game);
    for (const char* line : {"", "6", "20"}) playLine(game, line);
    while (game.interruptible() == nobody && game.bookmark().click < 40) playLine(game, "");
    game.interrupt();
    double foretold = 0;
    for (const Event& event : game.latestEvents()) {
        if (const auto coming = event.as<AboutToMove>()) foretold = coming->move.inches;
    }
    // Straight there it is 5″. Two diagonals of a 3″ square, less the last inch, make 7.48″, and a base needs room.
    EXPECT_GE(foretold, 7.48);
    EXPECT_LE(foretold, 9);
}

TEST(AnInterrupt, AtARangeThatHeNeverPassesComesAtOnceAndTheChargeGoesOn) {
    Scenario scenario = duel(figureOf("indians", {"tomahawk"}));
    scenario.sides[0].figures[0].at = Point{47, 50};
    scenario.sides[1].figures[0].at = Point{54, 50};
    for (const bool onMap : {false, true}) {
        Gunman table(scenario);
        if (onMap) table.useMap();
        table.state[you].ready = true;
        table.usually("melee", 10).usually("wound", 1).dice("attitude", {6});
        if (!onMap) table.sees(you, 7);
        table.answer({.verb = "fire", .targets = {you}, .distance = 7.5});
        playTurnOf(table, foe);
        EXPECT_GE(table.all<ShotsDeclared>().at(0).range, 7);
        EXPECT_LE(table.state.range(you, foe), 1.01);
    }
}

TEST(ToggleAtAQuestion, AWallSetAtTheSpreadHidesTheLegs) {
    const Scenario scenario = pairUnderFire("shotgun");
    EXPECT_EQ(TypedFight(scenario, {"you 12", "3", "6", "nobody", "17"}).state()[you].wounds[LeftLeg], 2);
    EXPECT_EQ(TypedFight(scenario, {"you 12", "3", "6", "set you cover wall", "nobody", "17"}).state()[you].boxes(), 0);
}

TEST(ToggleAtAQuestion, IsGivenAsTheReasonThatTheMoveCannotBeInterrupted) {
    const auto refusal = [](std::initializer_list<const char*> lines) -> std::string {
        try {
            TypedFight(pairUnderFire("shotgun"), lines).interrupt();
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    };
    using testing::HasSubstr;
    EXPECT_EQ(refusal({"you 12", "3", "6", "nobody", "5"}), "");
    EXPECT_THAT(refusal({"you 12", "3", "6", "set you cover cover", "nobody", "5"}), HasSubstr("toggle"));
    EXPECT_THAT(refusal({"you 12", "3", "6", "nobody", "5", "set you cover cover"}), HasSubstr("toggle"));
    EXPECT_THAT(refusal({}), HasSubstr("no move"));
}

TEST(CoverAtNoDistance, IsHadAtOnceAndHeStaysDown) {
    for (const Cover cover : {Cover::Cover, Cover::Wall}) {
        Gunman table;
        table.state[foe].down = true;
        table.sees(you, 14).dice("attitude", {1}).answer({.verb = cover == Cover::Wall ? "wall" : "cover"});
        playTurnOf(table, foe);
        EXPECT_EQ(table.state[foe].cover, cover);
        EXPECT_TRUE(table.state[foe].down);
    }
}

/// A hero at 10″ makes for cover that one point reaches.
std::vector<int> heroShots(int actionDie) {
    Gunman table(duel(figureOf("heroes")));
    table.sees(you, 10).dice("attitude", {1}).dice("actions", {actionDie}).answer({.verb = "cover", .distance = 1.5});
    playTurnOf(table, foe);
    EXPECT_EQ(table.state[foe].cover, Cover::Cover);
    std::vector<int> shots;
    for (const ShotsDeclared& declared : table.all<ShotsDeclared>()) shots.push_back(declared.shots);
    return shots;
}

TEST(HeroWhoShootsFirst, HasNoLastPointShotBeforeHisMove) {
    EXPECT_THAT(heroShots(13), ElementsAre(2)) << "6 points";
    EXPECT_THAT(heroShots(7), ElementsAre(1)) << "4 points";
    EXPECT_THAT(heroShots(16), ElementsAre(3)) << "7 points";
    EXPECT_THAT(heroShots(1), ElementsAre(1)) << "2 points: the move, then the last point";
}

TEST(OpportunityShell, CatchesTheManBesideTheMover) {
    for (const bool onMap : {false, true}) {
        Scenario scenario = duel(figureOf("cowboys", {}), Control::Acc, figureOf("cowboys", {"shotgun"}));
        scenario.sides[1].figures[0].at = Point{52, 50};
        scenario.sides[1].figures.push_back({.name = "Mate", .class_ = "cowboys", .at = Point{52, 51.2}});
        Gunman table(scenario);
        table.replayToInterrupt();
        if (onMap) table.useMap();
        if (!onMap) table.sees(you, 7);
        table.dice("attitude", {6}).answer({.verb = "fire", .targets = {you}, .distance = 7});
        table.usually("melee", 10);
        playTurnOf(table, foe);
        EXPECT_THAT(table.all<ShotsDeclared>().at(0).targets, ElementsAre(foe, third));
        EXPECT_EQ(table.state[third].wounds[Body], 2) << "a miss, +1 for the shotgun and +1 for the opportunity";
        EXPECT_EQ(table.state[you].ammo[0].loaded, 1);
    }
}

/// How far a townsman in panic gets, with 6 points, when You interrupt from 10″ with this hit.
double flightAfter(int hit, bool mounted = false) {
    FigureEntry clerk = figureOf("townsmen", {});
    clerk.mounted = mounted;
    Gunman table(duel(clerk, Control::Npc));
    table.state[foe].attitude = Attitude::Panic;
    table.replayToInterrupt();
    table.usually("actions", 20).dice("hit", {hit}).answer({.verb = "edge", .distance = 45});
    table.answer({.verb = "fire", .targets = {you}, .distance = 10});
    playTurnOf(table, foe);
    return inchesMoved(table, foe);
}

TEST(WoundInFlight, HalvesWhatIsLeftOfItOnce) {
    EXPECT_EQ(flightAfter(10), 6) << "one box to the arm";
    EXPECT_EQ(flightAfter(15), 6) << "two to the leg";
    EXPECT_EQ(flightAfter(9, true), 10) << "at the gallop";
    EXPECT_EQ(flightAfter(5, true), 20) << "a miss";
}

TEST(BlockedLine, LastsUntilTheShooterLeavesItOrTheBystanderMoves) {
    const auto blockedAfter = [](FigureId mover, const Move& move) {
        Gunman table(withBystander(duel(figureOf("lawmen")), {.class_ = "townsmen", .at = Point{50, 50}}));
        table.state[foe].inLine = third;
        table.referee().measured(foe, you, 10);
        table.move(mover, move);
        return table.state[foe].inLine == third;
    };
    EXPECT_TRUE(blockedAfter(foe, {.heading = Heading::Toward, .inches = 2, .other = you}));
    EXPECT_FALSE(blockedAfter(foe, {.heading = Heading::Toward, .inches = 8, .other = you}));
    EXPECT_FALSE(blockedAfter(foe, {.heading = Heading::ToCover, .inches = 2, .other = you, .point = {55, 52}}));
    EXPECT_FALSE(blockedAfter(third, {.heading = Heading::Along, .inches = 1, .point = {0, 1}}));
}

TEST(OwnCover, IsPointedOutOnceWhenTheFigureMoves) {
    for (const Cover cover : {Cover::Open, Cover::Cover, Cover::Wall}) {
        Gunman gunman;
        gunman.state[you].cover = cover;
        gunman.does({.verb = "move", .amount = 1}).does({.verb = "move", .amount = 1}).play();
        const std::vector<Acted> acts = gunman.all<Acted>();
        EXPECT_EQ(std::ranges::count(acts, Act::KeepsWall, &Acted::act), cover == Cover::Wall ? 1 : 0);
        EXPECT_EQ(std::ranges::count(acts, Act::KeepsCover, &Acted::act), cover == Cover::Cover ? 1 : 0);
    }
}

TEST(ToggleAtAQuestion, SetForAnInterruptingShotIsAskedAboutAgainForTheMoversOwn) {
    struct Ticking : Gunman {
        using Gunman::Gunman;
        Answer ask(const std::function<Question()>& build) override {
            Answer given = Gunman::ask(build);
            if (given.verb == "fire") state[you].cover = Cover::Wall;
            if (given.verb == "seen") state[you].cover = Cover::Open;
            return given;
        }
    };
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides[0].figures.push_back({.name = "Pal", .weapons = {"pistol"}, .at = Point{45, 53}, .joined = 1});
    Ticking table(scenario);
    table.state[third].ready = true;
    table.sees(you, 10).dice("attitude", {4}).answer({.verb = "fire", .targets = {third}, .distance = 11});
    table.usually("hit", 19);
    playTurnOf(table, foe);
    EXPECT_EQ(table.questions.back().kind, "sight");
    EXPECT_FALSE(table.all<ShotsDeclared>().back().rolls.at(0).legsHidden);
}

TEST(ShotFromTheSaddle, ARiderMayStillNameTheOthersWhoSawHim) {
    FigureEntry rider = figureOf("cowboys");
    rider.mounted = true;
    Scenario scenario = duel(figureOf("cowboys"), Control::Acc, rider);
    scenario.sides[1].figures.push_back(
        {.name = "Mate", .class_ = "cowboys", .weapons = {"pistol"}, .at = Point{55, 53}});
    Gunman table(scenario);
    table.usually("attitude", 4).dice("hit", {3}).answer({"gallop"});
    for (const FigureId watcher : {foe, third}) table.answer({.verb = "crossed", .targets = {watcher}, .distance = 10});
    table.play();
    EXPECT_FALSE(table.state[you].mounted);
    EXPECT_EQ(table.all<ShotsDeclared>().size(), 2U);
}

TEST(Climb, IsPaidForThoughItCoversNoGround) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.terrain = {
        {.kind = TerrainKind::Building, .outline = {{40, 45}, {60, 45}, {60, 55}, {40, 55}}, .roof = true}};
    Gunman table(scenario);
    table.useMap();
    table.state[you].aloft = true;
    table.state[foe].at = table.state[you].at + Point{0.95, 0};
    table.state[foe].ammo[0] = {};
    table.dice("attitude", {6}).usually("melee", 10);
    playTurnOf(table, foe);
    EXPECT_TRUE(table.state[foe].aloft && table.state[foe].moved);
    EXPECT_EQ(std::ranges::count(table.all<Acted>(), Act::Climb, &Acted::act), 1);
    EXPECT_EQ(table.state[foe].engaged, nobody);
}

Scenario roofedDuel() {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.terrain = {
        {.kind = TerrainKind::Building, .outline = {{30, 45}, {70, 45}, {70, 55}, {30, 55}}, .roof = true}};
    return scenario;
}

TEST(Climb, TakesAnOpponentsEntireTurn) {
    for (const bool onMap : {false, true}) {
        Gunman table(roofedDuel());
        if (onMap) table.useMap();
        table.state[you].aloft = true;
        table.state[foe].at = table.state[you].at + Point{4, 0};
        if (!onMap) table.sees(you, 4).answer({"climbs"});
        table.dice("attitude", {6}).dice("actions", {18});
        playTurnOf(table, foe);
        EXPECT_TRUE(table.state[foe].aloft);
        EXPECT_TRUE(table.all<ShotsDeclared>().empty());
        EXPECT_EQ(table.all<Acted>().back().act, Act::Climb);
        EXPECT_EQ(table.all<Acted>().back().points, 6);
    }
}

TEST(Roof, KeepsAnOpponentWhoMovesAlongIt) {
    for (const bool onMap : {false, true}) {
        Gunman table(roofedDuel());
        if (onMap) table.useMap();
        table.state[foe].aloft = true;
        table.state[you].at = {10, 50};
        table.state[foe].at = {50, 50};
        if (!onMap) table.referee().measured(foe, you, 40);
        EXPECT_EQ(table.move(foe, {.heading = Heading::Toward, .inches = 4, .other = you}).inches, 4);
        EXPECT_TRUE(table.state[foe].aloft);
    }
}

TEST(Reload, APartPaidOneOutlastsAChangeOfStance) {
    Gunman gunman;
    gunman.state[you].ammo[0].loaded = 0;
    gunman.dice("actions", {6, 12});
    gunman.does({.verb = "reload", .weapon = 0}).play();
    gunman.does({"drop"}).does({.verb = "reload", .weapon = 0}).play();
    EXPECT_TRUE(gunman.state[you].down);
    EXPECT_EQ(gunman.state[you].ammo[0].loaded, 6) << "six points buy both";
}

TEST(FromBehind, IsAskedThoughTheDefendersEstimateHasShifted) {
    Gunman table;
    table.state[you].at = {20, 20};
    table.state[foe].strayed = 12;
    EXPECT_TRUE(findsBackTurned(table.answer({"yes"}), foe, you));
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
