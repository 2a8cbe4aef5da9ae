#pragma once

#include "core/rules/segments/tables.h"
#include "core/table/table.h"

// Section 1: what each man is to do in the move.
namespace lonestar::segments {

/// Sets the intention of a man who has no choice: he is indisposed, surprised, in melee, busy or on his way somewhere.
/// Whether that settles it, with nothing left to ask.
bool compel(Table& table, FigureId figure);

/// The player's own figure draws no counter, even in a move in which he has nothing to choose.
void keepOwnNumber(Table& table, FigureId figure);

/// The "action" question, then the destination and the player's own number where they are needed.
void declareForPlayer(Table& table, FigureId figure);
/// Lone Star's tables choose, or the tactics do.
void declareAutomatically(Table& table, FigureId figure);

void reportIntention(Table& table, FigureId figure, bool carriesOn = false);

/// One of the player's men who is not left to the dice.
inline bool hasFreeWill(const Table& table, FigureId figure) {
    const FigureState& man = table.state[figure];
    return man.control == Control::Human && (fields(man).personal || !tablesOf(table.setup).diceForOwnMen);
}

inline bool playerDecides(const Table& table, FigureId figure) {
    return table.playerPresent() && hasFreeWill(table, figure);
}

}  // namespace lonestar::segments
