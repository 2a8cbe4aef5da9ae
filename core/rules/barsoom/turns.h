#pragma once

#include "core/rules/barsoom/tables.h"
#include "core/rules/common/chance.h"
#include "core/table/table.h"

namespace lonestar::barsoom {

/// The figure's row of the ACC table, and the range at which it reads it.
int accRow(const Tables& tables, const State& state, FigureId figure);
double accRange(const Tables& tables, double inches);

// Each plays one activation of a figure on its feet, and says whether the figure did anything.

/// One "action" question after another, until the player is done or the points are.
bool playPlayersTurn(Table& table, FigureId figure);
/// Lone Star's ACC table or the tactics, paid for in action points.
bool playAutomaticTurn(Table& table, FigureId figure);

/// Exact chances for a drafted answer, with the Fame that automatic big men would spend and none of the player's.
std::vector<Chance> chancesFor(const OddsQuery& query);

}  // namespace lonestar::barsoom
