#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "core/analysis/simulation.h"
#include "core/game/command.h"
#include "core/grammar/typed_line.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/markers/turning.h"
#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/table/names.h"
#include "core/view/player_view.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/towns.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr FigureId ann = 0;

/// A high wall runs down the middle, with a gap of 4 inches at its south end. The gang's four are east of it.
Scenario walledOff(const std::string& rules = "bullets-and-boots") {
    Scenario scenario{
        .title = "The wall",
        .rules = rules,
        .terrain = {line(TerrainKind::HighWall, {{18, 0}, {18, 20}})},
        .sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Ann", .at = {{14, 4}}}}},
                  {.name = "Gang",
                   .figures = {{.name = "Red", .at = {{30, 3}}},
                               {.name = "Slim", .at = {{30, 9}}},
                               {.name = "Tex", .at = {{30, 15}}},
                               {.name = "Doc", .at = {{30, 21}}}}}}};
    scenario.surprises.markers = true;
    return scenario;
}

FigureList hiddenIn(const State& state) {
    return state.where([&](FigureId id) { return state[id].hidden(); });
}

FigureList under(const State& state, int number) {
    return state.where([&](FigureId id) { return state[id].hiding.marker == number; });
}

void playUntilRound(Game& game, int round) {
    while (game.question() && game.state().round < round) game.answer(game.question()->preset);
}

void playUntilAskedOfMarker(Game& game) {
    while (game.question()->kind != markers::sightQuestion) game.answer(game.question()->preset);
}

TEST(Markers, FourMenMakeTwoPartiesAndADecoyWhereTheyWouldHaveStood) {
    const State start = setupFor(walledOff())->start;
    EXPECT_THAT(hiddenIn(start), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(start.markers, ElementsAre(Marker{1, {30, 3}, 1}, Marker{2, {30, 15}, 1}, Marker{3, {30, 21}, 1}));
}

TEST(Markers, AreOffUnlessTheScenarioAsks) {
    Scenario scenario = walledOff();
    scenario.surprises.markers = false;
    EXPECT_THAT(Game(setupFor(scenario), 1).state().markers, IsEmpty());
}

TEST(Markers, EachIsEquallyLikelyToBeTheDecoyAndAnyTwoMenToBeTogether) {
    const SetupPtr setup = setupFor(walledOff());
    std::map<int, int> decoys;
    int together = 0;
    for (int seed = 1; seed <= 300; ++seed) {
        const State state = Game(setup, seed).state();
        for (const int number : {1, 2, 3}) decoys[number] += under(state, number).empty() ? 1 : 0;
        together += state[1].hiding == state[2].hiding ? 1 : 0;
    }
    // One in three, within four standard errors.
    for (const int count : {decoys[1], decoys[2], decoys[3], together}) EXPECT_NEAR(count, 100, 33);
}

TEST(Markers, ThoseWithAPostOrAPartToPlayStayAsTheScenarioHasThem) {
    Scenario scenario = walledOff();
    std::vector<FigureEntry>& gang = scenario.sides[1].figures;
    gang[0].asleep = gang[1].held = gang[2].waiting = true;
    gang.push_back({.name = "Seen", .at = {{2, 4}}});
    gang.push_back({.name = "Doomed", .at = {{34, 4}}});
    scenario.specialRules = {{.name = "Fate",
                              .if_ = {{.is = ConditionKind::Round, .least = 5}},
                              .then = {{.do_ = EffectKind::Wound, .who = {"Doomed"}}}}};
    const State state = Game(setupFor(scenario), 1).state();
    EXPECT_THAT(hiddenIn(state), ElementsAre(4));
    EXPECT_THAT(state.where([&](FigureId id) { return state[id].active(); }), ElementsAre(0, 1, 2, 5, 6));
}

TEST(Markers, APasserByHidesAmongThem) {
    Scenario scenario = walledOff();
    scenario.sides.push_back({.name = "Town",
                              .control = Control::Npc,
                              .figures = {{.name = "Pa", .at = {{22, 6}}}, {.name = "Ma", .at = {{10, 6}}}}});
    Game game(setupFor(scenario), 1);
    EXPECT_THAT(hiddenIn(game.state()), ElementsAre(1, 2, 3, 4, 5));
    ASSERT_EQ(game.state().markers.size(), 4);
    perform(SeeMarker{game.state()[5].hiding.marker}, game);
    EXPECT_THAT(hiddenIn(game.state()), ElementsAre(1, 2, 3, 4));
}

TEST(Markers, ThoseWhomAnOpeningRuleBringsOnHideToo) {
    Scenario scenario = *loadScenario("night-camp")->scenario;
    scenario.surprises.markers = true;
    EXPECT_THAT(hiddenIn(Game(setupFor(scenario), 1, OwnDice::None, true).state()), ElementsAre(2, 3, 4, 5));
}

TEST(Markers, FollowTheirSidesPlanSixInchesARoundOrTwelveOnHorseback) {
    for (const bool mounted : {false, true}) {
        Scenario scenario = walledOff();
        scenario.places = {{.name = "the creek", .at = {{30, 23}}, .radius = 1}};
        scenario.plans = {{.name = "Water", .route = {"the creek"}}};
        scenario.sides[1].plan = "Water";
        for (FigureEntry& figure : scenario.sides[1].figures) figure.mounted = mounted;
        Game game(setupFor(scenario), 1, OwnDice::None, true);
        playUntilRound(game, 2);
        EXPECT_NEAR(game.state().markers[0].at.y, mounted ? 15 : 9, 1e-9);
    }
}

TEST(Markers, MoveAndLookAlikeWhateverTheyHide) {
    for (const bool onMap : {false, true}) {
        Game one(setupFor(walledOff()), 1, OwnDice::None, onMap);
        Game other = one;
        const auto deal = [](Game& game, int number) {
            game.correct([=](State& state) {
                for (const FigureId id : hiddenIn(state)) state[id].hiding.marker = number;
            });
        };
        deal(one, 1);
        deal(other, 3);
        int clicks = 0;
        for (; one.state().markers.size() == 3; ++clicks) {
            ASSERT_TRUE(PlayerView(one).state() == PlayerView(other).state());
            ASSERT_TRUE(one.question() == other.question());
            for (Game* game : {&one, &other}) game->answer(game->question()->preset);
        }
        EXPECT_GT(clicks, 2);
    }
}

TEST(Markers, OnTheMapAMoveIntoSightTurnsThemOverInMidTurn) {
    Scenario scenario = walledOff();
    scenario.terrain = {line(TerrainKind::HighWall, {{18, 0}, {18, 23}})};
    scenario.sides[0].figures[0] = {.name = "Ann", .weapons = {"Winchester"}, .at = {{17.3, 22}}};
    Game game(setupFor(scenario), 1, OwnDice::None, true);
    ASSERT_EQ(hiddenIn(game.state()).size(), 4);
    playLine(game, "move to 18.4 23.6");
    EXPECT_THAT(hiddenIn(game.state()), IsEmpty());
    EXPECT_EQ(game.actor(), ann);
    EXPECT_TRUE(std::ranges::count(game.question()->options, verbs::shoot, &Option::verb) > 0);
}

TEST(Markers, BesideTheMiniaturesOnlyOutOfSightIsAssumed) {
    Game game(setupFor(walledOff()), 1);
    playUntilAskedOfMarker(game);
    EXPECT_EQ(game.question()->assumption, Answer{"no"});
    perform(PutMarker{1, {10, 4}}, game);
    perform(PutMarker{2, {10, 8}}, game);
    EXPECT_EQ(game.question()->preset.verb, verbs::yes);
    game.answer({"no"});
    EXPECT_EQ(game.question()->subject, "2");
    EXPECT_EQ(game.question()->assumption, std::nullopt);
    playLine(game, "marker 2 seen");
    EXPECT_THAT(markers::numbersOnTable(game.state()), ElementsAre(1, 3));
}

TEST(Markers, OneThatIsSeenPutsItsMenWhereItStoodAndUndoDealsNothingAnew) {
    Game game(setupFor(walledOff()), 1);
    const State before = game.state();
    const int number = before[1].hiding.marker;
    playLine(game, "marker " + std::to_string(number));
    ASSERT_EQ(under(before, number).size(), 2);
    for (const FigureId id : under(before, number)) {
        EXPECT_TRUE(game.state()[id].active());
        EXPECT_LT(distance(game.state()[id].at, before.markers[number - 1].at), 1.5);
    }
    EXPECT_THAT(refusalOf([&] { perform(SeeMarker{number}, game); }), HasSubstr("There is no marker"));
    game.undo();
    EXPECT_TRUE(game.state() == before);
}

TEST(Markers, TheRestGoOnceEveryManIsAccountedFor) {
    Game game(setupFor(walledOff()), 1);
    for (const FigureId id : {1, 2, 3}) perform(Revive{id}, game);
    EXPECT_EQ(game.state().markers.size(), 3);
    perform(SetField{4, "status", "removed"}, game);
    EXPECT_THAT(game.state().markers, IsEmpty());
    EXPECT_EQ(violationIn(game.setup(), game.state()), std::nullopt);
}

TEST(Markers, HiddenMenAreStandingAndDoNotArriveAgain) {
    Scenario scenario = walledOff();
    scenario.specialRules = {{.name = "Help", .then = {{.do_ = EffectKind::Arrive, .who = {"Gang"}}}}};
    scenario.specialRules[0].when = RuleTime::RoundStart;
    scenario.victories = {{.winner = {"Law"}, .if_ = {{.is = ConditionKind::Standing, .who = {"Gang"}, .most = 1}}}};
    Game game(setupFor(scenario), 1);
    EXPECT_EQ(hiddenIn(game.state()).size(), 4);
    for (const FigureId id : {1, 2, 3}) {
        EXPECT_FALSE(game.state().outcome);
        while (!game.betweenSteps()) game.answer(game.question()->preset);
        perform(SetField{id, "status", "dead"}, game);
    }
    while (game.question() && game.state().round < 3) game.answer(game.question()->preset);
    ASSERT_TRUE(game.state().outcome);
    EXPECT_EQ(game.state().outcome->victory, 0);
}

TEST(Markers, HiddenMenCanWinByReachingAPlace) {
    Scenario scenario = walledOff();
    scenario.sides[1].figures.resize(1);
    scenario.house = {{"markers.decoys", 0.0}};
    scenario.places = {{.name = "the creek", .at = {{30, 14}}}};
    scenario.plans = {{.name = "Water", .route = {"the creek"}}};
    scenario.sides[1].plan = "Water";
    scenario.victories = {
        {.winner = {"Gang"}, .if_ = {{.is = ConditionKind::At, .who = {"Gang"}, .place = "the creek"}}}};
    Game game(setupFor(scenario), 1, OwnDice::None, true);
    playUntilRound(game, 5);
    // Nine inches to its rim.
    EXPECT_EQ(game.state().round, 2);
    EXPECT_TRUE(game.state().outcome);
}

TEST(Markers, ThoseThatNobodyFindsAreTurnedOverAfterRoundTenUnderEveryRuleSet) {
    for (const RuleSet* rules : ruleSets()) {
        for (const bool onMap : {false, true}) {
            Scenario scenario = walledOff(rules->id);
            scenario.house = {{"markers.moves-on", 7.0}};
            Game game(setupFor(scenario), 1, OwnDice::None, onMap);
            playUntilRound(game, 10);
            EXPECT_EQ(hiddenIn(game.state()).size(), 4) << rules->id;
            playUntilRound(game, 11);
            EXPECT_THAT(hiddenIn(game.state()), IsEmpty()) << rules->id;
        }
    }
}

TEST(Markers, ASaveKeepsTheDeal) {
    const ScratchFolder folder;
    Game game(setupFor(walledOff()), 5);
    playUntilAskedOfMarker(game);
    perform(SeeMarker{3}, game);
    SaveFile::create(folder / "game.lonestar", game);
    EXPECT_EQ(differenceBetween(readSavedGame(folder / "game.lonestar"), game), "");
}

TEST(Markers, TheSimulatorFinishesItsGamesFromTheStartOrFromWhatThePlayerKnows) {
    Scenario scenario = gangFight(8, randomTown(20, 3));
    scenario.surprises.markers = true;
    const SetupPtr setup = setupFor(scenario);
    const Game game(setup, 1, OwnDice::None, true);
    ASSERT_FALSE(game.state().markers.empty());
    for (const std::optional<State>& start : {std::optional<State>(), std::optional(PlayerView(game).state())}) {
        SimulationRequest request;
        request.games = 20;
        request.threads = 1;
        request.start = start;
        EXPECT_LE(simulate(*setup, request).unfinished, 2);
    }
}

}  // namespace
}  // namespace lonestar::test
