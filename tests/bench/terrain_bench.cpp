#include <benchmark/benchmark.h>
#include <pcg_random.hpp>

#include "core/terrain/terrain.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

/// Times a query between random pairs of points where a man can stand, after one pass has filled the lazy tables.
/// The benchmark's argument is the number of pieces, and the points of a pair are at most 36 inches apart each way.
template <class Query>
void timeTerrainQuery(benchmark::State& timer, Query query) {
    const auto [size, pieces] = test::randomTown(static_cast<int>(timer.range(0)), 1881);
    const Terrain terrain(size, pieces);
    pcg32 dice(1);
    const auto anywhere = [&dice, extent = size] {
        return Point{extent.x * dice(9999) / 9999, extent.y * dice(9999) / 9999};
    };
    std::vector<std::pair<Point, Point>> pairs;
    while (pairs.size() < 2048) {
        const Point from = anywhere();
        const Point to = anywhere();
        const bool near = std::abs(from.x - to.x) <= 36 && std::abs(from.y - to.y) <= 36;
        if (near && terrain.canStand(from) && terrain.canStand(to)) pairs.emplace_back(from, to);
    }
    for (const auto& [from, to] : pairs) benchmark::DoNotOptimize(query(terrain, from, to));
    std::size_t next = 0;
    for ([[maybe_unused]] const auto pass : timer) {
        const auto& [from, to] = pairs[next++ % pairs.size()];
        benchmark::DoNotOptimize(query(terrain, from, to));
    }
}

void terrainSightLine(benchmark::State& timer) {
    timeTerrainQuery(timer, [](const Terrain& terrain, Point from, Point to) { return terrain.sees({from}, {to}); });
}
BENCHMARK(terrainSightLine)->Arg(25)->Arg(500)->Arg(2000);

void terrainPath(benchmark::State& timer) {
    timeTerrainQuery(timer, [](const Terrain& terrain, Point from, Point to) { return terrain.path(from, to); });
}
BENCHMARK(terrainPath)->Arg(25)->Arg(500)->Arg(2000)->Unit(benchmark::kMicrosecond);

void terrainNearestCover(benchmark::State& timer) {
    timeTerrainQuery(timer,
                     [](const Terrain& terrain, Point from, Point to) { return terrain.nearestCover(from, {to}); });
}
BENCHMARK(terrainNearestCover)->Arg(25)->Arg(500)->Unit(benchmark::kMicrosecond);

void terrainVisibleArea(benchmark::State& timer) {
    timeTerrainQuery(timer, [](const Terrain& terrain, Point from, Point) { return terrain.visibleArea({from}); });
}
BENCHMARK(terrainVisibleArea)->Arg(25)->Arg(500)->Unit(benchmark::kMicrosecond);

/// Building the terrain, and a first path from corner to corner with nothing cached.
void terrainFirstPath(benchmark::State& timer) {
    const auto [size, pieces] = test::randomTown(static_cast<int>(timer.range(0)), 1881);
    for ([[maybe_unused]] const auto pass : timer) benchmark::DoNotOptimize(Terrain(size, pieces).path({}, size));
}
BENCHMARK(terrainFirstPath)->Arg(25)->Arg(500)->Arg(2000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lonestar
