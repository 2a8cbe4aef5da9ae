#pragma once

#include "core/rules/segments/orders.h"
#include "core/table/table.h"

// Section 1: what each man is to do in the move.
namespace lonestar::segments {

/// Sets the intention of a man who has no choice: he is indisposed, surprised, in melee or on his way somewhere.
/// Whether that settles it, with nothing left to ask.
bool compel(Table& table, FigureId figure);

/// The "action" question, then the destination and the player's own number where they are needed.
void declareForPlayer(Table& table, FigureId figure);
/// Lone Star's tables choose. In a simulation they choose for the player's figures too.
void declareAutomatically(Table& table, FigureId figure);

void reportIntention(Table& table, FigureId figure, bool carriesOn = false);

inline bool playerDecides(const Table& table, FigureId figure) {
    return table.playerPresent() && table.state[figure].control == Control::Human;
}

}  // namespace lonestar::segments
