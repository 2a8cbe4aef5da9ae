#pragma once

#include "core/table/table.h"

// The parts of the player's turn that do not depend on the rule set.
namespace lonestar {

/// Whom the figure can see and may attack, in melee or not: enemies first, and the nearest first.
FigureList possibleTargets(Table& table, FigureId figure);

/// "move" to a spot on the map. Beside the miniatures: "advance" on a figure, "retreat" from the nearest enemy, or
/// "move" any other way, which keep the prefilled ranges right. With no `points`, `pace` is the whole allowance.
void addMoveOptions(std::vector<Option>& options, Table& table, FigureId figure, double pace, int points);

/// The move that such an answer asks for; none if it is another kind of answer. A place counts only where a turn
/// ends, so a figure that moves on is no longer at one that the player named after its earlier move.
std::optional<Move> chosenMove(Table& table, FigureId figure, const Answer& answer, double pace, int points);

/// On the map it must have reached an edge; beside the miniatures the player says so after a move.
bool canLeaveTable(const Table& table, FigureId figure);

}  // namespace lonestar
