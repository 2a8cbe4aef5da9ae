#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// Opportunity fire: one shot at +1 by a figure that has not acted, in place of its turn.
namespace lonestar::bullets_and_boots {

/// The mover's enemies under this control who could fire at him now.
FigureList watchersOf(Table& table, const Tables& tables, FigureId mover, Control control);

/// The player's figure fires; an ACC rolls his attitude, and fires if the note allows.
void takeOpportunity(Table& table, const Books& books, FigureId shooter, lone_star::Enemy mover);

/// On the map: ACCs whose sights the mover has just crossed.
void fireAtCrossing(Table& table, const Books& books, FigureId mover);

/// Lets the player break into an automatic turn, "before" or "after" its move. It is asked only in a replay, or
/// after the move if a figure is marked ready.
void offerInterrupt(Table& table, const Books& books, FigureId mover, bool beforeMove);

}  // namespace lonestar::bullets_and_boots
