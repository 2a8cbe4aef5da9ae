#include "core/view/fog.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/game/command.h"
#include "core/model/scenario.h"
#include "core/rules/markers/laying.h"
#include "core/rules/nerve/events.h"
#include "core/rules/special/special_events.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/table/events.h"
#include "core/terrain/terrain.h"
#include "core/view/fog_events.h"
#include "core/view/player_view.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/towns.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr FigureId watcher = 0;
constexpr FigureId walker = 1;

/// Ann, at (6, 12), looks past the south end of a wall at (18, 12). East of it she sees just what lies south of y = 12.
/// Red walks from one spot to the other, and carries no gun.
Scenario pastTheWall(Point from, Point to) {
    return {.title = "Wall",
            .terrain = {line(TerrainKind::HighWall, {{18, 0}, {18, 12}})},
            .places = {{.name = "Goal", .at = to, .radius = 0}},
            .plans = {{.name = "Beat", .route = {"Goal"}, .always = true}},
            .sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Ann", .at = Point{6, 12}}}},
                      {.name = "Gang", .figures = {{.name = "Red", .plan = "Beat", .at = from}}}},
            .surprises = {.fog = true}};
}

Game foggedGame(const Scenario& scenario, OwnDice dice = OwnDice::None) { return {setupFor(scenario), 1, dice, true}; }

void playToRound(Game& game, int round) {
    while (game.question() && game.state().round < round) game.answer(game.question()->preset);
}

template <class T>
std::vector<T> toldAs(const PlayerView& view) {
    std::vector<T> told;
    for (const StepPtr& step : view.recentSteps(1000)) {
        for (const Event& event : step->events) {
            if (const auto value = event.as<T>()) told.push_back(*value);
        }
    }
    return told;
}

TEST(Fog, ARuleThatBringsMenOnOutOfSightKeepsItsDieAndItsSecret) {
    for (const bool secret : {false, true}) {
        Scenario scenario = pastTheWall({24, 4}, {24, 4});
        scenario.sides[1].figures.push_back({.name = "Late", .waiting = true});
        scenario.specialRules = readScenario(R"(format = 1
            rule = [{ name = "Help", when = "start", then = [
              { do = "roll", dice = "d6" }, { do = "arrive", who = "Late", place = "Goal" }] }])",
                                             "help.toml")
                                    .specialRules;
        scenario.specialRules[0].secret = secret;
        Game game = foggedGame(scenario);
        playToRound(game, 1);
        ASSERT_TRUE(game.state()[2].active());
        const PlayerView view(game);
        EXPECT_THAT(toldAs<special::RuleRolled>(view), IsEmpty());
        EXPECT_THAT(toldAs<special::RuleFired>(view), IsEmpty());
        EXPECT_THAT(toldAs<special::EffectDone>(view), IsEmpty());
        EXPECT_EQ(view.state()[2].status, secret ? Status::Removed : Status::Waiting);
    }
}

TEST(Fog, ASecretManWhoTestsHisNerveAndLeavesUnseenIsNeverHeardOf) {
    Scenario scenario = pastTheWall({24, 4}, {24, 4});
    scenario.sides[1].morale = true;
    scenario.sides[1].figures.push_back({.name = "Late", .waiting = true});
    scenario.sides.push_back({.name = "Others", .figures = {{.name = "Far", .at = Point{30, 1}}}});
    scenario.specialRules = readScenario(R"(format = 1
        rule = [{ name = "Help", secret = true, when = "start", then = [{ do = "arrive", who = "Late", place = "Goal" }] }])",
                                         "help.toml")
                                .specialRules;
    Game game = foggedGame(scenario);
    playToRound(game, 1);
    game.correct([](State& state) { state[walker].status = Status::Dead; });
    playToRound(game, 3);
    ASSERT_TRUE(game.state()[2].nerve.testedForLeader || game.state()[2].nerve.testedForLosses);
    game.correct([](State& state) { state[2].status = Status::Fled; });
    const PlayerView view(game);
    EXPECT_THAT(toldAs<nerve::Shaken>(view), IsEmpty());
    EXPECT_EQ(view.state()[2].status, Status::Removed);
}

TEST(Fog, ATestOfNerveDoesNotCountTheSide) {
    Scenario scenario = pastTheWall({24, 20}, {24, 20});
    scenario.sides[1].morale = true;
    scenario.sides[1].figures.push_back({.name = "Blue", .at = Point{26, 4}});
    scenario.sides.push_back({.name = "Others", .figures = {{.name = "Far", .at = Point{30, 1}}}});
    Game game = foggedGame(scenario);
    game.correct([](State& state) { state[2].status = Status::Dead; });
    playToRound(game, 3);
    ASSERT_FALSE(game.state().outcome) << "the fog lifts at the end";
    const std::vector<nerve::Shaken> told = toldAs<nerve::Shaken>(PlayerView(game));
    ASSERT_EQ(told.size(), 1U);
    EXPECT_EQ(told[0].lost, 1);
    EXPECT_EQ(told[0].men, 0);
}

TEST(Correction, ABystanderWhoTakesASideDropsHisPlan) {
    Scenario scenario = pastTheWall({24, 4}, {24, 20});
    scenario.sides.push_back({.name = "Folk", .control = Control::Npc, .figures = {{.name = "Sam", .plan = "Beat"}}});
    Game game(setupFor(scenario), 1, OwnDice::None, false);
    ASSERT_NE(game.state()[2].plan, none);
    game.correct([](State& state) { state[2].side = 1; });
    EXPECT_EQ(game.state()[2].control, Control::Acc);
    EXPECT_EQ(game.state()[2].plan, none);
}

TEST(Markers, MenWhoGoUnderThemAreNotSaidToComeOn) {
    Scenario scenario = *loadScenario("one-dog-town")->scenario;
    scenario.surprises = {.markers = true};
    EXPECT_TRUE(markers::mayBeLaid(*setupFor(scenario))) << "though a triggered rule brings them on";
    Game game(setupFor(scenario), 1, OwnDice::None, false);
    playToRound(game, 1);
    const FigureList hidden = game.state().where([&](FigureId id) { return game.state()[id].hidden(); });
    ASSERT_THAT(hidden, testing::Not(IsEmpty()));
    const PlayerView view(game);
    for (const special::EffectDone& done : toldAs<special::EffectDone>(view)) {
        if (scenario.specialRules[done.rule].then[done.effect].do_ != EffectKind::Arrive) continue;
        for (const FigureId id : hidden) EXPECT_THAT(done.figures, testing::Not(testing::Contains(id)));
    }
}

TEST(Fog, AManWhoWalksBehindAWallLeavesAGhostWhereHeVanished) {
    Game game = foggedGame(pastTheWall({24, 13}, {24, 4}));
    playToRound(game, 4);
    const PlayerView view(game);
    ASSERT_LT(game.state()[walker].at.y, 11);
    EXPECT_TRUE(view.state()[walker].unseen);
    EXPECT_EQ(view.state()[walker].plan, none);

    const std::vector<Ghost> ghosts = ghostsIn(view.state());
    ASSERT_EQ(ghosts.size(), 1U);
    EXPECT_EQ(ghosts[0].figure, walker);
    EXPECT_EQ(ghosts[0].round, 1);
    EXPECT_NEAR(distance(ghosts[0].at, {24, 12.5}), 0, 0.6);

    const std::vector<Moved> moves = toldAs<Moved>(view);
    ASSERT_EQ(moves.size(), 1U);
    EXPECT_NEAR(moves[0].path.back().y, 12, 0.3);
    EXPECT_NEAR(moves[0].inches, 1, 0.3);
    EXPECT_EQ(moves[0].place, none);
    EXPECT_EQ(toldAs<WentOutOfSight>(view).size(), 1U);
}

TEST(Fog, AManWhoStepsOutIsTrailedOnlyFromThere) {
    Game game = foggedGame(pastTheWall({24, 11}, {24, 20}));
    EXPECT_THAT(ghostsIn(PlayerView(game).state()), IsEmpty());
    playToRound(game, 2);
    const PlayerView view(game);
    EXPECT_EQ(view.state()[walker].at, game.state()[walker].at);
    EXPECT_NEAR(toldAs<Moved>(view).at(0).path.front().y, 12, 0.3);
    EXPECT_THAT(toldAs<CameIntoSight>(view).at(0).figures, ElementsAre(walker));
}

TEST(Fog, UnseenTurnsCostNoClickAndNoDie) {
    Game game = foggedGame(pastTheWall({30, 2}, {20, 2}), OwnDice::All);
    playToRound(game, 2);
    while (game.state().round < 6) {
        EXPECT_NE(game.question()->figure, walker);
        game.answer(game.question()->preset);
    }
    EXPECT_GE(game.state()[walker].activations, 5);
    for (const TurnBegan& turn : toldAs<TurnBegan>(PlayerView(game))) EXPECT_EQ(turn.figure, watcher);
}

TEST(Fog, AClickEndsThoughHisOnlyFigureSleeps) {
    Scenario scenario = pastTheWall({24, 20}, {25, 20});
    scenario.sides[0].figures[0].asleep = true;
    Game game = foggedGame(scenario);
    EXPECT_TRUE(PlayerView(game).state()[walker].unseen);
    game.answer(game.question()->preset);
    EXPECT_EQ(game.state().round, 3);
}

TEST(Fog, AFightOutOfSightIsOnlyHeard) {
    Scenario scenario = pastTheWall({30, 2}, {30, 2});
    scenario.sides[1].figures[0] = {.name = "Red", .weapons = {"rifle"}, .at = Point{34, 2}};
    scenario.sides.push_back({.name = "Rivals", .figures = {{.name = "Tex", .at = Point{21, 2}, .held = true}}});
    Game game = foggedGame(scenario);
    while (!game.state()[walker].fired) game.answer(game.question()->preset);
    const PlayerView view(game);
    EXPECT_THAT(toldAs<ShotFired>(view), IsEmpty());
    EXPECT_EQ(toldAs<ShotsHeard>(view).at(0).figure, nobody);
    EXPECT_EQ(ghostsIn(view.state()).at(0).figure, nobody);
    EXPECT_EQ(view.state()[walker].ammo, game.setup().start[walker].ammo);
}

TEST(Fog, AnEventOfAnyKindIsWithheldIfItsFigureIsUnseen) {
    const Game game = foggedGame(pastTheWall({30, 2}, {20, 2}));
    const auto about = [](const nlohmann::json& fields) {
        return Event{"new-kind", std::make_shared<const nlohmann::json>(fields)};
    };
    const Step step{.after = game.state(),
                    .events = {about({{"figure", walker}}), about({{"figure", watcher}}),
                               about({{"figure", walker}, {"target", watcher}}), about({{"figures", {0, 1}}})}};
    std::vector<std::string> told;
    for (const Event& event : witnessedEvents(game.setup(), game.state(), step)) told.push_back(event.fields->dump());
    EXPECT_THAT(told, ElementsAre(R"({"figure":0})", R"({"figures":[0]})"));
}

TEST(Fog, LiftsWhenTheGameIsOverOrTheMapIsOffAndComesBackWithUndo) {
    for (const Command& lift : {Command(EndGame{}), Command(SetMap{.on = false})}) {
        Scenario scenario = pastTheWall({30, 2}, {20, 2});
        scenario.sides[1].figures.push_back({.name = "Tex", .at = Point{30, 20}});
        Game game = foggedGame(scenario);
        PlayerView view(game);
        while (game.state()[walker].activations == 0 || !game.betweenSteps()) game.answer(game.question()->preset);
        perform(lift, game);
        view.refresh();
        EXPECT_EQ(view.state()[walker].at, game.state()[walker].at);
        EXPECT_EQ(std::ranges::count(toldAs<Moved>(view), walker, &Moved::figure) > 0, !game.question());
        game.undo();
        view.refresh();
        EXPECT_TRUE(view.state()[walker].unseen);
    }
}

/// By the terrain alone.
bool isInSomebodysSight(const Game& game, FigureId id) {
    const State& state = game.state();
    return std::ranges::any_of(state.figures, [&](const FigureState& eye) {
        const auto sharesSide = [&](const FigureState& one) {
            return one.control == Control::Human && one.side == eye.side;
        };
        return std::ranges::any_of(state.figures, sharesSide) && eye.active() && !eye.asleep &&
               (state.visibility == 0 || distance(eye.at, state[id].at) < state.visibility + 0.005) &&
               game.terrain().sees({eye.at, eye.aloft}, {state[id].at, state[id].aloft});
    });
}

class FoggedScenario : public testing::TestWithParam<const char*> {};

TEST_P(FoggedScenario, PlaysAsWithoutTheFogAndNeverOffersAnUnseenTarget) {
    Scenario scenario = *loadScenario(GetParam())->scenario;
    scenario.surprises = {};
    Game clear(setupFor(scenario), 5, OwnDice::None, true);
    scenario.surprises.fog = true;
    Game game(setupFor(scenario), 5, OwnDice::None, true);
    PlayerView view(game);
    for (int click = 0; click < 60 && game.question(); ++click) {
        game.answer(keenAnswer(game));
        view.refresh();
        for (const FigureId id : game.state().ids()) {
            const bool unseen = view.state()[id].unseen;
            EXPECT_FALSE(unseen && game.state()[id].active() && isInSomebodysSight(game, id));
            const Question asked = view.question().value_or(Question{});
            for (const Option& option : asked.options)
                EXPECT_FALSE(unseen && std::ranges::count(option.targets, id) > 0);
        }
        view.latestEvents();
    }
    const auto turns = [](const Game& played) { return played.recentSteps(10'000).size(); };
    // The fogged game has one step more, before the first round.
    while (clear.question() && (turns(clear) + 1 < turns(game))) clear.answer(keenAnswer(clear));
    for (const FigureId id : game.state().ids()) {
        EXPECT_EQ(game.checkpoint()[id].at, clear.checkpoint()[id].at);
        EXPECT_EQ(game.checkpoint()[id].wounds, clear.checkpoint()[id].wounds);
    }

    const ScratchFolder folder;
    SaveFile::create(folder / "game", game).reset();
    Game reopened = SaveFile::open(folder / "game")->load();
    EXPECT_EQ(PlayerView(reopened).state(), view.state());
    reopened.undo();
    reopened.redo();
    EXPECT_EQ(differenceBetween(game, reopened), "");
}

INSTANTIATE_TEST_SUITE_P(EachRuleSet, FoggedScenario,
                         testing::Values("bank-robbery", "night-camp", "one-dog-town", "barsoom-patrol",
                                         "segments-showdown", "shako-picket"));

}  // namespace
}  // namespace lonestar::test
