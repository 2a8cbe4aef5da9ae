#include "core/rules/segments/counters.h"

#include <set>

#include "core/game/game.h"
#include "tests/core/rules/segments/street.h"

namespace lonestar::segments {
namespace {

TEST(SegmentsCounters, OneSetUnderFiveMenTwoUpToTenAndOneMoreForEachFive) {
    for (const auto& [men, sets] : {std::pair(1, 1), {4, 1}, {5, 2}, {10, 2}, {11, 3}, {15, 3}, {16, 4}}) {
        EXPECT_EQ(counterSets(men), sets) << men;
    }
}

TEST(SegmentsCounters, EachSideDrawsFromItsOwnWithoutReplacement) {
    for (const int men : {4, 5}) {
        Scenario scenario = street();
        scenario.sides[1].figures.resize(men, {.name = "Bandit"});
        Street table(scenario);
        table.usually("counter", 1);
        dealCounters(table);
        const std::vector<Dealt> deals = table.all<Dealt>();
        EXPECT_EQ(deals.at(0).numbers, std::vector{0});
        EXPECT_EQ(deals.at(1).numbers, (men == 4 ? std::vector{0, 1, 2, 3} : std::vector{0, 0, 1, 1, 2}));
    }
}

TEST(SegmentsCounters, AZeroStopsAShotAnAimOrAnActionWithAMishap) {
    for (const Intention intention : {Intention::Fire, Intention::Aim, Intention::Reload, Intention::Stance}) {
        Street table;
        table.state[Bert].ammo[0].loaded = 3;
        table.order(Bert, intention, Zeke).order(Zeke, Intention::Wait).deal({0, 0}).finish();
        EXPECT_EQ(table.all<Fumbled>().size(), 1U);
        EXPECT_TRUE(table.all<Finished>().empty());
        EXPECT_EQ(table.state[Bert].ammo[0].loaded, 3);
    }
}

TEST(SegmentsCounters, ThePlayerWritesDownHisOwnNumberOrDrawsOne) {
    for (const bool chooses : {true, false}) {
        Street table;
        fields(table.state[Bert]).personal = fields(table.setup.start[Bert]).personal;
        table.answer({.verb = "fire", .weapon = 0, .targets = {Zeke}, .distance = 8})
            .answer(chooses ? Answer{.verb = "segment", .amount = 2} : Answer{"deal"});
        table.order(Zeke, Intention::Wait).deal(chooses ? std::vector{5} : std::vector{6, 5});
        EXPECT_EQ(numberOf(table.state[Bert]), chooses ? 2 : 6);
    }
}

TEST(SegmentsCounters, ThePlayersOwnFigureDrawsNoneWhileHeReacts) {
    for (const bool beforeTheMove : {true, false}) {
        Street table;
        fields(table.state[Bert]).personal = true;
        fields(table.state[Bert]).reacting = 1;
        if (beforeTheMove) table.setup.rules->beginRound(table);
        table.usually("counter", 1);
        table.order(Zeke, Intention::Wait).finish();
        EXPECT_GT(numberOf(table.state[Bert]), 0);
        EXPECT_EQ(fields(table.state[Bert]).reacting, 0);
    }
}

TEST(SegmentsCounters, AreGatheredUpForTheNextMove) {
    Street table;
    table.order(Bert, Intention::Wait).order(Zeke, Intention::Wait).deal({3, 4}).nextMove();
    EXPECT_EQ(table.state.round, 2);
    EXPECT_EQ(numberOf(table.state[Bert]), noCounter);
    EXPECT_EQ(table.setup.rules->actor(table.state), Bert);
}

TEST(SegmentsCounters, OnlySegmentsWithFireOrMeleeWaitForAClick) {
    Street table;
    table.dice("to-hit", {100});
    table.order(Bert, Intention::Reload).order(Zeke, Intention::Fire, Bert).deal({2, 5}).playUntil(5);
    EXPECT_TRUE(table.questions.empty());
    table.finish();
    EXPECT_EQ(table.questions.size(), 1U);
    EXPECT_EQ(table.all<BeatBegan>().at(1).segment, 5);
}

TEST(SegmentsActions, TakeTheWholeMoveWhateverTheCounter) {
    Street table;
    table.state[Bert].ammo[0] = {1, 3};
    table.answer({"reload", 0});
    table.order(Zeke, Intention::Stance).deal({1, 6}).playUntil(6);
    EXPECT_EQ(table.state[Bert].ammo[0].loaded, 1);
    table.finish();
    EXPECT_EQ(table.state[Bert].ammo[0], (Ammo{4, 0}));
    EXPECT_TRUE(table.state[Zeke].down);
}

TEST(SegmentsReaction, AWokenManSpendsAMoveOnItAndAZeroDelaysHim) {
    Scenario scenario = street();
    scenario.sides[0].figures[0].asleep = true;
    Street table(scenario);
    table.setup.rules->beginRound(table);
    table.state[Bert].asleep = fields(table.state[Bert]).personal = false;
    for (const int number : {0, 6}) {
        table.order(Zeke, Intention::Wait).deal({number, 1});
        EXPECT_EQ(intentionOf(table.state[Bert]), Intention::React);
        table.nextMove();
    }
    EXPECT_EQ(table.asked("action"), 0);
    EXPECT_EQ(table.setup.rules->actor(table.state), Bert);
}

TEST(SegmentsReaction, AShotFromAnEnemyThatHeHadNotSeenSurprisesAMan) {
    Street table;
    table.answer({"nobody"}).dice("to-hit", {100}).dice("wander-inches", {1}).dice("wander-direction", {1});
    table.order(Bert, Intention::Fire, Zeke).deal({1, 6}).nextMove();
    EXPECT_EQ(intentionOf(table.state[Zeke]), Intention::React);
}

TEST(SegmentsDice, AManWhoFiresOnTheMoveRollsAfreshInEachSegment) {
    Game game(setupFor(street(8, {{"move_fire.chance", 0.0}})), 1);
    game.answer({.verb = "fire-and-move", .weapon = 0, .targets = {Zeke}, .distance = 8});
    game.answer({.verb = "open", .distance = 6});
    game.answer({.verb = "segment", .amount = 1});
    while (game.state().round == 1) game.answer(game.question().value_or(Question{}).preset);
    std::set<int> dice;
    for (const StepPtr& step : game.recentSteps(20)) {
        for (const Event& event : step->events) {
            if (const auto rolled = event.as<MoveFireRolled>(); rolled && rolled->figure == Bert)
                dice.insert(rolled->die);
        }
    }
    EXPECT_GT(dice.size(), 1U);
}

}  // namespace
}  // namespace lonestar::segments
