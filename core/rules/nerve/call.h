#pragma once

#include <vector>

#include "core/rules/common/chance.h"
#include "core/rules/nerve/events.h"
#include "core/table/table.h"

// The player calls on a cornered man to surrender.
namespace lonestar::nerve {

/// Adds "call" to his turn if he has the points, and an enemy is cornered: near, seen and in some trouble that has
/// grown since he last refused. Beside the miniatures the player is the judge of near and seen.
void addCall(std::vector<Option>& options, Table& table, FigureId figure, int points = 0);

/// Resolves that option, and returns the action points that it costs.
int callOn(Table& table, FigureId figure, FigureId target);

std::vector<Chance> oddsOfCall(const Table& table, FigureId target);

}  // namespace lonestar::nerve
