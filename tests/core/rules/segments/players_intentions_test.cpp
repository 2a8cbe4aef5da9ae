#include "core/game/game.h"
#include "tests/core/rules/segments/street.h"

namespace lonestar::segments {
namespace {

Answer onZeke(const char* verb, double inches) {
    return {.verb = verb, .weapon = verb == std::string("charge") ? none : 0, .targets = {Zeke}, .distance = inches};
}

std::vector<std::string> verbsIn(const Question& question) {
    std::vector<std::string> verbs;
    std::ranges::transform(question.options, std::back_inserter(verbs), &Option::verb);
    return verbs;
}

TEST(SegmentsPlayer, ARunnerGoesOnUntilHeArrivesAndMayOnlyFireOnTheWay) {
    Street table;
    table.answer({"run"}).answer({.verb = "cover", .distance = 6});
    table.order(Zeke, Intention::Wait).deal({4, 1}).nextMove();
    table.questions.clear();
    table.answer(onZeke("fire-and-move", 8)).usually("move-fire", 100);
    table.order(Zeke, Intention::Wait).deal({6, 1}).finish();
    EXPECT_EQ(verbsIn(table.questions.at(0)), (std::vector<std::string>{"fire-and-move", "done"}));
    EXPECT_TRUE(table.all<Strode>().back().arrived);
    EXPECT_EQ(table.all<Strode>().back().segment, 3);
    EXPECT_EQ(table.state[Bert].cover, Cover::Cover);
}

TEST(SegmentsPlayer, AChargeCannotBeCalledOffByFiringAtAnotherMan) {
    Scenario scenario = street(12);
    scenario.sides[1].figures.push_back({.name = "Lem", .at = Point{10, 14}, .held = true});
    Street table(scenario);
    table.useMap();
    table.answer(onZeke("charge", 12));
    table.order(Zeke, Intention::Wait).deal({4, 1}).nextMove();
    playStep(table);
    EXPECT_EQ(table.questions.back().options.at(0).targets, FigureList{Zeke});
}

TEST(SegmentsPlayer, AManWhoHasNotYetMovedOffMayChangeHisMind) {
    Street table;
    table.answer({"run"}).answer({.verb = "cover", .distance = 6});
    table.order(Zeke, Intention::Wait).deal({0, 1}).nextMove();
    playStep(table.answer(onZeke("aim", 8)));
    EXPECT_EQ(routeOf(table.state[Bert]), Route::None);
}

TEST(SegmentsPlayer, CeasingFireKeepsTheDestination) {
    Street table;
    table.answer(onZeke("fire-and-move", 8)).answer({.verb = "open", .distance = 9}).usually("move-fire", 100);
    table.order(Zeke, Intention::Wait).deal({1, 1}).nextMove();
    table.events.clear();
    table.answer({"cease-fire"});
    table.order(Zeke, Intention::Wait).deal({1, 1}).finish();
    EXPECT_TRUE(table.all<MoveFireRolled>().empty());
    EXPECT_TRUE(table.all<Strode>().at(0).arrived);
}

Question bertsChoices(double apart, std::optional<double> visibility, bool onMap) {
    Scenario scenario = street(apart);
    scenario.table.visibility = visibility;
    Street table(scenario);
    if (onMap) table.useMap();
    playStep(table);
    return table.questions.at(0);
}

TEST(SegmentsPlayer, RangeAndNightLimitHisShotsOnBothTables) {
    const double reach = tablesOf(Street().setup).weapon(Bert, 0).reach();
    for (const bool onMap : {false, true}) {
        for (const char* verb : {"fire", "aim", "fire-and-move", "charge"}) {
            EXPECT_EQ(faultIn(bertsChoices(7, 7, onMap), onZeke(verb, 7)), std::nullopt) << verb;
            EXPECT_NE(faultIn(bertsChoices(7.5, 7, onMap), onZeke(verb, 7.5)), std::nullopt) << verb;
        }
        EXPECT_EQ(faultIn(bertsChoices(reach, {}, onMap), onZeke("fire", reach)), std::nullopt);
        EXPECT_NE(faultIn(bertsChoices(reach + 1, {}, onMap), onZeke("fire", reach + 1)), std::nullopt);
    }
}

TEST(SegmentsPlayer, AMeasuredRangeHoldsWhateverIsMeasuredAfterIt) {
    Scenario scenario = street(8);
    scenario.sides[0].figures.push_back({.name = "Al", .at = Point{40, 30}, .held = true});
    constexpr FigureId al = 1;
    constexpr FigureId zeke = 2;
    Street table(scenario);
    table.answer({.verb = "fire", .weapon = 0, .targets = {zeke}, .distance = 8}).usually("to-hit", 100);
    table.order(zeke, Intention::Wait).deal({1, 1});
    table.referee().measured(zeke, al, 1);
    table.finish();
    EXPECT_EQ(table.all<Fired>().at(0).range, 8);
    EXPECT_EQ(table.asked("sight"), 0);
}

TEST(SegmentsPlayer, DiceDecideForHisOtherMenOnlyByTheOption) {
    for (const bool option : {false, true}) {
        Scenario scenario = street(8, {{"switch.dice-for-own-men.on", option}});
        scenario.sides[0].figures.push_back({.name = "Al", .weapons = {"pistol"}, .at = Point{10, 14}});
        ScriptedTable table(setupFor(scenario));
        table.usually("attitude", 3);
        for (int man = 0; man < 2; ++man) playStep(table);
        EXPECT_EQ(table.questions.at(0).kind, "action");
        EXPECT_EQ(table.questions.at(1).kind, option ? "range" : "action");
        EXPECT_EQ(intentionOf(table.state[1]), option ? Intention::Fire : Intention::Wait);
    }
}

TEST(SegmentsPlayer, TheWayToASpotIsCountedRoundABuilding) {
    Scenario scenario = street(30);
    scenario.terrain = {{.outline = {{12, 6}, {14, 6}, {14, 14}, {12, 14}}}};
    Street table(scenario);
    table.useMap();
    playStep(table.answer({.verb = "run", .point = Point{16, 10}}));
    EXPECT_GT(table.all<Intended>().at(0).inches, 2 + 2 * std::hypot(2, 4));
    EXPECT_EQ(table.state[Bert].at, (Point{10, 10}));
}

TEST(SegmentsPlayer, OnlyTheFiringArmSpoilsHisAim) {
    for (const int arm : {bullets_and_boots::LeftArm, bullets_and_boots::RightArm}) {
        Street table;
        table.state[Bert].wounds[arm] = 2;
        EXPECT_EQ(chanceToHit(table, Bert, {Zeke, 0, 3}).arm, arm == bullets_and_boots::RightArm ? -10 : 0);
    }
}

/// Zeke is a clerk, and Bert's enemy.
Scenario streetWithAClerk(Attitude attitude) {
    Scenario scenario = street(8);
    scenario.sides[1].control = Control::Npc;
    scenario.sides[1].enemies = {"Law"};
    scenario.sides[1].attitude = attitude;
    scenario.sides[1].figures[0].class_ = "townsmen";
    return scenario;
}

TEST(SegmentsBystanders, AWoundedOneFleesAtHalfThePace) {
    for (const bool onMap : {false, true}) {
        for (const int boxes : {0, 1}) {
            Street table(streetWithAClerk(Attitude::Panic));
            if (onMap) table.useMap();
            table.state[Zeke].wounds[1] = boxes;
            table.order(Bert, Intention::Wait).deal({1, 1}).finish();
            EXPECT_EQ(table.all<Strode>().at(0).inches, boxes == 0 ? 6 : 3);
        }
    }
}

TEST(SegmentsBystanders, AWoundMarkedAtTheEdgeQuestionSlowsThatFlight) {
    Game game(setupFor(streetWithAClerk(Attitude::Panic)), 1);
    game.answer({"done"});
    game.correct([](State& state) { state[Zeke].wounds[1] = 1; });
    game.answer({.verb = "edge", .distance = 30});
    EXPECT_EQ(treadOf(game.state()[Zeke]), Tread::Walk);
}

TEST(SegmentsBystanders, AWandererWhoSightsAnEnemyTurnsDefensiveOnBothTables) {
    for (const bool onMap : {false, true}) {
        Scenario scenario = streetWithAClerk(Attitude::Neutral);
        scenario.table.visibility = 6;
        Street table(scenario);
        table.state[Zeke].facing = {-1, 0};
        if (onMap) {
            table.useMap();
        } else {
            table.answer({"nobody"}).sees(Bert, 4);
        }
        table.dice("wander-inches", {4}).dice("wander-direction", {1});
        table.order(Bert, Intention::Wait).deal({1, 1}).finish();
        EXPECT_EQ(table.state[Zeke].attitude, Attitude::Defensive);
    }
}

TEST(SegmentsBystanders, OneWhoHasNotJoinedTheFightIsNobodysTarget) {
    Scenario scenario = street(8);
    scenario.sides.push_back({.name = "Town",
                              .control = Control::Npc,
                              .figures = {{.name = "Widow", .class_ = "townsmen", .at = Point{16, 10}}}});
    Street table(scenario);
    table.useMap();
    table.usually("to-hit", 100).usually("status", 1).usually("attitude-change", 1).usually("attitude", 3);
    table.order(Bert, Intention::Wait).order(Zeke, Intention::Fire, Bert).order(Third, Intention::Wait);
    table.deal({1, 1, 1}).nextMove();
    EXPECT_EQ(table.state[Third].grudge, Zeke);
    playStep(table.order(Bert, Intention::Wait));
    EXPECT_EQ(markOf(table.state[Zeke]), Bert);
}

TEST(SegmentsIntentions, AManWoundedWhileAimingKeepsOnlyTheHalfMovesThatFollow) {
    for (const auto& [segment, halfMoves] : {std::pair{1, 1}, {3, 1}, {4, 0}, {6, 0}}) {
        Street table;
        table.useMap();
        table.dice("to-hit", {1}).dice("hit", {bodyOne});
        table.order(Bert, Intention::Aim, Zeke).order(Zeke, Intention::Fire, Bert).deal({1, segment}).finish();
        EXPECT_EQ(fields(table.state[Bert]).aimed, halfMoves) << segment;
    }
}

TEST(SegmentsIntentions, AManLeavesTheTableOnlyAtTheEndOfTheMove) {
    for (const int die : {1, 100}) {
        Street table;
        table.answer({"leave"}).dice("to-hit", {die}).usually("hit", bodyKill);
        table.order(Zeke, Intention::Fire, Bert).deal({1, 6}).finish();
        EXPECT_EQ(table.state[Bert].status, die == 1 ? Status::Dead : Status::Fled);
    }
}

}  // namespace
}  // namespace lonestar::segments
