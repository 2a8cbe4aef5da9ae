#include "core/rules/common/choices.h"

#include <algorithm>
#include <tuple>

#include "core/rules/common/nearest.h"

namespace lonestar {

FigureList possibleTargets(Table& table, FigureId figure) {
    const State& state = table.state;
    FigureList targets = state.where([&](FigureId other) {
        const bool friendly = state[other].side == state[figure].side && !state.hostile(figure, other);
        return !friendly && state[other].active() && !state[other].safeFrom[state[figure].side] &&
               table.referee().sees(figure, other);
    });
    std::ranges::sort(targets, {}, [&](FigureId other) {
        return std::tuple(!state.hostile(figure, other), state.range(figure, other), other);
    });
    return targets;
}

void addMoveOptions(std::vector<Option>& options, Table& table, FigureId figure, double pace, int points) {
    Option move{.verb = verbs::move, .cost = points > 0 ? 1 : 0, .pace = pace};
    if (table.state.onMap) {
        move.point = true;
        options.push_back(move);
        return;
    }
    move.ends = true;
    move.least = std::min(points, 1);
    move.most = points;
    move.pace *= table.state.movement;
    Option advance = move;
    advance.verb = verbs::advance;
    advance.targets = possibleTargets(table, figure);
    if (!advance.targets.empty()) options.push_back(advance);
    if (nearestEnemyAnywhere(table.state, figure) != nobody) {
        options.push_back(move);
        options.back().verb = verbs::retreat;
    }
    options.push_back(move);
}

std::optional<Move> chosenMove(Table& table, FigureId figure, const Answer& answer, double pace, int points) {
    const int spent = table.state.onMap ? points : answer.amount;
    Move move{.heading = Heading::Free, .inches = points > 0 ? pace * spent : pace};
    if (answer.verb == verbs::advance) {
        // The player has moved the miniature that far, whatever the estimated range.
        const Point from = table.state[figure].at;
        const Point to = table.state[answer.target()].at;
        move.heading = Heading::ToPoint;
        move.other = answer.target();
        move.point = to - direction(from, to) * std::min(1.0, distance(from, to));
    } else if (answer.verb == verbs::retreat) {
        move.heading = Heading::Away;
        move.other = nearestEnemyAnywhere(table.state, figure);
    } else if (answer.verb != verbs::move) {
        return std::nullopt;
    } else if (table.state.onMap) {
        move.heading = Heading::ToPoint;
        move.point = *answer.point;
    }
    if (answer.ending) table.state[figure].cover = *answer.ending;
    if (answer.ending == Cover::Open) table.state[figure].woods = false;
    if (table.state.onMap || !table.justMoved(figure)) return move;
    for (const Place& place : table.setup.places) {
        if (place.fact != none) table.state.memory.facts[place.fact].figures.reset(figure);
    }
    return move;
}

bool canLeaveTable(const Table& table, FigureId figure) {
    constexpr double atEdge = 1;
    const FigureState& self = table.state[figure];
    const Point size = table.setup.tableSize;
    const auto gap = [&](Point at) { return std::min({at.x, at.y, size.x - at.x, size.y - at.y}); };
    if (table.state.onMap) return !self.aloft && gap(self.at) <= atEdge;
    return self.moved || gap(self.landmark.value_or(table.setup.start[figure].at)) - self.strayed <= atEdge;
}

}  // namespace lonestar
