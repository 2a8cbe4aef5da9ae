#include "core/game/game.h"

#include <gmock/gmock.h>

#include "core/game/command.h"
#include "core/model/input_error.h"
#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/lone_star/events.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

namespace lonestar {
namespace {

using namespace test;

/// You, and two opponents who are too far off to do anything but walk.
Game gameInOrder(const std::vector<FigureId>& order, std::uint64_t seed = 7) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.sides[1].figures.push_back(
        {.name = "Second", .class_ = "outlaws", .weapons = {"pistol"}, .at = Point{90, 90}});
    Game game(setupFor(scenario), seed);
    game.correct([&](State& state) { state.order = order; });
    return game;
}

Answer enemyAt(double inches) { return {.verb = "enemy", .targets = {you}, .distance = inches}; }

template <class T>
std::vector<T> eventsOf(const std::vector<Event>& events) {
    std::vector<T> found;
    for (const Event& event : events) {
        if (const auto value = event.as<T>()) found.push_back(*value);
    }
    return found;
}

/// Who acts until the round ends, when everyone takes the least exciting answer.
std::vector<FigureId> restOfRound(Game& game) {
    std::vector<FigureId> actors;
    for (const int round = game.state().round; game.state().round == round;) {
        actors.push_back(game.actor());
        game.answer(game.question()->kind == "range" ? enemyAt(80) : game.question()->preset);
    }
    return actors;
}

TEST(Game, ASwitchIsOneClickHoweverTheFileSpelledIt) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.house["Switch.second_card.on"] = true;
    Game game(setupFor(scenario), 1);
    game.setSwitch("second-card", false);
    EXPECT_FALSE(game.setup().data->flag("switch.second-card.on"));
    game.undo();
    EXPECT_TRUE(game.setup().data->flag("switch.second-card.on"));
}

TEST(Game, ASwitchWaitsForTheEndOfTheTurn) {
    Game game = gameInOrder({you, foe, third});
    game.answer({.verb = "move", .amount = 1});
    EXPECT_THROW(game.setSwitch("second-card", true), InputError);
}

TEST(Game, ActNextPutsAFigureBeforeATurnThatHasNotBegun) {
    Game game = gameInOrder({foe, you, third});
    perform(ActNext{third}, game);
    EXPECT_THAT(restOfRound(game), testing::ElementsAre(third, foe, you));
}

TEST(Game, UndoNeverRerollsEvenWithAnotherRangeOrCardOrder) {
    Game game = gameInOrder({foe, third, you});
    const auto dice = [&] {
        const std::vector<Event> events = game.latestEvents();
        return std::pair(eventsOf<lone_star::Consulted>(events).at(0).die,
                         eventsOf<bullets_and_boots::ActionsRolled>(events).at(0).die);
    };
    game.answer(enemyAt(30));
    const auto first = dice();
    game.undo();
    game.correct([](State& state) { state.order = {third, foe, you}; });
    game.answer(enemyAt(80));
    game.answer(enemyAt(50));
    EXPECT_EQ(dice(), first);
}

TEST(Game, OneUndoTakesBackAllThatAClickDidAndRedoRestoresIt) {
    Game game = gameInOrder({you, third, foe});
    game.answer({"done"});
    game.answer(enemyAt(80));
    const State before = game.state();
    game.answer(enemyAt(80));
    const State after = game.state();
    ASSERT_EQ(after.round, 2);
    EXPECT_EQ(game.undoable()->figure, foe);
    game.undo();
    EXPECT_EQ(game.state(), before);
    EXPECT_EQ(game.redoable()->figure, foe);
    game.redo();
    EXPECT_EQ(game.state(), after);
    EXPECT_FALSE(game.redoable());
}

TEST(Game, ABadAnswerChangesNothing) {
    Game game = gameInOrder({foe, third, you});
    const Bookmark before = game.bookmark();
    EXPECT_THROW(game.answer(enemyAt(-1)), InputError);
    EXPECT_THROW(game.answer(enemyAt(std::nan(""))), InputError);
    EXPECT_THROW(game.answer({.verb = "enemy", .targets = {third}}), InputError);
    EXPECT_THROW(game.correct([](State& state) { state[foe].ammo[0].loaded = 7; }), InputError);
    EXPECT_EQ(game.bookmark(), before);
}

TEST(Game, TheNextRangeIsPrefilledFromTheLastAndTheMoveSince) {
    Game game = gameInOrder({foe, third, you});
    game.answer(enemyAt(40));
    const double moved = eventsOf<Moved>(game.latestEvents()).at(0).inches;
    restOfRound(game);
    game.correct([](State& state) { state.order = {foe, third, you}; });
    EXPECT_EQ(game.question()->preset, enemyAt(40 - moved));
}

TEST(Game, KillingTheActingFigureInMidTurnSkipsNobody) {
    Game game = gameInOrder({you, foe, third});
    const FigureId pard = game.addFigure(0, {.name = "Pard"});
    game.answer({.verb = "move", .amount = 1});
    game.correct([](State& state) { state[you].wounds[0] = 3; });
    EXPECT_EQ(game.state()[you].status, Status::Dead);
    EXPECT_EQ(game.actor(), foe);
    game.correct([](State& state) { state[you].status = Status::Active; });
    EXPECT_EQ(game.state()[you].wounds[0], 2);
    EXPECT_EQ(restOfRound(game), (std::vector{foe, third, pard})) << "and revived, he does not act twice";
}

TEST(Game, LosingTheActorInAMeleeGivesItsOpponentNoSecondTurn) {
    Game game = gameInOrder({you, foe, third});
    game.addFigure(0, {.name = "Pard"});
    game.correct([](State& state) { state.ownDice = OwnDice::Side; });
    game.answer({.verb = "roll", .amount = 15});
    game.answer({.verb = "fight", .targets = {foe}});
    game.correct([](State& state) { state[you].status = Status::Dead; });
    EXPECT_EQ(game.actor(), third);
}

TEST(Game, ReorderingAndRemovingInMidRoundGiveEveryoneOneTurn) {
    Game game = gameInOrder({foe, third, you});
    game.answer(enemyAt(80));
    const FigureId twin = game.addFigure(1, {.name = "Foe", .class_ = "outlaws", .weapons = {"pistol"}});
    EXPECT_EQ(game.setup()[foe].label, "Foe");
    EXPECT_EQ(game.setup()[twin].label, "Foe 2");
    game.correct([&](State& state) {
        state.order = {you, twin, foe, third};
        state[third].status = Status::Removed;
    });
    EXPECT_EQ(restOfRound(game), (std::vector{you, twin}));
}

TEST(Game, UndoTakesAnAddedFigureAwayAgainEvenInMidTurn) {
    Game game = gameInOrder({you, foe, third});
    game.answer({.verb = "move", .amount = 1});
    const int points = game.question()->points;
    game.addFigure(0, {.name = "Pard"});
    EXPECT_EQ(game.question()->points, points);
    EXPECT_EQ(game.state()[foe].side, 1) << "ids do not shift";
    game.undo();
    EXPECT_EQ(game.state().count(), 3);
    EXPECT_EQ(game.setup().figures.size(), 3U);
}

TEST(Game, ClearingTheFatalBoxReopensAFinishedGame) {
    Game game = gameInOrder({you, foe, third});
    game.correct([](State& state) { state[you].wounds[1] = 4; });
    EXPECT_FALSE(game.question());
    game.correct([](State& state) { state[you].wounds[1] = 3; });
    EXPECT_EQ(game.actor(), you);
}

TEST(Game, WhoRollsTheDiceCanChangeAtAnyQuestion) {
    Game game = gameInOrder({foe, you, third});
    game.correct([](State& state) { state.ownDice = OwnDice::All; });
    game.answer(enemyAt(80));
    EXPECT_EQ(game.question()->subject, "attitude");
    game.correct([](State& state) { state.ownDice = OwnDice::Side; });
    EXPECT_EQ(game.question()->figure, you);
    game.answer({.verb = "roll", .amount = 15});
    EXPECT_EQ(game.question()->points, 5);
}

TEST(Game, InterruptingReplaysTheMoveWithTheSameDiceAndCanBeUndone) {
    Game game = gameInOrder({foe, third, you});
    game.answer(enemyAt(30));
    const State played = game.state();
    const double moved = eventsOf<Moved>(game.latestEvents()).at(0).inches;
    ASSERT_EQ(game.interruptible(), foe);
    game.interrupt();
    game.answer({"hold"});
    EXPECT_EQ(eventsOf<Moved>(game.latestEvents()).at(0).inches, moved);
    game.answer({.verb = "fire", .targets = {you}, .distance = 22});
    EXPECT_TRUE(game.state()[you].acted);
    EXPECT_EQ(game.state()[you].ammo[0].loaded, 5);
    EXPECT_EQ(std::ranges::count(game.recentSteps(10), foe, [](const StepPtr& step) { return step->actor; }), 1);
    for (int clicks = 0; clicks < 3; ++clicks) game.undo();
    EXPECT_EQ(game.state(), played);
}

TEST(Game, WaitsForAClickEachRoundWhenEveryoneSleeps) {
    Game game = gameInOrder({you, foe, third});
    game.correct([](State& state) {
        for (FigureState& figure : state.figures) figure.asleep = true;
    });
    game.answer({"proceed"});
    EXPECT_EQ(game.state().round, 2);
    EXPECT_EQ(game.question()->kind, "proceed");
}

TEST(Dice, AreFairAndThoseOfNeighbouringKeysUnrelated) {
    constexpr int rolls = 36000;
    std::array<int, 36> pairs{};
    for (int round = 0; round < rolls; ++round) {
        ++pairs.at(6 * keyedRoll({"hit"}, {.round = round}) + keyedRoll({"hit"}, {.round = round, .ordinal = 1}) - 7);
    }
    double chiSquared = 0;
    for (const int count : pairs) chiSquared += (count - 1000.0) * (count - 1000.0) / 1000;
    EXPECT_LT(chiSquared, 66.6) << "the 0.1 % point for 35 degrees of freedom";
}

}  // namespace
}  // namespace lonestar
