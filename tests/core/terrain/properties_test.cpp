#include <array>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/terrain/measures.h"
#include "core/terrain/navigator.h"
#include "core/terrain/terrain.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

constexpr int fieldInches = 12;
constexpr Point field{fieldInches, fieldInches};

int anyBelow(int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); }

/// Whole inches, so that walls often touch, overlap and run to the table's edge.
Point anyLatticePoint() { return {1.0 * anyBelow(fieldInches + 1), 1.0 * anyBelow(fieldInches + 1)}; }

Point anyPoint() {
    return anyBelow(4) == 0 ? anyLatticePoint() : Point{anyBelow(12000) / 1000.0, anyBelow(12000) / 1000.0};
}

std::vector<TerrainPiece> anyPieces(const std::vector<TerrainKind>& kinds) {
    std::vector<TerrainPiece> pieces(1 + anyBelow(5));
    for (TerrainPiece& piece : pieces) {
        const TerrainKind kind = kinds[anyBelow(static_cast<int>(kinds.size()))];
        const Point from = anyLatticePoint();
        const Point to = anyLatticePoint();
        piece = isLine(kind) ? test::line(kind, {from, to}) : test::box(kind, from, to);
        if (isLine(kind) && anyBelow(2) == 0) piece.outline.push_back(anyLatticePoint());
        if (kind == TerrainKind::Building) piece.doors = {anyPoint()}, piece.windows = {anyPoint()};
    }
    return pieces;
}

const std::vector<TerrainKind> wallKinds{TerrainKind::Building, TerrainKind::Wall, TerrainKind::HighWall,
                                         TerrainKind::Fence};
const std::vector<TerrainKind> mixedKinds{TerrainKind::Building, TerrainKind::Wall,  TerrainKind::HighWall,
                                          TerrainKind::Window,   TerrainKind::Woods, TerrainKind::Rough,
                                          TerrainKind::Hill,     TerrainKind::Cover};

/// Dijkstra over every corner of every thickened wall, with no index, no pruning and its own collision test.
class BruteForce {
public:
    explicit BruteForce(const std::vector<Stretch>& stretches) {
        for (const Stretch& wall : stretches) {
            if (wall.kind == TerrainKind::Door) continue;
            const Point along = direction(wall.from, wall.to) * measures::clearance;
            const Point across{-along.y, along.x};
            blocks_.push_back({wall.from - along - across, wall.to + along - across, wall.to + along + across,
                               wall.from - along + across});
        }
    }

    /// Clips the line against each side of each block in turn.
    bool clear(Point from, Point to) const {
        return std::ranges::none_of(blocks_, [&](const std::array<Point, 4>& block) {
            double enter = 0;
            double leave = 1;
            for (int i = 0; i < 4; ++i) {
                const Point side = direction(block[i], block[(i + 1) % 4]);
                const double start = cross(side, from - block[i]) - 1e-7;
                const double end = cross(side, to - block[i]) - 1e-7;
                if (start <= 0 && end <= 0) return false;
                if (start < 0) enter = std::max(enter, start / (start - end));
                if (end < 0) leave = std::min(leave, start / (start - end));
            }
            return enter < leave;
        });
    }

    double shortest(Point from, Point to) const {
        std::vector<std::pair<double, Point>> open{{0, from}, {Terrain::unlimited, to}};
        for (const auto& block : blocks_) {
            for (const Point corner : block) {
                if (Bounds{{}, field}.holds(corner)) open.emplace_back(Terrain::unlimited, corner);
            }
        }
        for (;;) {
            const auto nearest = std::ranges::min_element(open, {}, &std::pair<double, Point>::first);
            const auto [walked, at] = *nearest;
            if (at == to || walked == Terrain::unlimited) return walked;
            open.erase(nearest);
            for (auto& [best, next] : open) {
                if (walked + distance(at, next) < best && clear(at, next)) best = walked + distance(at, next);
            }
        }
    }

private:
    std::vector<std::array<Point, 4>> blocks_;
};

bool crossesAWall(const Terrain& terrain, const Route& route) {
    for (std::size_t leg = 1; leg < route.points.size(); ++leg) {
        for (const Stretch& wall : terrain.stretches()) {
            if (wall.kind != TerrainKind::Door &&
                segmentsCross(route.points[leg - 1], route.points[leg], wall.from, wall.to)) {
                return true;
            }
        }
    }
    return false;
}

void expectSameLength(const std::optional<Route>& route, double expected) {
    RC_ASSERT(route.has_value() == (expected != Terrain::unlimited));
    if (route) RC_ASSERT(std::abs(route->length - expected) < 1e-5);
}

TEST(TerrainProperties, SightIsSymmetric) {
    EXPECT_TRUE(rc::check([] {
        const Terrain terrain(field, anyPieces(mixedKinds));
        for (int i = 0; i < 20; ++i) {
            const Viewpoint one{anyPoint(), anyBelow(4) == 0};
            const Viewpoint other{anyPoint(), anyBelow(4) == 0};
            RC_ASSERT(terrain.sees(one, other) == terrain.sees(other, one));
        }
    }));
}

TEST(TerrainProperties, SightMatchesATestOfEveryWall) {
    EXPECT_TRUE(rc::check([] {
        const Terrain terrain(field, anyPieces(wallKinds));
        for (int i = 0; i < 20; ++i) {
            const Point one = anyPoint() + Point{1e-4, 3e-5};
            const Point other = anyPoint() + Point{1e-4, 3e-5};
            bool blocked = false;
            std::array room{Terrain::unlimited, Terrain::unlimited};
            for (const Stretch& stretch : terrain.stretches()) {
                if (stretch.kind != TerrainKind::HighWall) continue;
                const Stretch wall = lengthened(stretch, 0.01);
                blocked = blocked || segmentsCross(one, other, wall.from, wall.to);
                for (const Point corner : {wall.from, wall.to}) {
                    if (dot(corner - one, other - one) <= 0 || dot(corner - other, one - other) <= 0) continue;
                    const double aside = cross(direction(one, other), corner - one);
                    room[aside > 0 ? 1 : 0] = std::min(room[aside > 0 ? 1 : 0], std::abs(aside));
                }
            }
            RC_ASSERT(terrain.sees({one}, {other}) == (!blocked && room[0] + room[1] >= 0.4));
        }
    }));
}

TEST(TerrainProperties, PathsMatchABruteForceSearch) {
    EXPECT_TRUE(rc::check([] {
        const Terrain terrain(field, anyPieces(wallKinds));
        const BruteForce brute(terrain.stretches());
        for (int i = 0; i < 4; ++i) {
            const Point from = anyPoint();
            const Point to = anyPoint();
            RC_ASSERT(terrain.canStand(from) == brute.clear(from, from));
            if (!terrain.canStand(from) || !terrain.canStand(to)) continue;
            expectSameLength(terrain.path(from, to), brute.shortest(from, to));
            RC_ASSERT(terrain.joined(from, to) == terrain.path(from, to).has_value());
        }
    }));
}

TEST(TerrainProperties, TheSearchOfLargeTablesAgreesWithTheTablesOfSmallOnes) {
    EXPECT_TRUE(rc::check([] {
        constexpr Point size{44, fieldInches};
        std::vector<TerrainPiece> pieces = anyPieces(wallKinds);
        pieces.push_back(test::line(TerrainKind::HighWall, {{13, 0}, {13, size.y}}));
        const Terrain small(size, pieces);
        for (int post = 0; post <= Navigator::mostTabledCorners / 4; ++post) {
            const auto [column, row] = std::div(post, 10);
            const Point at{15.0 + column, 1.0 + row};
            pieces.push_back(test::line(TerrainKind::Fence, {at, at + Point{0.1, 0}}));
        }
        const Terrain large(size, pieces);
        for (int i = 0; i < 4; ++i) {
            const Point from = anyPoint();
            const Point to = anyPoint();
            const std::optional<Route> tabled = small.path(from, to);
            expectSameLength(large.path(from, to), tabled ? tabled->length : Terrain::unlimited);
        }
    }));
}

TEST(TerrainProperties, NoPointOfAnEdgeIsNearerThanWhereFlightEnds) {
    EXPECT_TRUE(rc::check([] {
        const Terrain terrain(field, anyPieces(wallKinds));
        const Point from = anyPoint();
        const auto edge = static_cast<Edge>(anyBelow(4));
        const std::optional<Route> flight = terrain.flight(from, Gait::Foot, edge);
        if (flight) RC_ASSERT(flight->end() == pointOnEdge(flight->end(), field, edge));
        for (int step = 0; step <= 40; ++step) {
            const Point exit = pointOnEdge(field * (step / 40.0), field, edge);
            const std::optional<Route> way = terrain.canStand(exit) ? terrain.path(from, exit) : std::nullopt;
            if (way) RC_ASSERT((flight && flight->length <= way->length + 1e-6));
        }
    }));
}

TEST(TerrainProperties, NoMoveCrossesAWallOrExceedsItsAllowance) {
    EXPECT_TRUE(rc::check([] {
        const Terrain terrain(field, anyPieces(mixedKinds));
        const Point from = anyPoint() + Point{1e-4, 3e-5};
        const Point to = anyPoint();
        const double allowance = anyBelow(160) / 10.0;
        for (const std::optional<Route>& route :
             {terrain.path(from, to), terrain.path(from, to, Gait::Mounted), terrain.flight(from),
              terrain.nearestCover(from, {to}), std::optional(terrain.straight(from, to))}) {
            if (!route) continue;
            const Progress progress = terrain.advance(*route, allowance);
            RC_ASSERT(progress.walked.points.front() == from);
            RC_ASSERT(!crossesAWall(terrain, *route));
            RC_ASSERT(progress.cost <= allowance);
            RC_ASSERT(progress.walked.length <= progress.cost + 1e-6);
            RC_ASSERT((progress.arrived ? progress.walked.end() == route->end() : progress.cost == allowance));
        }
    }));
}

}  // namespace
}  // namespace lonestar
