#include <gmock/gmock.h>

#include <algorithm>

#include "core/game/command.h"
#include "core/game/game.h"
#include "core/referee/estimates.h"
#include "core/rules/special/standing.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"
#include "tests/support/core/true_table.h"

namespace lonestar::test {
namespace {

Answer seeing(FigureId enemy, double inches) { return {.verb = "enemy", .targets = {enemy}, .distance = inches}; }

bool opensOnARange(const Game& game) {
    return game.question() && game.question()->kind == "range" && game.betweenSteps() &&
           game.question()->options.size() > 1;
}

void playToARange(Game& game) {
    while (game.question() && !opensOnARange(game)) game.answer(Answer(game.question()->preset));
}

int judgementOfLastClick(const Game& game) {
    const std::vector<Judgement> all = game.judgements();
    const auto first = std::ranges::find_if(all, [&](const Judgement& each) {
        return each.entry.click == game.bookmark().click && !each.entry.answer.assumed;
    });
    return static_cast<int>(first - all.begin());
}

class Amending : public testing::TestWithParam<std::string> {};

TEST_P(Amending, GivesTheGameThatTheRightAnswerWouldHaveGiven) {
    int tried = 0;
    for (int seed = 0; seed < 4; ++seed) {
        Game right(setupFor(skirmish(GetParam(), seed, true)), seed);
        for (int turn = 0; turn < 12 && (playToARange(right), right.question()); ++turn, ++tried) {
            const FigureList enemies = right.question()->options.front().targets;
            const Answer truth = seeing(enemies.back(), 5 + 1.5 * turn);
            Game amended = right;
            right.resolve(truth);
            amended.resolve(seeing(enemies.front(), 25 - turn));
            amended.amend({judgementOfLastClick(amended), truth});
            ASSERT_TRUE(amended.state() == right.state()) << "seed " << seed << ", turn " << turn;
            ASSERT_EQ(amended.bookmark().click, right.bookmark().click);
        }
    }
    EXPECT_GT(tried, 20);
}

TEST_P(Amending, OneUndoTakesBackAllThatAClickAssumed) {
    Game game(setupFor(skirmish(GetParam(), 1, true)), 1);
    int assumed = 0;
    for (int click = 0; click < 60 && game.question(); ++click) {
        const State before = game.state();
        game.resolve(Answer(game.question()->preset));
        const State after = game.state();
        assumed += std::ranges::any_of(game.judgements(), [](const auto& each) { return each.entry.answer.assumed; });
        game.undo();
        ASSERT_TRUE(game.state() == before) << click;
        game.redo();
        ASSERT_TRUE(game.state() == after) << click;
    }
    EXPECT_GT(assumed, 0);
}

TEST_P(Amending, WithTheSameAnswerChangesNothingWhateverWasAmendedBefore) {
    int tried = 0;
    for (int seed = 0; seed < 3; ++seed) {
        Game game(setupFor(skirmish(GetParam(), seed, true)), seed);
        for (int click = 0; click < 50 && game.question(); ++click) {
            game.resolve(Answer(game.question()->preset));
            const std::vector<Judgement> all = game.judgements();
            if (all.size() < 2) continue;
            const FigureId sheltered = click % 4;
            game.amend(
                {static_cast<int>(all.size()) - 1, all.back().entry.answer, sheltered, static_cast<Cover>(click % 3)});
            const Judgement first = game.judgements().front();
            // One man's amended cover also counts from his first question.
            if (first.question.figure == all.back().question.figure) continue;
            const std::string before = resultOf(game.state(), {});
            const Cover cover = game.state()[sheltered].cover;
            game.amend({0, first.entry.answer});
            ASSERT_EQ(resultOf(game.state(), {}), before) << "seed " << seed << ", click " << click;
            ASSERT_EQ(game.state()[sheltered].cover, cover);
            ++tried;
        }
    }
    EXPECT_GT(tried, 0);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Amending,
                         testing::Values("bullets-and-boots", "own-rules", "segments", "barsoom", "lone-shako"));

TEST(Amendments, OfCoverAreAsIfItHadBeenSetFirst) {
    for (int seed = 0; seed < 20; ++seed) {
        Game right(setupFor(duel(figureOf("outlaws"))), seed);
        playToARange(right);
        Game amended = right;
        perform(SetField{you, "cover", "wall"}, right);
        right.resolve(seeing(you, 7));
        amended.resolve(seeing(you, 7));
        amended.amend({judgementOfLastClick(amended), seeing(you, 7), you, Cover::Wall});
        EXPECT_TRUE(amended.state() == right.state()) << seed;
    }
}

TEST(Amendments, OfTheRangeKeepAnAmendedCoverAndAssumeAfresh) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.terrain = {{.kind = TerrainKind::Wall, .outline = {{1, 1}, {2, 1}}}};
    int tried = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Game right(setupFor(scenario), seed);
        playToARange(right);
        Game amended = right;
        amended.resolve(seeing(you, 11));
        const std::vector<Judgement> all = amended.judgements();
        if (all.back().question.kind != "sight") continue;
        ++tried;
        amended.amend({static_cast<int>(all.size()) - 1, all.back().entry.answer, you, Cover::Wall});
        EXPECT_TRUE(amended.judgements().back().entry.answer.assumed);
        amended.amend({0, seeing(you, 11.5)});
        perform(SetField{you, "cover", "wall"}, right);
        right.resolve(seeing(you, 11.5));
        EXPECT_TRUE(amended.state() == right.state()) << seed;
    }
    EXPECT_GT(tried, 2);
}

TEST(Amendments, OfTheTargetAskAgainWhatYourOwnBookSays) {
    Game game(setupFor(skirmish("own-rules", 1, false)), 1);
    while (game.question()->kind != "result")
        game.resolve(game.question()->kind == "range" ? seeing(0, 9) : game.question()->preset);
    game.resolve({"kill"});
    game.amend({0, seeing(1, 9)});
    EXPECT_EQ(game.question()->kind, "result");
    EXPECT_TRUE(game.state()[0].active() && game.state()[1].active());
}

TEST(Amendments, OfAThrowAskAgainWhoIsInTheBlast) {
    Game game(setupFor(duel(figureOf("outlaws"), Control::Acc, figureOf("heroes", {"grenade"}))), 1);
    const auto throwing = [&] {
        const auto found = std::ranges::find(game.question()->options, "lob", &Option::verb);
        return found == game.question()->options.end() || found->cost > game.question()->points ? nullptr : &*found;
    };
    while (throwing() == nullptr)
        game.answer(game.question()->kind == "range" ? Answer{"nobody"} : game.question()->preset);
    Answer thrown{.verb = "lob", .weapon = 0, .targets = {foe}, .distance = 9};
    game.resolve(thrown);
    ASSERT_EQ(game.question()->kind, "blast");
    game.resolve({"nobody"});
    thrown.distance = 5;
    game.amend({0, thrown});
    EXPECT_EQ(game.question()->kind, "blast");
}

TEST(Amendments, CanFollowABuildingOrTheNextMansDie) {
    Game game(setupFor(duel(figureOf("outlaws"))), 1);
    playToARange(game);
    game.resolve(seeing(you, 30));
    perform(SketchBuilding{{1, 1}, {4, 4}}, game);
    game.amend({0, seeing(you, 29)});
    EXPECT_EQ(game.judgements().at(0).entry.answer.distance, 29);
    EXPECT_EQ(game.setup().scenario->terrain.size(), 1U);

    Game rolled(setupFor(duel(figureOf("outlaws"))), 1, OwnDice::Side);
    while (rolled.judgements().empty() || rolled.question()->kind != "roll")
        rolled.resolve(rolled.question()->kind == "range" ? seeing(you, 30) : rolled.question()->preset);
    rolled.resolve({.verb = rolled.question()->preset.verb, .amount = 18});
    rolled.amend({0, seeing(you, 29)});
    EXPECT_EQ(rolled.question()->points, 6) << "18 ÷ 3";
}

TEST(Amendments, OfCoverReachAShotPartOfTheWayAlongAMove) {
    int sheltered = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Game game(setupFor(duel(figureOf("outlaws"), Control::Acc, figureOf("cowboys", {"rifle"}))), seed);
        if (game.actor() != foe) continue;
        game.resolve(seeing(you, 28));
        game.interrupt();
        game.resolve({.verb = "fire", .targets = {you}, .distance = 26});
        const int inTheOpen = game.state()[foe].boxes();
        const std::vector<Judgement> all = game.judgements();
        const auto spot = std::ranges::find_if(all, [](const auto& each) { return each.question.kind == "exposure"; });
        ASSERT_NE(spot, all.end());
        game.amend({static_cast<int>(spot - all.begin()), spot->entry.answer, foe, Cover::Cover});
        EXPECT_LE(game.state()[foe].boxes(), inTheOpen);
        const int inCover = game.state()[foe].boxes();
        sheltered += inCover == inTheOpen - 1 ? 1 : 0;
        const auto shot = std::ranges::find_if(all, [](const auto& each) { return each.question.kind == "interrupt"; });
        game.amend({static_cast<int>(shot - all.begin()), {.verb = "fire", .targets = {you}, .distance = 25}});
        EXPECT_EQ(game.state()[foe].boxes(), inCover) << "Both are medium range";
    }
    EXPECT_GT(sheltered, 4);
}

TEST(Interrupts, KeepACoverThatIsSetBeforeTheDistanceIsGiven) {
    Scenario scenario = duel(figureOf("outlaws"), Control::Acc, figureOf("cowboys", {"rifle"}));
    scenario.sides[0].figures.push_back({.name = "Doc", .weapons = {"rifle"}, .at = Point{30, 30}});
    const FigureId doc = 1;
    const FigureId outlaw = 2;
    Game game(setupFor(scenario), 1);
    perform(ActNext{outlaw}, game);
    game.resolve(seeing(you, 28));
    game.interrupt();
    game.resolve({.verb = "fire", .targets = {doc}, .distance = 20});
    ASSERT_EQ(game.question()->kind, "come");
    perform(SetField{outlaw, "cover", "wall"}, game);
    game.answer({.verb = "inches", .distance = 1});
    ASSERT_EQ(game.question()->kind, "exposure");
    EXPECT_EQ(game.state()[outlaw].cover, Cover::Wall);
}

TEST(OneClick, StopsAfterYourMoveWhileAFactMayNeedSaying) {
    Game game(loadScenario("bank-robbery"), 1);
    int moves = 0;
    while (game.question() && game.state().round < 4) {
        const Option* move = game.question()->find({"move"});
        const FigureId mover = game.actor();
        game.resolve(move != nullptr ? Answer{.verb = "move", .amount = move->most} : game.question()->preset);
        if (move == nullptr || game.facts().empty()) continue;
        ++moves;
        for (const Event& event : game.latestEvents()) {
            const auto moved = event.as<Moved>();
            EXPECT_TRUE(!moved || moved->figure == mover);
        }
    }
    EXPECT_GT(moves, 5);
}

TEST(Amendments, KeepAToggleThatWasSetAfterTheOrder) {
    Game game(setupFor(skirmish("bullets-and-boots", 1, false)), 1);
    playToARange(game);
    game.resolve(seeing(0, 30));
    const int judgement = judgementOfLastClick(game);
    perform(SetField{3, "woods", true}, game);
    game.amend({judgement, seeing(1, 29)});
    EXPECT_TRUE(game.state()[3].woods);
    EXPECT_EQ(game.judgements().at(judgement).entry.answer, seeing(1, 29));
}

TEST(Amendments, ReachAnAnswerThatFollowedAToggleInMidSegment) {
    Game game(setupFor(skirmish("segments", 1, false)), 1);
    const auto opensASegment = [&] {
        return game.question()->kind == "sight" && !game.betweenSteps() && game.recentSteps(0).back()->entries.empty();
    };
    while (game.question() && !opensASegment()) game.answer(Answer(game.question()->preset));
    ASSERT_TRUE(game.question());
    perform(SetField{game.question()->other, "cover", "cover"}, game);
    game.resolve({.verb = "seen", .distance = 7.7});
    EXPECT_EQ(game.judgements().at(judgementOfLastClick(game)).entry.answer.distance, 7.7);
}

TEST(OneClick, PlaysThreeTurnsAtMost) {
    Scenario crowd = withBystander(duel(figureOf("outlaws")), figureOf("townsmen", {}));
    crowd.sides.back().figures.front().at.reset();
    for (int copies = 0; copies < 5; ++copies) {
        crowd.sides.push_back(crowd.sides.back());
        crowd.sides.back().name += '+';
    }
    Game game(setupFor(crowd), 1);
    std::ptrdiff_t most = 0;
    for (int click = 0; click < 12 && game.question(); ++click) {
        const int before = game.bookmark().openStep;
        game.resolve(game.question()->kind == "range" ? Answer{"nobody"} : game.question()->preset);
        const std::vector<StepPtr> steps = game.recentSteps(game.bookmark().openStep - before);
        most = std::max(most, std::ranges::count_if(steps, [](const StepPtr& step) { return !step->entries.empty(); }));
    }
    EXPECT_EQ(most, 3);
}

TEST(Sketches, ChangeTheGuessAndNothingElse) {
    Game game(setupFor(duel(figureOf("outlaws"))), 1);
    playToARange(game);
    const Point foeAt = game.state()[foe].at;
    const std::string before = resultOf(game.state(), {});
    perform(SketchFigure{you, foeAt + Point{3, 4}}, game);
    EXPECT_EQ(game.question()->preset.distance, 5);
    EXPECT_EQ(resultOf(game.state(), {}), before);
    perform(SketchBuilding{foeAt + Point{-2, 1}, foeAt + Point{6, 3}}, game);
    EXPECT_EQ(game.question()->preset.verb, "nobody");
    game.undo();
    EXPECT_EQ(game.question()->preset.distance, 5);
}

TEST(Measures, StandUntilOneOfTheTwoMoves) {
    ScriptedTable table(setupFor(withBystander(duel(figureOf("outlaws")), figureOf("townsmen"))));
    table.referee().measured(foe, you, 13.3);
    table.referee().measured(third, you, 4);
    table.move(third, {.heading = Heading::Along, .inches = 2, .point = {0, 1}});
    EXPECT_EQ(offeredRange(table.state, you, foe), 13.3);
    EXPECT_EQ(standingRange(table.state, you, third), nullptr);
    table.move(foe, {.heading = Heading::Toward, .inches = 4, .other = you});
    EXPECT_EQ(offeredRange(table.state, you, foe), 9.3) << "A straight advance is reckoned from it";
    table.move(you, {.heading = Heading::Free, .inches = 2});
    EXPECT_EQ(standingRange(table.state, you, foe), nullptr);
}

}  // namespace
}  // namespace lonestar::test
