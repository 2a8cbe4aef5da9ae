#include "core/rules/common/nearest.h"

#include <algorithm>

namespace lonestar {

FigureId nearestAmong(Table& table, FigureId figure, const FigureList& candidates) {
    if (candidates.size() < 2) return candidates.empty() ? nobody : candidates.front();
    const auto noneNearer = [&](const State& state, Referee&, FigureId one) {
        const double squared = squaredDistance(state[figure].at, state[one].at);
        return std::ranges::none_of(
            candidates, [&](FigureId other) { return squaredDistance(state[figure].at, state[other].at) < squared; });
    };
    const FigureList named =
        table.referee().which({.kind = "nearest", .figure = figure, .most = 1}, candidates, noneNearer);
    return named.empty() ? nobody : named.front();
}

}  // namespace lonestar
