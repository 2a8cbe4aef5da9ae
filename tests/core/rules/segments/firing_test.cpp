#include "tests/core/rules/segments/street.h"

namespace lonestar::segments {
namespace {

int chanceAt(Street& table, double range, int segment = 1) {
    return chanceToHit(table, Bert, {Zeke, 0, range, segment}).total();
}

Street& duel(Street& table) { return table.order(Bert, Intention::Fire, Zeke).order(Zeke, Intention::Fire, Bert); }

TEST(SegmentsToHit, IsFiftyThirtyOrTenByRangeLessTwentyForCover) {
    Street table;
    for (const auto& [range, chance] : {std::pair(8.0, 50), {8.1, 30}, {16.0, 30}, {24.0, 10}, {24.1, 0}}) {
        EXPECT_EQ(chanceAt(table, range), chance) << range;
    }
    table.state[Zeke].cover = Cover::Cover;
    EXPECT_EQ(chanceAt(table, 8), 30);
    EXPECT_EQ(chanceAt(table, 24), 0);
    table.state[Bert].wounds[bullets_and_boots::RightArm] = 2;
    EXPECT_EQ(chanceAt(table, 8), 20);
}

TEST(SegmentsToHit, TheBaseAndTheAimingLimitComeFromThePlayersBook) {
    Street table(street(8, {{"to_hit.short", 35.0}, {"aiming.most", 5.0}}));
    EXPECT_EQ(chanceAt(table, 8, 4), 40);
}

TEST(SegmentsToHit, AHitIsTheChanceOrLessAndRollsMissesAgain) {
    for (const int die : {50, 51}) {
        Street table;
        table.dice("to-hit", {die});
        if (die == 50) table.dice("hit", {bodyMiss, 19, bodyOne});
        table.order(Bert, Intention::Fire, Zeke).order(Zeke, Intention::Wait).deal({3, 1}).finish();
        EXPECT_EQ(table.state[Zeke].boxes(), die == 50 ? 1 : 0);
        EXPECT_EQ(table.all<ShotFired>().at(0).hit, die == 50);
    }
}

TEST(SegmentsAiming, AShotInTheSecondHalfOfTheMoveGainsTen) {
    Street table;
    EXPECT_EQ(chanceAt(table, 8, 3), 50);
    EXPECT_EQ(chanceAt(table, 8, 4), 60);
}

TEST(SegmentsAiming, EachHalfMoveAddsTenUpToThirtyUntilTheShot) {
    Street table;
    table.order(Bert, Intention::Aim, Zeke).order(Zeke, Intention::Wait).deal({6, 1}).nextMove();
    EXPECT_EQ(chanceAt(table, 8, 1), 70);
    EXPECT_EQ(chanceAt(table, 8, 4), 80);
    table.order(Bert, Intention::Aim, Zeke).order(Zeke, Intention::Wait).deal({6, 1}).nextMove();
    table.dice("to-hit", {100});
    table.order(Bert, Intention::Fire, Zeke).order(Zeke, Intention::Wait).deal({6, 1}).finish();
    EXPECT_EQ(table.all<Fired>().at(0).chance.total(), 80);
    EXPECT_EQ(chanceAt(table, 8, 1), 50);
}

TEST(SegmentsAiming, IsKeptByTheDefaultAnswer) {
    Street table;
    table.order(Bert, Intention::Aim, Zeke).order(Zeke, Intention::Wait).deal({6, 1}).nextMove();
    table.order(Zeke, Intention::Wait).deal({6, 1}).finish();
    EXPECT_EQ(chanceAt(table, 8, 1), 80);
}

TEST(SegmentsAiming, IsLostByDoingAnythingElse) {
    Street table;
    table.order(Bert, Intention::Aim, Zeke).order(Zeke, Intention::Wait).deal({6, 1}).nextMove();
    table.order(Bert, Intention::Act).order(Bert, Intention::Fire, Zeke);
    EXPECT_EQ(chanceAt(table, 8, 1), 50);
}

TEST(SegmentsFiring, TheLowerCounterFiresFirst) {
    Street table;
    table.dice("to-hit", {1}).dice("hit", {bodyKill});
    duel(table).deal({5, 2}).finish();
    EXPECT_EQ(table.state[Bert].status, Status::Dead);
    EXPECT_EQ(table.state[Bert].ammo[0].loaded, 6);
}

TEST(SegmentsFiring, InOneSegmentTheHigherDieFiresFirst) {
    Street table;
    table.dice("first-shot", {4, 3}).dice("to-hit", {1}).dice("hit", {bodyTwo});
    duel(table).deal({2, 2}).finish();
    EXPECT_EQ(table.state[Zeke].ammo[0].loaded, 6);
    EXPECT_EQ(table.all<HeldFire>().at(0).why, Check::Beaten);
}

TEST(SegmentsFiring, TheSlowerManStillFiresAfterAScratch) {
    Street table;
    table.dice("first-shot", {1, 2}).dice("to-hit", {1, 100}).dice("hit", {bodyOne});
    duel(table).deal({2, 2}).finish();
    EXPECT_EQ(table.all<Fired>().at(0).figure, Zeke);
    EXPECT_EQ(table.all<Fired>().at(1).figure, Bert);
}

TEST(SegmentsFiring, OnATieTwoMenCanKillEachOther) {
    Street table;
    table.dice("first-shot", {3, 3}).dice("to-hit", {1, 1}).dice("hit", {bodyKill, bodyKill});
    duel(table).deal({2, 2}).finish();
    EXPECT_EQ(table.state[Bert].status, Status::Dead);
    EXPECT_EQ(table.state[Zeke].status, Status::Dead);
    EXPECT_EQ(table.state.outcome.value_or(Outcome{Grade::Win}).grade, Grade::Tie);
}

TEST(SegmentsWounds, TellAtOnceAndCostAMoveForEachBoxAfterTheFirst) {
    Street table;
    table.dice("to-hit", {1}).dice("hit", {bodyThree});
    duel(table).deal({6, 5}).nextMove();
    EXPECT_EQ(table.state[Bert].ammo[0].loaded, 6);
    EXPECT_TRUE(table.state[Bert].down);
    for (const int number : {0, 3}) {
        EXPECT_EQ(intentionOf(table.state[Bert]), Intention::Recover);
        table.order(Zeke, Intention::Wait).deal({number, 1}).nextMove();
    }
    EXPECT_EQ(table.asked("action"), 0);
    EXPECT_EQ(table.setup.rules->actor(table.state), Bert);
}

TEST(SegmentsWounds, StopARunnerInHisSegment) {
    Street table;
    table.useMap();
    table.answer({.verb = "run", .point = Point{16, 10}}).dice("to-hit", {1}).dice("hit", {bodyTwo});
    table.order(Zeke, Intention::Fire, Bert).deal({1, 3}).finish();
    EXPECT_NEAR(table.state[Bert].at.x, 12, 0.01);
    EXPECT_EQ(routeOf(table.state[Bert]), Route::None);
}

TEST(SegmentsOdds, GiveBothHalvesOfTheMoveAndThenTheShotItself) {
    Street table;
    const Rules& rules = *table.setup.rules;
    const auto drafted = rules.odds({table,
                                     {.kind = "action", .figure = Bert},
                                     {.verb = "aim", .weapon = 0, .targets = {Zeke}, .distance = 12},
                                     {}});
    EXPECT_DOUBLE_EQ(drafted.at(0).value, 0.5);
    EXPECT_DOUBLE_EQ(drafted.at(1).value, 0.6);
    table.order(Bert, Intention::Wait).order(Zeke, Intention::Fire, Bert).deal({1, 1});
    const auto due = rules.odds({table, {.kind = "proceed", .subject = "segment"}, {"proceed"}, {}});
    EXPECT_DOUBLE_EQ(due.at(0).value, 0.5);
    // Two of the fifteen rows that wound are kills.
    EXPECT_DOUBLE_EQ(due.at(1).value, 1.0 / 15);
}

TEST(SegmentsWounds, AManKnockedDownWhileLyingFlatStaysDown) {
    Street table;
    table.useMap();
    table.order(Bert, Intention::FireAndMove, Zeke).order(Zeke, Intention::Stance);
    setRoute(table.state[Bert], Route::Advance, Tread::Walk, 3);
    // One box each to an arm and both legs.
    table.dice("move-fire", {1, 1, 1, 100, 100, 100}).dice("to-hit", {1, 1, 1}).dice("hit", {9, 15, 18});
    table.deal({1, 1}).finish();
    EXPECT_TRUE(table.state[Zeke].down);
}

TEST(SegmentsReaction, ASleeperWokenBeforeTheFirstMoveSpendsItReacting) {
    Scenario scenario = street();
    scenario.sides[1].figures[0].asleep = true;
    Street table(scenario);
    table.state[Zeke].asleep = false;
    table.setup.rules->beginRound(table);
    EXPECT_EQ(intentionOf(table.state[Zeke]), Intention::React);
}

TEST(SegmentsFiring, AManMovedByASpecialRuleIsMeasuredToAgain) {
    Scenario scenario = street(6);
    scenario.places = {{.name = "Barn", .at = Point{32, 10}}};
    scenario.specialRules = {{.name = "Bolt",
                              .if_ = {{.is = ConditionKind::Shot}},
                              .then = {{.do_ = EffectKind::Place, .who = {"Zeke"}, .place = "Barn"}}}};
    Street table(scenario);
    table.answer({.verb = "fire", .weapon = 0, .targets = {Zeke}, .distance = 6}).usually("to-hit", 100);
    table.order(Zeke, Intention::Fire, Bert).deal({6, 1});
    EXPECT_EQ(table.state[Bert].markRange, 6);
    EXPECT_FALSE(table.playUntil(2).state[Bert].markRange);
}

}  // namespace
}  // namespace lonestar::segments
