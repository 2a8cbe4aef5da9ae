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

}  // namespace
}  // namespace lonestar::segments
