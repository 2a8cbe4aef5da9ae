#include <algorithm>

#include "core/rules/tactics/situation.h"

// The search of a table, nook by nook.
namespace lonestar::tactics {
namespace {

/// Further off, a glance does not show that a nook is empty.
constexpr double searchingSight = 12;

std::vector<int>& searchedBy(const Situation& now) {
    std::vector<Sweep>& sweeps = now.state.sweeps;
    const auto found = std::ranges::find(sweeps, now.self.side, &Sweep::side);
    return (found == sweeps.end() ? sweeps.emplace_back(Sweep{now.self.side}) : *found).searched;
}

/// A look through the door is not enough for a room.
bool isLookedInto(const Situation& now, Point nook) {
    const TerrainPiece* building = now.terrain.buildingAt(nook);
    return distance(now.here.at, nook) <= (now.isDrawn() ? searchingSight : searchingSight / 2) &&
           (building == nullptr || (!now.here.aloft && building == now.terrain.buildingAt(now.here.at))) &&
           now.sees({now.here.at}, {nook});
}

/// The nooks that are left once he has looked about him, the most inviting first.
std::vector<std::pair<double, int>> nooksLeft(const Situation& now, std::vector<int>& searched) {
    // In inches: a building is the likeliest place, and a nook that a friend is nearer to is his.
    constexpr double indoors = 6;
    constexpr double friends = 5;
    const std::span<const Point> nooks = now.terrain.nooks();
    std::vector<bool> done(nooks.size());
    for (const int index : searched) {
        if (index >= 0 && index < std::ssize(nooks)) done[index] = true;
    }
    const FigureList others = now.state.where([&](FigureId id) { return id != now.figure && now.isFriend(id); });
    std::vector<std::pair<double, int>> left;
    for (int index = 0; index < std::ssize(nooks); ++index) {
        const Point nook = nooks[index];
        if (done[index]) continue;
        if (isLookedInto(now, nook)) {
            searched.push_back(index);
            continue;
        }
        const double range = distance(now.here.at, nook);
        const bool taken =
            std::ranges::any_of(others, [&](FigureId id) { return distance(now.state[id].at, nook) < range - 1; });
        left.emplace_back(range - (now.terrain.buildingAt(nook) != nullptr ? indoors : 0) + (taken ? friends : 0),
                          index);
    }
    std::ranges::sort(left);
    return left;
}

}  // namespace

Tactic sweep(const Situation& now, double stride) {
    // The nearest as the crow flies may be a long way round.
    constexpr int compared = 3;
    std::vector<int>& searched = searchedBy(now);
    for (const bool afresh : {false, true}) {
        if (afresh) searched.clear();
        std::optional<Route> best;
        double least = 0;
        int tried = 0;
        for (const auto& [remoteness, index] : nooksLeft(now, searched)) {
            const Point nook = now.terrain.nooks()[index];
            const std::optional<Route> way = now.wayTo(nook);
            if (!way || way->length < leastWay || !now.isVacant(nook)) {
                searched.push_back(index);
                continue;
            }
            const double cost = remoteness + way->length - distance(now.here.at, nook);
            if (!best || cost < least) std::tie(best, least) = std::pair(way, cost);
            if (++tried == compared) break;
        }
        if (best) return goWarily(now, *best, stride, Motive::Searches);
    }
    return {};
}

void reopenSweep(const Situation& now, Point spot) {
    const std::span<const Point> nooks = now.terrain.nooks();
    std::erase_if(searchedBy(now), [&](int index) {
        return index < 0 || index >= std::ssize(nooks) || distance(nooks[index], spot) <= searchingSight;
    });
}

}  // namespace lonestar::tactics
