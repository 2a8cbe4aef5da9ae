// Runaways and calls in a whole game, under each rule set and on both tables.
#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "core/game/game.h"
#include "core/grammar/typed_line.h"
#include "core/record/game_record.h"
#include "core/rules/nerve/call.h"
#include "tests/core/rules/nerve/gang.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

GameRecord recordOfGame(const Game& game) {
    GameRecord record;
    for (const StepPtr& step : game.recentSteps(10'000)) record.add(step->events, step->after);
    return record;
}

const Option* callIn(const Game& game) { return game.question()->find({nerve::verbs::call}); }

class NerveInPlay : public testing::TestWithParam<std::tuple<std::string, bool>> {
protected:
    static Game start(Scenario scenario, OwnDice dice = OwnDice::None) {
        return {setupFor(std::move(scenario)), 1, dice, std::get<bool>(GetParam())};
    }
    static Scenario gangOf(int men) { return gang(men, std::get<std::string>(GetParam())); }

    /// Your turn with points in hand. The second of the gang stands 4″ off, and the rest 10″ or more.
    static Game standOff() {
        Scenario scenario = gangOf(5);
        for (FigureEntry& man : scenario.sides[1].figures) man.held = true;
        scenario.sides[1].figures[1].at = Point{49, 50};
        Game game = start(scenario, OwnDice::All);
        while (game.question()->kind != asks::action ||
               (game.question()->points != none && game.question()->points < 3))
            game.answer(game.question()->preset);
        game.correct([&](State& state) {
            for (FigureState& figure : state.figures) figure.acted = std::exchange(figure.held, false);
        });
        return game;
    }
};

TEST_P(NerveInPlay, ARunawayLeavesByTheNearestEdgeWithoutAShot) {
    Scenario scenario = gangOf(1);
    scenario.sides[0].figures[0].at = Point{70, 50};
    scenario.sides[1].figures[0].at = Point{80, 50};
    Game game = start(scenario);
    playLine(game, "set foe running yes");
    for (int click = 0; game.question() && click < 200; ++click) game.resolve(game.question()->preset);
    ASSERT_TRUE(game.state().outcome);
    EXPECT_EQ(game.state().outcome->winners, SideSet().set(0));
    EXPECT_GT(game.state()[foe].at.x, 99);
    const FigureRecord record = recordOfGame(game).figures[foe];
    EXPECT_EQ(std::tuple(record.status, record.ran, record.shots), std::tuple(Status::Fled, true, 0));

    playLine(game, "set foe status active");
    EXPECT_FALSE(game.state()[foe].runaway());
    EXPECT_FALSE(game.state().outcome);
}

TEST_P(NerveInPlay, OnlyANearManInTroubleCanBeCalledOnAndHeMayRefuse) {
    Game game = standOff();
    EXPECT_EQ(callIn(game), nullptr);
    playLine(game, "set hand-2 loaded pistol 0");
    playLine(game, "set hand-3 loaded pistol 0");
    ASSERT_NE(callIn(game), nullptr);
    EXPECT_THAT(callIn(game)->targets, testing::ElementsAre(2));
    EXPECT_DOUBLE_EQ(game.odds({.verb = "call", .targets = {2}}).at(0).value, 2.0 / 6);

    const int points = game.question()->points;
    playLine(game, "call hand-2");
    playLine(game, "3");
    EXPECT_TRUE(game.state()[2].active());
    if (points == none) return;
    EXPECT_EQ(game.question()->points, points - 2);
    const Question& question = *game.question();
    EXPECT_EQ(std::ranges::count(question.options, nerve::verbs::call, &Option::verb), 0);
}

TEST_P(NerveInPlay, APrisonerIsRecordedAndCanBeUndoneOrCorrected) {
    Game game = standOff();
    playLine(game, "set hand-2 loaded pistol 0");
    playLine(game, "call hand-2");
    playLine(game, "2");
    const GameRecord record = recordOfGame(game);
    EXPECT_EQ(std::tuple(record.figures[2].status, record.figures[2].outBy), std::tuple(Status::Surrendered, you));
    EXPECT_EQ(std::pair(record.figures[you].prisoners, record.figures[you].felled), std::pair(1, 0));

    game.undo();
    EXPECT_TRUE(game.state()[2].active());
    game.redo();
    playLine(game, "set hand-2 status active");
    EXPECT_EQ(recordOfGame(game).figures[you].prisoners, 0);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, NerveInPlay,
                         testing::Combine(testing::Values("bullets-and-boots", "own-rules", "segments", "barsoom"),
                                          testing::Bool()));

TEST(Call, AManWhoRefusedListensAgainAfterAWound) {
    Scenario scenario = gang(3);
    scenario.sides[1].figures[1].at = Point{49, 50};
    scenario.sides[1].figures[1].wounds = {{"body", 1}};
    ScriptedTable table(setupFor(scenario));
    const auto offered = [&](int points) {
        std::vector<Option> options;
        nerve::addCall(options, table, you, points);
        return !options.empty();
    };
    EXPECT_FALSE(offered(1));
    EXPECT_TRUE(offered(2));
    table.dice("nerve", {3});
    nerve::callOn(table, you, 2);
    EXPECT_FALSE(offered(2));
    ++table.state[2].wounds[0];
    EXPECT_TRUE(offered(2));
}

TEST(Call, NobodyIsSetRunningInAGameWithoutNerve) {
    Game game(setupFor(duel(figureOf("outlaws"))), 1);
    EXPECT_THAT(refusalOf([&] { playLine(game, "set foe running yes"); }), testing::HasSubstr("without nerve"));
}

}  // namespace
}  // namespace lonestar::test
