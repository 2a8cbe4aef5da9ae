#include <gmock/gmock.h>

#include "core/terrain/terrain.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

using test::box;
using test::line;

TerrainPiece stable(bool horses) {
    TerrainPiece piece = box(TerrainKind::Building, {10, 10}, {20, 20});
    piece.doors = {{15, 10}};
    piece.windows = {{10, 15}};
    piece.horses = horses;
    return piece;
}

TEST(Paths, GoRoundAWallAQuarterInchClear) {
    const Terrain terrain({30, 30}, {line(TerrainKind::Wall, {{10, 0}, {10, 10}})});
    const Route route = terrain.path({5, 5}, {15, 5}).value();
    EXPECT_THAT(route.path(), testing::ElementsAre(Point{5, 5}, Point{9.75, 10.25}, Point{10.25, 10.25}, Point{15, 5}));
    EXPECT_DOUBLE_EQ(route.length, 2 * std::hypot(4.75, 5.25) + 0.5);
}

TEST(Paths, MenUseTheDoorDogsTheWindowAndHorsesOnlyAStable) {
    const Terrain house({30, 30}, {stable(false)});
    EXPECT_GT(house.path({5, 15}, {15, 15}).value().length, 16);
    EXPECT_DOUBLE_EQ(house.path({5, 15}, {15, 15}, Gait::Dog).value().length, 10);
    EXPECT_FALSE(house.path({5, 15}, {15, 15}, Gait::Mounted));
    EXPECT_FALSE(house.canStand({15, 15}, Gait::Mounted));
    EXPECT_TRUE(Terrain({30, 30}, {stable(true)}).path({5, 15}, {15, 15}, Gait::Mounted));
}

TEST(Paths, ClosedGroundHasNoWayIn) {
    const Terrain terrain({30, 30},
                          {box(TerrainKind::Impassable, {2, 2}, {8, 8}), box(TerrainKind::NoHorses, {12, 2}, {18, 8}),
                           box(TerrainKind::Building, {22, 2}, {28, 8})});
    EXPECT_FALSE(terrain.path({15, 20}, {5, 5}));
    EXPECT_FALSE(terrain.path({15, 20}, {25, 5}));
    EXPECT_FALSE(terrain.path({15, 20}, {15, 5}, Gait::Mounted));
    EXPECT_TRUE(terrain.path({15, 20}, {15, 5}));
    EXPECT_FALSE(terrain.canStand({5, 5}));
    EXPECT_FALSE(terrain.flight({25, 5}));
}

TEST(Paths, ADoorOpensTheWallThatItLiesOnEvenIfItIsNarrow) {
    const TerrainPiece wall = line(TerrainKind::Fence, {{10, 0}, {10, 30}});
    EXPECT_FALSE(Terrain({30, 30}, {wall}).path({5, 5}, {15, 5}));
    EXPECT_TRUE(Terrain({30, 30}, {wall, line(TerrainKind::Door, {{10.1, 20}, {10.1, 20.3}})}).path({5, 5}, {15, 5}));
}

TEST(Paths, AManHardAgainstAWallLeavesOnHisOwnSide) {
    const Terrain terrain({30, 30}, {line(TerrainKind::HighWall, {{10, 0}, {10, 30}})});
    EXPECT_TRUE(terrain.path({9.95, 5}, {2, 5}));
    EXPECT_FALSE(terrain.path({9.95, 5}, {12, 5}));
}

TEST(Moves, WoodsCostAQuarterMoreAndRoughGroundDouble) {
    const Terrain terrain({30, 30},
                          {box(TerrainKind::Woods, {2, 0}, {8, 30}), box(TerrainKind::Rough, {6, 0}, {10, 30})});
    const Route route = terrain.path({0, 5}, {12, 5}).value();
    EXPECT_NEAR(terrain.advance(route).cost, 2 + 4 * 1.25 + 4 * 2 + 2, 1e-9);
    EXPECT_NEAR(terrain.advance(route, 7).walked.end().x, 6, 1e-9);
    EXPECT_NEAR(terrain.advance(route, 9).walked.end().x, 7, 1e-9);
    EXPECT_FALSE(terrain.advance(route, 16.9).arrived);
    EXPECT_TRUE(terrain.advance(route, 17).arrived);
}

TEST(Moves, AStraightMoveStopsAtAnObstacleOrTheEdge) {
    const Terrain terrain({30, 30}, {stable(false)});
    EXPECT_NEAR(terrain.straight({5, 12}, {15, 12}).end().x, 9.75, 1e-9);
    EXPECT_EQ(terrain.straight({5, 5}, {-5, 10}).end(), (Point{0, 7.5}));
    EXPECT_EQ(terrain.straight({15, 5}, {15, 15}).end(), (Point{15, 15}));
}

TEST(Moves, FlightTakesTheShortestWayThatIsOpen) {
    EXPECT_EQ(Terrain({30, 30}, {}).flight({4, 12}).value().end(), (Point{0, 12}));
    const Terrain river({30, 30}, {box(TerrainKind::Impassable, {1, 0}, {2, 30})});
    EXPECT_EQ(river.flight({4, 12}).value().end(), (Point{4, 0}));
    EXPECT_EQ(river.flight({4, 12}, Gait::Foot, Edge::South).value().end(), (Point{4, 30}));
    EXPECT_FALSE(river.flight({4, 12}, Gait::Foot, Edge::West));
}

TEST(Moves, TheNearestCoverIsOnTheFarSideFromTheThreatAndCanBeReached) {
    const Terrain terrain({30, 30},
                          {line(TerrainKind::Wall, {{10, 4}, {10, 8}}), box(TerrainKind::Building, {12, 12}, {16, 16}),
                           box(TerrainKind::Cover, {13, 13}, {15, 15})});
    EXPECT_EQ(terrain.nearestCover({8, 6.5}, {{25, 6}}).value().end(), (Point{9.5, 6.5}));
    EXPECT_GT(terrain.nearestCover({9, 6.5}, {{1, 6}}).value().end().x, 10);
    EXPECT_EQ(terrain.buildingAt(terrain.nearestCover({14, 11.5}, {{14, 1}}).value().end()), nullptr);
    EXPECT_FALSE(terrain.nearestCover({8, 6}, {{25, 6}}, Gait::Foot, [](Point) { return false; }));
    EXPECT_FALSE(Terrain({30, 30}, {}).nearestCover({8, 6}, {{25, 6}}));
}

TEST(Terrain, PiecesWithNoExtentChangeNothing) {
    std::vector<TerrainPiece> pieces;
    for (int kind = 0; kind <= static_cast<int>(TerrainKind::Road); ++kind) {
        for (const Path& outline : {Path{}, Path{{5, 5}}, Path{{5, 5}, {5, 5}, {5, 5}}}) {
            pieces.push_back({.kind = static_cast<TerrainKind>(kind), .outline = outline, .doors = {{5, 5}}});
        }
    }
    const Terrain terrain({10, 10}, pieces);
    EXPECT_TRUE(terrain.sees({{1, 5}}, {{9, 5}}));
    EXPECT_EQ(terrain.advance(terrain.path({1, 5}, {9, 5}).value()).cost, 8);
    EXPECT_FALSE(terrain.nearestCover({1, 5}, {{9, 5}}));
}

TEST(Terrain, TheLargestTableHasPaths) {
    const auto [size, pieces] = test::randomTown(2000, 1);
    const Route route = Terrain(size, pieces).path({0, 0}, {20, 16}).value();
    EXPECT_GE(route.length, std::hypot(20, 16));
    EXPECT_LT(route.length, 36);
}

}  // namespace
}  // namespace lonestar
