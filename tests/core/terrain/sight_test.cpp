#include <numbers>

#include <gmock/gmock.h>

#include "core/terrain/areas.h"
#include "core/terrain/terrain.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

using enum TerrainKind;
using test::box;
using test::line;

/// 10 to 20 each way, with a door in the middle of the north wall and a window in the middle of the west wall.
TerrainPiece saloon() {
    TerrainPiece piece = box(Building, {10, 10}, {20, 20});
    piece.doors = {{15, 9.5}};
    piece.windows = {{10, 15}};
    piece.roof = true;
    return piece;
}

TEST(Sight, BuildingsAndHighWallsBlockButLowThingsDoNot) {
    for (const TerrainKind kind : {HighWall, Wall, Fence, Door, Window}) {
        EXPECT_EQ(Terrain({30, 30}, {line(kind, {{5, 0}, {5, 10}})}).sees({{1, 5}}, {{9, 5}}), kind != HighWall);
    }
    for (const TerrainKind kind : {Building, Hill, Woods, Rough, Impassable, NoHorses, Cover, Road}) {
        EXPECT_EQ(Terrain({30, 30}, {box(kind, {3, 0}, {7, 10})}).sees({{1, 5}}, {{9, 5}}),
                  kind != Building && kind != Hill && kind != Woods);
    }
}

TEST(Sight, PassesDoorsAndWindows) {
    const Terrain terrain({30, 30}, {saloon()});
    EXPECT_TRUE(terrain.sees({{15, 2}}, {{15, 18}}));
    EXPECT_TRUE(terrain.sees({{2, 15}}, {{18, 15}}));
    EXPECT_FALSE(terrain.sees({{2, 12}}, {{18, 12}}));
    EXPECT_FALSE(terrain.sees({{2, 15}}, {{25, 15}}));
}

TEST(Sight, DoesNotSlipBetweenWallsThatTouch) {
    const Terrain terrain({30, 30}, {line(HighWall, {{0, 10}, {5, 5}}), line(HighWall, {{10, 0}, {5, 5}})});
    EXPECT_FALSE(terrain.sees({{1, 1}}, {{9, 9}}));
}

/// Walls down the table at x = 5, 12 and 20, each with a gap of an inch that begins at the given y.
Terrain threeOpenings(double first, double second, double third) {
    std::vector<TerrainPiece> walls;
    for (const auto& [x, y] : {std::pair{5.0, first}, {12.0, second}, {20.0, third}}) {
        walls.push_back(line(HighWall, {{x, 0}, {x, y}}));
        walls.push_back(line(HighWall, {{x, y + 1}, {x, 30}}));
    }
    return {{30, 30}, walls};
}

TEST(Sight, OpeningsInARowMustLeaveAGapToAimThrough) {
    const Viewpoint west{{1, 10}};
    const Viewpoint east{{24, 10}};
    EXPECT_TRUE(threeOpenings(9.5, 9.5, 9.5).sees(west, east));
    EXPECT_TRUE(threeOpenings(9.75, 9.5, 9.25).sees(west, east)) << "half an inch is clear";
    const Terrain sliver = threeOpenings(9.85, 9.5, 9.15);
    EXPECT_FALSE(sliver.sees(west, east)) << "0.3 inches are clear";
    EXPECT_FALSE(sliver.sees(east, west));
    EXPECT_TRUE(sliver.sees(west, {{19, 10}})) << "the third opening is behind him";
    EXPECT_FALSE(encloses(sliver.visibleArea(west), east.at));
    EXPECT_TRUE(encloses(sliver.visibleArea(west), {19, 10}));
}

TEST(Sight, AWindowSeenNearlyEdgeOnIsASliver) {
    const Terrain terrain({30, 30}, {saloon()});
    // Across a line at an angle to the wall's normal, a window of an inch is the angle's cosine wide.
    const auto seenAt = [&](double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        const Point way = Point{std::cos(angle), std::sin(angle)} * 4;
        return terrain.sees({Point{10, 15} - way}, {Point{10, 15} + way});
    };
    EXPECT_TRUE(seenAt(60));
    EXPECT_FALSE(seenAt(70));
}

TEST(Sight, GrazingOneCornerIsNoSliver) { EXPECT_TRUE(Terrain({30, 30}, {saloon()}).sees({{2, 9.95}}, {{28, 9.95}})); }

TEST(Sight, ReachesThreeInchesThroughWoodsAndCountsAnOverlapOnce) {
    const Terrain terrain({30, 30}, {box(Woods, {10, 0}, {12, 30}), box(Woods, {11, 0}, {20, 30})});
    EXPECT_TRUE(terrain.sees({{1, 5}}, {{13, 5}}));
    EXPECT_FALSE(terrain.sees({{1, 5}}, {{13.1, 5}}));
    EXPECT_TRUE(terrain.sees({{14, 5}}, {{17, 5}}));
    EXPECT_TRUE(terrain.inWoods({14, 5}));
    EXPECT_FALSE(terrain.inWoods({9, 5}));
}

TEST(Sight, ManySmallWoodsAddUp) {
    std::vector<TerrainPiece> copses;
    for (int i = 1; i <= 12; ++i) copses.push_back(box(Woods, {2.0 * i, 4}, {2.0 * i + 0.5, 6}));
    const Terrain terrain({30, 30}, copses);
    EXPECT_TRUE(terrain.sees({{1, 5}}, {{13, 5}}));
    EXPECT_FALSE(terrain.sees({{1, 5}}, {{15, 5}}));
}

TEST(Sight, AManOnAHillSeesBothSides) {
    const Terrain terrain({30, 30}, {box(Hill, {10, 0}, {20, 30})});
    EXPECT_TRUE(terrain.sees({{15, 5}}, {{1, 5}}));
    EXPECT_TRUE(terrain.sees({{15, 5}}, {{29, 5}}));
    EXPECT_FALSE(terrain.sees({{1, 5}}, {{29, 5}}));
}

TEST(Sight, ARoofSeesOverItsWallsAndLowThingsAndCountsAsAWall) {
    const Terrain terrain({30, 30}, {saloon(), line(Wall, {{25, 0}, {25, 30}})});
    const Viewpoint roof{{12, 12}, true};
    EXPECT_TRUE(terrain.sees(roof, {{26, 12}}));
    EXPECT_FALSE(terrain.sees(roof, {{13, 13}}));
    EXPECT_EQ(terrain.cover({{26, 12}}, roof), lonestar::Cover::Wall);
    EXPECT_EQ(terrain.cover(roof, {{26, 12}}), lonestar::Cover::Open);
    EXPECT_EQ(terrain.cover({{21, 12}}, {{26, 12}}), lonestar::Cover::Wall);
    EXPECT_EQ(terrain.cover({{18, 18}, true}, roof), lonestar::Cover::Open);
}

TEST(Sight, CoverDependsOnWhereTheShooterIs) {
    using Shield = lonestar::Cover;
    const Terrain terrain({40, 30}, {saloon(), line(Fence, {{30, 0}, {30, 8}}), box(Cover, {34, 20}, {36, 22})});
    EXPECT_EQ(terrain.cover({{22, 4}}, {{31, 4}}), Shield::Cover);
    EXPECT_EQ(terrain.cover({{39, 4}}, {{31, 4}}), Shield::Open) << "outflanked";
    EXPECT_EQ(terrain.cover({{22, 4}}, {{33, 4}}), Shield::Open) << "too far behind the fence";
    EXPECT_EQ(terrain.cover({{29.5, 4}}, {{31, 4}}), Shield::Open) << "the shooter is nearer to it";
    EXPECT_EQ(terrain.cover({{2, 15}}, {{10.5, 15}}), Shield::Wall) << "at a window";
    EXPECT_EQ(terrain.cover({{15, 2}}, {{15, 10.5}}), Shield::Cover) << "in a doorway";
    EXPECT_EQ(terrain.cover({{2, 20.2}}, {{20.5, 20.2}}), Shield::Cover) << "round a corner";
    EXPECT_EQ(terrain.cover({{39, 29}}, {{35, 21}}), Shield::Cover) << "among the rocks";
}

TEST(Sight, TheVisibleAreaHoldsWhatIsSeen) {
    const Terrain terrain({30, 30}, {saloon(), box(Woods, {0, 22}, {8, 30}), box(Hill, {22, 0}, {25, 8})});
    const Viewpoint eye{{4.1, 5.3}};
    const Path area = terrain.visibleArea(eye);
    for (int x = 0; x < 30; ++x) {
        for (int y = 0; y < 30; ++y) {
            const Point at{x + 0.43, y + 0.57};
            EXPECT_EQ(encloses(area, at), terrain.sees(eye, {at})) << at.x << ", " << at.y;
        }
    }
    for (const Point point : terrain.visibleArea(eye, 3)) EXPECT_NEAR(distance(eye.at, point), 3, 1e-9);
}

}  // namespace
}  // namespace lonestar
