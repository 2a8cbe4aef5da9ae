#pragma once

#include "core/rules/lone_star/intent.h"

// Ours: where Lone Star's attitudes meet the tactics.
namespace lonestar::lone_star {

/// A seasoned ACC who sees an enemy rolls his attitude on that row of the table, and it sets his mettle.
tactics::Mind makeUpMind(Table& table, const AccTable& acc, FigureId figure, int row, Enemy enemy);

Intent intentOf(const Table& table, FigureId figure, const tactics::Tactic& tactic, const tactics::Mind& mind);

/// decide() for a figure that uses tactics.
Intent thinkOver(Table& table, const Tables& tables, const tactics::Gunnery& gunnery, FigureId figure, Enemy nearest);

/// decideOpportunity() for such a figure.
std::optional<Intent> judgeOpportunity(Table& table, const Tables& tables, FigureId figure, Enemy enemy);

}  // namespace lonestar::lone_star
