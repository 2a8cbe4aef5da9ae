#include "core/rules/segments/intentions.h"
#include "core/rules/segments/movement.h"
#include "core/rules/segments/segment.h"
#include "tests/core/rules/segments/street.h"

namespace lonestar::segments {
namespace {

/// What the cowboy Zeke means to do with this attitude die.
Intended intentionWith(Street& table, int die) {
    table.order(Bert, Intention::Wait).dice("attitude", {die});
    playStep(table);
    return table.all<Intended>().at(0);
}

TEST(SegmentsAutomatic, LoneStarsNotesBecomeIntentionsForOneQuestion) {
    const std::vector<std::tuple<double, int, Intention, Route>> cases{
        {8, 3, Intention::Fire, Route::None},            // note 7
        {8, 6, Intention::FireAndMove, Route::Advance},  // note 6
        {20, 3, Intention::Move, Route::Advance},        // note 0
        {20, 1, Intention::Aim, Route::None},            // note 4
        {1, 1, Intention::Move, Route::Retreat}};        // note 9
    for (const auto& [range, die, intention, route] : cases) {
        for (const bool onMap : {false, true}) {
            Street table(street(range));
            if (onMap) table.useMap();
            const Intended intended = intentionWith(table, die);
            EXPECT_EQ(intended.intention, intention) << range << " " << die;
            EXPECT_EQ(intended.route, route) << range << " " << die;
            EXPECT_EQ(table.questions.size(), route == Route::Retreat && !onMap ? 2U : 1U);
        }
    }
}

TEST(SegmentsAutomatic, RunsToCoverAcrossMovesWithoutBeingAskedAgain) {
    Street table;
    table.sees(Bert, 8).answer({.verb = "wall", .distance = 5});
    EXPECT_EQ(intentionWith(table, 1).route, Route::Wall);
    table.deal({1, 5}).nextMove().order(Bert, Intention::Wait).deal({1, 6}).playUntil(4);
    EXPECT_EQ(table.state[Zeke].cover, Cover::Wall);
    EXPECT_EQ(table.asked("range"), 1);
}

TEST(SegmentsAutomatic, ReloadsAnEmptyGunAndChargesWithNone) {
    Street empty;
    empty.state[Zeke].ammo[0].loaded = 0;
    EXPECT_EQ(intentionWith(empty, 3).intention, Intention::Reload);
    Street spent(street(5));
    spent.state[Zeke].ammo[0] = {};
    EXPECT_EQ(intentionWith(spent, 3).route, Route::Charge);
}

TEST(SegmentsAutomatic, AimsWhenHeCouldNotYetHit) {
    Street table(street(17));
    table.state[Bert].cover = Cover::Cover;
    EXPECT_EQ(intentionWith(table, 3).intention, Intention::Aim);
}

TEST(SegmentsAutomatic, FollowsAPlanOutOfSight) {
    Scenario scenario = street(30);
    scenario.table.visibility = 5;
    scenario.places = {{.name = "Well", .at = Point{40, 30}}};
    scenario.plans = {{.name = "Drink", .route = {"Well"}, .pace = Pace::Half}};
    scenario.sides[1].plan = "Drink";
    Street table(scenario);
    table.useMap();
    table.order(Bert, Intention::Wait).deal({1, 1}).finish();
    EXPECT_NEAR(table.state[Zeke].at.y, 13, 0.01);
}

TEST(SegmentsAutomatic, APlannedMoveNeedsNoSecondNumber) {
    Scenario scenario = street(30);
    scenario.table.visibility = 5;
    scenario.places = {{.name = "Well", .at = Point{40, 35}}};
    scenario.plans = {{.name = "Drink", .route = {"Well"}}};
    scenario.sides[1].plan = "Drink";
    Street table(scenario);
    table.useMap();
    for (int move = 0; move < 3; ++move) table.order(Bert, Intention::Wait).deal({1, 5}).nextMove();
    EXPECT_NEAR(table.state[Zeke].at.y, 10 + 2 + 6 + 6, 0.01);
}

/// Zeke is a bystander, 20 inches from the nearest edge, whose attitude never changes.
struct BystanderStreet : Street {
    BystanderStreet(const std::string& kind, Attitude attitude, Scenario scenario = street())
        : Street(withBystander(std::move(scenario), kind)) {
        useMap();
        usually("attitude-change", 1).usually("to-hit", 100).usually("move-fire", 100);
        state[Zeke].attitude = attitude;
    }
    static Scenario withBystander(Scenario scenario, const std::string& kind) {
        scenario.sides[1].control = Control::Npc;
        scenario.sides[1].enemies = {"Law"};
        scenario.sides[1].figures[0].class_ = kind;
        for (SideEntry& side : scenario.sides) side.figures[0].at = *side.figures[0].at + Point{12, 10};
        return scenario;
    }
    /// How far he gets in a move with this counter.
    double inchesWith(int number) {
        const Point from = state[Zeke].at;
        order(Bert, Intention::Wait).deal({1, number}).nextMove();
        return distance(from, state[Zeke].at);
    }
};

TEST(SegmentsAutomatic, AFlightGoesOnWhateverHeDrawsButAZero) {
    BystanderStreet table("townsmen", Attitude::Panic);
    for (const auto& [number, inches] : {std::pair(5, 2), {3, 6}, {0, 0}, {6, 6}})
        EXPECT_NEAR(table.inchesWith(number), inches, 0.01) << number;
}

TEST(SegmentsAutomatic, OneBoxSlowsAFlightAtOnceAndABadLegNoFurther) {
    BystanderStreet table("townsmen", Attitude::Panic);
    const Point from = table.state[Zeke].at;
    table.order(Bert, Intention::Wait).deal({1, 1}).playUntil(3);
    table.state[Zeke].wounds[bullets_and_boots::LeftLeg] = 1;
    table.nextMove();
    EXPECT_NEAR(distance(from, table.state[Zeke].at), 2 + 4 * 0.5, 0.01);
    table.state[Zeke].wounds[bullets_and_boots::LeftLeg] = 2;
    EXPECT_NEAR(table.inchesWith(4), 3, 0.01);
}

TEST(SegmentsAutomatic, AWoundedBystanderTakesOnlyTheWorsePenalty) {
    BystanderStreet lame("heroes", Attitude::Aggressive);
    lame.state[Zeke].wounds[bullets_and_boots::LeftLeg] = 2;
    EXPECT_NEAR(lame.inchesWith(1), 3, 0.01);
    BystanderStreet winged("outlaws", Attitude::Neutral, street(6));
    winged.state[Zeke].wounds[bullets_and_boots::RightArm] = 2;
    winged.order(Bert, Intention::Wait).deal({1, 1}).finish();
    EXPECT_EQ(winged.all<Fired>().at(0).chance.total(), 40);
}

TEST(SegmentsAutomatic, AWoundedBystanderTakesTwoMovesToReload) {
    BystanderStreet table("outlaws", Attitude::Neutral);
    table.state[Zeke].ammo[0].loaded = 0;
    table.state[Zeke].wounds[bullets_and_boots::LeftLeg] = 1;
    table.inchesWith(1);
    EXPECT_EQ(table.state[Zeke].ammo[0].loaded, 0);
    table.inchesWith(1);
    EXPECT_EQ(table.state[Zeke].ammo[0].loaded, 6);
}

TEST(SegmentsAutomatic, WoodsAreCoverEnoughToReloadIn) {
    Street table(BystanderStreet::withBystander(street(), "outlaws"));
    table.state[Zeke].attitude = Attitude::Defensive;
    table.state[Zeke].ammo[0].loaded = 0;
    table.state[Zeke].woods = true;
    playStep(table.order(Bert, Intention::Wait));
    EXPECT_EQ(intentionOf(table.state[Zeke]), Intention::Reload);
}

TEST(SegmentsAutomatic, AManWhoIsDownWandersHalfAsFar) {
    const auto inches = [](bool down) {
        Street table;
        table.useMap();
        table.state[Zeke].down = down;
        table.usually("wander-inches", 6).usually("wander-direction", 1);
        table.order(Bert, Intention::Wait).order(Zeke, Intention::Wander).deal({1, 1}).finish();
        return distance(table.state[Zeke].at, {18, 10});
    };
    EXPECT_NEAR(inches(false), 6, 0.01);
    EXPECT_NEAR(inches(true), 3, 0.01);
}

TEST(SegmentsAutomatic, AClimbTakesAWholeMoveWithoutAShot) {
    for (const bool firesFirst : {false, true}) {
        Street table(street(1.5));
        table.state[Bert].aloft = true;
        table.order(Bert, Intention::Wait).order(Zeke, Intention::Move, Bert);
        setRoute(table.state[Zeke], Route::Charge, Tread::Run, 6);
        table.deal({1, 1});
        fields(table.state[Zeke]).firing = firesFirst;
        table.answer({"climbs"});
        EXPECT_EQ(takeStep(table, Zeke, 1), nobody);
        EXPECT_TRUE(table.state[Zeke].aloft);
        EXPECT_FALSE(inPlay(table.state[Zeke]));
        table.nextMove();
        EXPECT_EQ(compel(table, Zeke), firesFirst);
        if (!firesFirst) continue;
        table.order(Bert, Intention::Wait).deal({1, 1}).nextMove();
        EXPECT_FALSE(compel(table, Zeke));
    }
}

TEST(SegmentsAutomatic, HeldAndUnarmedMenDoNotFire) {
    Street table;
    table.state[Zeke].held = table.state[Bert].unarmed = true;
    table.deal({1}).finish();
    ASSERT_EQ(table.questions.size(), 1U);
    EXPECT_EQ(table.questions[0].find({"fire", 0}), nullptr);
}

TEST(SegmentsAutomatic, PlaysThePlayersFiguresInASimulation) {
    Street table;
    table.useMap();
    table.dismissPlayer();
    table.usually("attitude", 3).usually("to-hit", 100);
    table.deal({1, 2}).finish();
    EXPECT_TRUE(table.questions.empty());
    EXPECT_EQ(table.all<Fired>().size(), 2U);
}

TEST(SegmentsAutomatic, AManWhoWillReloadIsNotAskedForCover) {
    int reloads = 0;
    for (const double range : {3.0, 8.0, 14.0, 20.0}) {
        for (int die = 1; die <= 6; ++die) {
            Street table(street(range));
            table.state[Zeke].ammo[0].loaded = 0;
            if (intentionWith(table, die).intention != Intention::Reload) continue;
            ++reloads;
            EXPECT_EQ(table.asked("cover"), 0) << range << " " << die;
        }
    }
    EXPECT_GT(reloads, 0);
}

TEST(SegmentsAutomatic, OneMoveAllowsForABadLegAndTheTable) {
    constexpr int leftLeg = 4;
    const std::vector<std::tuple<double, int, double, Route, double>> cases{{1, 0, 7, Route::Charge, 6},
                                                                            {0.5, 0, 6, Route::Advance, 3},
                                                                            {1, 2, 6, Route::Advance, 3},
                                                                            {2, 0, 10, Route::Charge, 12}};
    for (const auto& [movement, boxes, range, route, inches] : cases) {
        Street table(street(range));
        table.state.movement = movement;
        table.state[Zeke].wounds[leftLeg] = boxes;
        table.state[Zeke].ammo[0] = {};
        const Intended intended = intentionWith(table, 6);
        EXPECT_EQ(intended.route, route) << movement << " " << boxes;
        EXPECT_EQ(intended.inches, inches) << movement << " " << boxes;
    }
}

TEST(SegmentsAutomatic, AZeroBeforeHeMovesOffLeavesHimToDecideAgain) {
    for (const int number : {0, 5}) {
        Street table(street(20));
        ASSERT_EQ(intentionWith(table, 3).route, Route::Advance);
        table.deal({1, number}).nextMove();
        EXPECT_EQ(table.state[Zeke].acted, number != 0);
    }
}

TEST(SegmentsAutomatic, ABystandersWoundTellsOnHisShotInTheSameMove) {
    BystanderStreet table("outlaws", Attitude::Neutral, street(6));
    table.order(Bert, Intention::Wait).deal({1, 3}).playUntil(2);
    table.state[Zeke].wounds[bullets_and_boots::Body] = 1;
    EXPECT_EQ(table.finish().all<Fired>().at(0).chance.total(), 40);
}

TEST(SegmentsAutomatic, OneBoxSlowsABystandersAdvanceAtOnceAndABadLegNoFurther) {
    BystanderStreet table("heroes", Attitude::Aggressive, street(12));
    const Point from = table.state[Zeke].at;
    table.order(Bert, Intention::Wait).deal({1, 1}).playUntil(3);
    table.state[Zeke].wounds[bullets_and_boots::LeftLeg] = 1;
    table.playUntil(5).state[Zeke].wounds[bullets_and_boots::LeftLeg] = 2;
    EXPECT_NEAR(distance(from, table.finish().state[Zeke].at), 2 + 4 * 0.5, 0.01);
}

TEST(SegmentsAutomatic, AShotOrChargeLapsesWhenTheTwoBecomeComrades) {
    for (const bool onMap : {false, true}) {
        for (const bool charges : {false, true}) {
            Street table(street(3));
            if (onMap) table.useMap();
            table.order(Bert, Intention::Fire, Zeke).order(Zeke, charges ? Intention::Move : Intention::Fire, Bert);
            if (charges) setRoute(table.state[Zeke], Route::Charge, Tread::Run, 6);
            table.deal({2, 1}).state[Zeke].side = table.state[Bert].side;
            for (const int segment : {1, 2, 3}) playSegment(table, segment);
            EXPECT_TRUE(table.all<Fired>().empty());
            EXPECT_TRUE(table.all<BlowsStruck>().empty());
        }
    }
}

}  // namespace
}  // namespace lonestar::segments
