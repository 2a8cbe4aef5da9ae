#include "core/rules/deployment_step.h"

#include <gmock/gmock.h>

#include "core/analysis/simulation.h"
#include "core/grammar/typed_line.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/view/player_view.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ann is free, Bob is pinned and Cal is a prisoner.
Scenario arrival() {
    return {.title = "Arrival",
            .places = {{.name = "the well", .at = Point{12, 12}, .radius = 4}},
            .sides = {{.name = "Law",
                       .control = Control::Human,
                       .figures = {{.name = "Ann", .weapons = {"rifle"}, .horse = true},
                                   {.name = "Bob", .weapons = {"rifle"}, .at = Point{10, 10}},
                                   {.name = "Cal", .at = Point{20, 2}, .held = true}}},
                      {.name = "Gang", .figures = {{.name = "Red", .weapons = {"rifle"}, .at = Point{30, 12}}}}},
            .surprises = {.deployment = true}};
}

TEST(Deployment, HeSetsOutHisLooseFiguresBeforeTheOthersShow) {
    Game game(setupFor(arrival()), 1, OwnDice::None, true);
    EXPECT_THAT(game.question()->options.front().targets, ElementsAre(0));
    playLine(game, "put ann to 6 3");
    EXPECT_EQ(game.state()[0].at, (Point{6, 3}));
    EXPECT_THAT(game.state().horses, ElementsAre(Point{6, 3}));
    EXPECT_TRUE(PlayerView(game).state()[3].unseen);

    playLine(game, "");
    EXPECT_EQ(game.state().round, 1);
    EXPECT_EQ(PlayerView(game).state()[3].at, (Point{30, 12}));
    game.undo();
    EXPECT_TRUE(PlayerView(game).state()[3].unseen);
    game.undo();
    EXPECT_EQ(game.state()[0].at, game.setup().start[0].at);
}

TEST(Deployment, ASpotOutsideTheZoneIsRefusedAndADragStopsAtItsRim) {
    Game game(setupFor(arrival()), 1, OwnDice::None, true);
    EXPECT_THAT(refusalOf([&] { playLine(game, "put ann to 6.5 3"); }), HasSubstr("outside the zone"));
    EXPECT_THAT(refusalOf([&] { playLine(game, "put bob to 3 3"); }), HasSubstr("cannot be chosen"));
    EXPECT_EQ(game.bookmark().click, 0);
    EXPECT_EQ(PlayerView(game).deploying(0, {20, 7})->point, (Point{6, 7}));
    EXPECT_FALSE(PlayerView(game).deploying(1, {3, 3}));
}

TEST(Deployment, ASidesZoneFreesAllButThePrisoner) {
    Scenario scenario = arrival();
    scenario.sides[0].zone = "The Well";
    const Game game(setupFor(scenario), 1, OwnDice::None, true);
    EXPECT_THAT(game.question()->options.front().targets, ElementsAre(0, 1));
    EXPECT_EQ(game.state()[0].at, (Point{12, 12}));
    EXPECT_EQ(PlayerView(game).deploying(1, {12, 22})->point, (Point{12, 16}));
    scenario.sides[0].zone = "the wall";
    EXPECT_THAT(refusalOf([&] { setupFor(scenario); }), HasSubstr("the well"));
}

TEST(Deployment, ThereIsNoneForFiguresThatASetUpRulePlacesOrGivesAway) {
    for (const EffectEntry& effect :
         {EffectEntry{.do_ = EffectKind::Place, .who = {"Ann"}, .place = "the well"},
          EffectEntry{.do_ = EffectKind::Control, .who = {"Law"}, .control = Control::Acc}}) {
        Scenario scenario = arrival();
        scenario.specialRules = {{.name = "Set-up", .when = RuleTime::Start, .then = {effect}}};
        EXPECT_EQ(Game(setupFor(scenario), 1, OwnDice::None, true).state().round, 1);
    }
}

TEST(Deployment, BesideTheMiniaturesHeIsThenToldWhereTheOthersStand) {
    Game game(setupFor(arrival()), 1);
    EXPECT_THAT(PlayerView(game).latestEvents(), testing::IsEmpty());
    game.resolve(game.question()->preset);
    EXPECT_EQ(game.question()->kind, asks::comeOn);
    const CameOn red = PlayerView(game).latestEvents().at(0).as<CameOn>().value();
    EXPECT_EQ(std::pair(red.figure, red.at), std::pair(3, Point{30, 12}));
    // Ann's miniature, sketched at (1, 9), may be as far off as the zone's corner at (6, 24).
    EXPECT_NEAR(game.state()[0].strayed, std::hypot(5, 15), 1e-9);
    EXPECT_EQ(game.state()[1].strayed, 0);
}

TEST(Deployment, IsSavedHalfDone) {
    const ScratchFolder folder;
    Game game(setupFor(arrival()), 1);
    playLine(game, "ann 2 20");
    SaveFile::create(folder / "game", game).reset();
    const Game reopened = SaveFile::open(folder / "game")->load();
    EXPECT_EQ(differenceBetween(game, reopened), "");
    EXPECT_EQ(reopened.question()->kind, asks::deploy);
    EXPECT_TRUE(PlayerView(reopened).state()[3].unseen);
}

TEST(Deployment, TheSimulatorTakesTheDefaultPlaces) {
    Scenario plain = arrival();
    plain.surprises = {};
    const auto play = [](const Scenario& scenario) { return simulate(*setupFor(scenario), {.games = 50}); };
    const SimulationResult with = play(arrival());
    const SimulationResult without = play(plain);
    for (FigureId id = 0; id < 4; ++id) EXPECT_EQ(with.survival(id).share, without.survival(id).share);
}

}  // namespace
}  // namespace lonestar::test
