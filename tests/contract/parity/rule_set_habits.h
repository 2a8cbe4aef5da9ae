#pragma once

#include "core/rules/rule_set.h"
#include "tests/contract/parity/watched_table.h"

// What the player beside the miniatures does for one rule set only.
namespace lonestar::test {

/// The whole points that a move of his own has cost.
inline int pointsFor(const Setup& setup, double spent, double pace) {
    return static_cast<int>(std::ceil(spent / pace - (setup.ruleSet->id == "barsoom" ? 0.01 : 0.001)));
}

/// Sets the rule set's own toggles on the sheets.
inline void tickOwnToggles(Board& /*board*/, State& /*sheets*/) {}

/// The answer to a question of the rule set's own that the map does not ask. `last` is his latest choice on the map.
inline std::optional<Answer> ownAnswer(const Question& question, Board& board, const Answer& last) {
    if (question.kind != "destination" || !last.point) return std::nullopt;
    const FigureId figure = question.figure;
    const std::optional<Route> way = board.setup.terrain->path(board.state[figure].at, *last.point);
    const double inches = way ? board.setup.terrain->advance(*way).cost : distance(board.state[figure].at, *last.point);
    return Answer{.verb = "open", .distance = std::max(inches, 0.1)};
}

}  // namespace lonestar::test
