#include "core/referee/map_referee.h"

#include <gmock/gmock.h>
#include <pcg_random.hpp>

#include "core/terrain/measures.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Sides 0 and 1 are enemies, and side 2 are bystanders.
class OnTheMap : public testing::Test {
protected:
    OnTheMap() { state.enemies = {SideSet(0b10), SideSet(0b01), SideSet()}; }

    FigureId add(SideId side, Point at) {
        state.figures.push_back(
            {.at = at, .status = Status::Active, .side = side, .control = side == 2 ? Control::Npc : Control::Acc});
        return state.count() - 1;
    }
    void lay(std::vector<TerrainPiece> pieces) { terrain = Terrain({40, 30}, std::move(pieces)); }
    void layHouse() {
        TerrainPiece house = test::box(TerrainKind::Building, {10, 10}, {20, 20});
        house.doors = {{10, 15}};
        house.roof = true;
        lay({house});
    }
    Travel charge(FigureId figure, FigureId other, double inches) {
        return referee.move(figure, {.heading = Heading::Toward, .inches = inches, .other = other, .stopAt = 1});
    }

    State state;
    Terrain terrain{{40, 30}, {}};
    MapReferee referee{state, terrain};
};

TEST_F(OnTheMap, TheNearestEnemyIsVisibleAndNotInMelee) {
    lay({test::line(TerrainKind::HighWall, {{6, 0}, {6, 10}})});
    const FigureId me = add(0, {5, 5});
    add(1, {7, 5});
    add(2, {5, 6});
    state[add(1, {5, 8})].engaged = me;
    const FigureId far = add(1, {5, 17});
    const Sighting sighting = referee.nearestEnemy(me);
    EXPECT_THAT(sighting.nearest, ElementsAre(far));
    EXPECT_EQ(sighting.range, 12);
}

TEST_F(OnTheMap, AChargeCostsWhatATapeWouldRead) {
    const FigureId me = add(0, {5, 5});
    const FigureId enemy = add(1, {10.003, 5});
    EXPECT_EQ(charge(me, enemy, 6).spent, 4);
    state[enemy].at.x += 0.003;
    const Travel hair = charge(me, enemy, 6);
    EXPECT_TRUE(hair.arrived);
    EXPECT_EQ(hair.inches, 0);
}

TEST_F(OnTheMap, AManWhomACrowdKeepsIndoorsStaysOnTheRoof) {
    layHouse();
    const FigureId me = add(0, {11, 15});
    state[me].aloft = true;
    add(1, {9.6, 15});
    referee.move(me, {.heading = Heading::ToPoint, .inches = 1.5, .point = {5, 15}});
    EXPECT_GT(state[me].at.x, 10);
    EXPECT_TRUE(state[me].aloft);
}

TEST_F(OnTheMap, AManAtArmsLengthPastACornerNeedNotMove) {
    layHouse();
    const FigureId me = add(0, {9.6, 10.25});
    const Travel travel = charge(me, add(1, {10.25, 9.6}), 6);
    EXPECT_TRUE(travel.arrived);
    EXPECT_EQ(travel.inches, 0);
}

TEST_F(OnTheMap, HalfAnInchIsATie) {
    const FigureId me = add(0, {15, 15});
    add(1, {25.5, 15});
    add(1, {5, 15});
    add(1, {15, 25.6});
    EXPECT_THAT(referee.nearestEnemy(me).nearest, ElementsAre(1, 2));
}

TEST_F(OnTheMap, NightLimitsSightAndAMoveCanCrossAWatchersSights) {
    state.visibility = 14;
    const FigureId me = add(0, {1, 5});
    const FigureId watcher = add(1, {17, 5});
    EXPECT_THAT(referee.nearestEnemy(me).nearest, IsEmpty());
    charge(me, watcher, 2);
    EXPECT_TRUE(referee.sees(me, watcher));
    EXPECT_THAT(referee.crossedSights(me), ElementsAre(watcher));
    charge(me, watcher, 2);
    EXPECT_THAT(referee.crossedSights(me), IsEmpty());
}

TEST_F(OnTheMap, ABystanderBlocksTheLineOnlyBetweenTheTwo) {
    const FigureId shooter = add(0, {5, 5});
    const FigureId target = add(1, {15, 5});
    add(2, {16, 5});
    add(2, {10, 5.5});
    add(0, {8, 5});
    EXPECT_EQ(referee.bystanderInLine(shooter, target), nobody);
    const FigureId clerk = add(2, {12, 5.3});
    EXPECT_EQ(referee.bystanderInLine(shooter, target), clerk);
}

TEST_F(OnTheMap, TwoAttackersOnOneLineBothReachTheirMan) {
    const FigureId target = add(1, {15, 5});
    const FigureId first = add(0, {10, 5});
    const FigureId second = add(0, {8, 5});
    EXPECT_EQ(charge(first, target, 10).spent, 4);
    EXPECT_TRUE(charge(second, target, 10).arrived);
    EXPECT_EQ(state.range(second, target), 1);
    EXPECT_GE(state.range(first, second), measures::baseWidth);
}

TEST_F(OnTheMap, OnlyALeapClearsAFence) {
    lay({test::line(TerrainKind::Fence, {{10, 0}, {10, 30}})});
    const FigureId dog = add(2, {5, 5});
    EXPECT_FALSE(referee.move(dog, {.heading = Heading::ToPoint, .inches = 20, .point = {15, 5}}).arrived);
    EXPECT_TRUE(
        referee.move(dog, {.heading = Heading::ToPoint, .inches = 20, .point = {15, 5}, .leaps = true}).arrived);
}

TEST_F(OnTheMap, SnowSlowsEveryMove) {
    state.movement = 0.5;
    const FigureId me = add(0, {5, 5});
    const Travel travel = charge(me, add(1, {25, 5}), 8);
    EXPECT_EQ(travel.inches, 4);
    EXPECT_EQ(travel.spent, 8);
}

TEST_F(OnTheMap, ARiderIsBarredAtTheDoor) {
    layHouse();
    const FigureId rider = add(0, {2, 15});
    const FigureId inside = add(1, {15, 15});
    state[rider].mounted = true;
    EXPECT_FALSE(charge(rider, inside, 3).barred);
    EXPECT_TRUE(charge(rider, inside, 20).barred);
    EXPECT_NEAR(state[rider].at.x, 9.75, 1e-9);
    state[rider].mounted = false;
    EXPECT_TRUE(charge(rider, inside, 20).arrived);
}

TEST_F(OnTheMap, AnAttackerGoesIndoorsAndSpendsAMoveOnTheStairs) {
    layHouse();
    const FigureId attacker = add(0, {2, 15});
    const FigureId sniper = add(1, {15, 15});
    state[sniper].aloft = true;
    EXPECT_FALSE(charge(attacker, sniper, 20).arrived);
    EXPECT_TRUE(referee.underRoof(attacker));
    EXPECT_FALSE(referee.sees(attacker, sniper));
    EXPECT_THAT(referee.nearestEnemy(attacker).nearest, ElementsAre(sniper));
    EXPECT_EQ(charge(attacker, sniper, 20).spent, 20);
    EXPECT_TRUE(referee.sees(attacker, sniper));
    referee.move(attacker, {.heading = Heading::ToPoint, .inches = 20, .point = {2, 15}});
    EXPECT_FALSE(state[attacker].aloft);
}

TEST_F(OnTheMap, CoverThatIsTakenIsPassedOver) {
    lay({test::line(TerrainKind::Wall, {{10, 4}, {10, 8}})});
    const FigureId runner = add(0, {5, 6.5});
    const FigureId threat = add(1, {25, 6});
    const FigureId first = add(0, {9.5, 6.5});
    EXPECT_EQ(referee.nearestCover(first, threat).value().inches, 0);
    const Shelter shelter = referee.nearestCover(runner, threat).value();
    EXPECT_EQ(distance(shelter.at, state[first].at), 1);
    EXPECT_TRUE(referee.move(runner, {.heading = Heading::ToCover, .inches = 6, .point = shelter.at}).arrived);
    EXPECT_EQ(referee.cover(threat, runner), Cover::Wall);
}

TEST_F(OnTheMap, ARetreatStopsAtTheEdgeAndAFlightArrivesThere) {
    const FigureId me = add(0, {3, 15});
    const FigureId threat = add(1, {9, 15});
    EXPECT_EQ(referee.wayToEdge(me), 3);
    EXPECT_FALSE(referee.move(me, {.heading = Heading::ToEdge, .inches = 2}).arrived);
    EXPECT_EQ(referee.move(me, {.heading = Heading::Away, .inches = 8, .other = threat}).inches, 1);
    EXPECT_TRUE(referee.move(me, {.heading = Heading::ToEdge, .inches = 2}).arrived);
}

TEST_F(OnTheMap, NoOrderOverlapsBasesCrossesAWallOrOverspends) {
    const auto [size, pieces] = test::randomTown(9, 7);
    terrain = Terrain(size, pieces);
    for (int i = 0; i < 16; ++i) state[add(i % 2, {1.0 + i, 0.1})].mounted = i % 5 == 0;
    pcg32 dice(5);
    for (int turn = 0; turn < 4000; ++turn) {
        const FigureId mover = turn % state.count();
        const Move order{.heading = static_cast<Heading>(dice(6)),
                         .inches = 1.0 * dice(17),
                         .other = (mover + 1 + static_cast<int>(dice(15))) % state.count(),
                         .point = {1.0 * dice(21), 1.0 * dice(21)},
                         .stopAt = 1.0 * dice(2)};
        const Travel travel = referee.move(mover, order);
        ASSERT_LE(travel.inches, travel.spent + 1e-6);
        ASSERT_LE(travel.spent, order.inches);
        ASSERT_TRUE(referee.vacant(mover, state[mover].at));
        ASSERT_TRUE(terrain.canStand(state[mover].at, state[mover].mounted ? Gait::Mounted : Gait::Foot));
        const Path path = referee.lastPath();
        for (std::size_t leg = 1; leg < path.size(); ++leg)
            ASSERT_TRUE(terrain.canWalkStraight(path[leg - 1], path[leg]));
    }
}

}  // namespace
}  // namespace lonestar
