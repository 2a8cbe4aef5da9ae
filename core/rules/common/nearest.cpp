#include "core/rules/common/nearest.h"

#include <algorithm>
#include "core/table/events.h"

namespace lonestar {

FigureId nearestAmong(Table& table, FigureId figure, const FigureList& candidates) {
    if (candidates.size() < 2) return candidates.empty() ? nobody : candidates.front();
    const auto noneNearer = [&](const State& state, Referee&, FigureId one) {
        const double squared = squaredDistance(state[figure].at, state[one].at);
        return std::ranges::none_of(
            candidates, [&](FigureId other) { return squaredDistance(state[figure].at, state[other].at) < squared; });
    };
    return table.referee().whichOne({.kind = asks::nearest, .figure = figure, .somebody = true}, candidates,
                                    noneNearer);
}

bool hasEnemy(const State& state, FigureId figure) {
    return std::ranges::any_of(state.ids(), [&](FigureId other) { return state.isFreeEnemy(figure, other); });
}

FigureId nearestEnemyAnywhere(const State& state, FigureId figure) {
    FigureId nearest = nobody;
    double least = 0;
    for (FigureId other = 0; other < state.count(); ++other) {
        if (!state.isEnemy(figure, other)) continue;
        const double squared = squaredDistance(state[figure].at, state[other].at);
        if (nearest == nobody || squared < least) {
            nearest = other;
            least = squared;
        }
    }
    return nearest;
}

Enemy lookForEnemy(Table& table, FigureId figure) {
    if (table.playerPresent() && (table.state.onMap || !hasEnemy(table.state, figure))) table.pause(figure);
    const Sighting sighting = table.referee().nearestEnemy(figure);
    if (sighting.nearest.empty()) return {};
    if (sighting.nearest.size() == 1) return {sighting.nearest.front(), sighting.range};
    // A deadly man will choose by the odds, and not by a die.
    const FigureState& self = table.state[figure];
    const bool chooses = self.control == Control::Acc && table.setup.sides[self.side].wits == Wits::Deadly;
    const FigureId target = chooses ? sighting.nearest.front() : pickTarget(table, figure, sighting.nearest);
    table.referee().measured(figure, target, sighting.range);
    return {target, table.state.onMap ? table.state.range(figure, target) : sighting.range};
}

FigureId pickTarget(Table& table, FigureId figure, FigureList tied) {
    while (tied.size() > 1) {
        FigureList dice;
        FigureList highest;
        int best = 0;
        for (const FigureId target : tied) {
            const int die = table.roll({.purpose = "tie", .about = target}, figure);
            dice.push_back(die);
            if (die > best) highest.clear();
            best = std::max(best, die);
            if (die == best) highest.push_back(target);
        }
        if (table.listening()) table.report(TieRolled{tied, {dice.begin(), dice.end()}});
        tied = highest;
    }
    return tied.front();
}

}  // namespace lonestar
