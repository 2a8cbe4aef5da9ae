#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// Opportunity fire: one shot at +1 by a figure that has not acted, in place of its turn.
namespace lonestar::bullets_and_boots {

/// The mover's enemies under this control who could fire at him now.
FigureList watchersOf(Table& table, const Tables& tables, FigureId mover, Control control);

/// The player's figure fires; an ACC rolls his attitude, and fires if the note allows.
void takeOpportunity(Table& table, const Books& books, FigureId shooter, Enemy mover);

// Ours: the three occasions on which an ACC takes the shot.
/// The mover has just come into his sight.
void fireAtCrossing(Turn& turn);
/// The move that is about to be made will end out of his sight, or in better cover.
void fireAtLastSight(Turn& turn, const Move& move);
/// The mover is about to start a melee. The defender fires last, and not at a man behind him.
void fireAtCharge(Turn& turn, FigureId defender, bool fromBehind);

/// The player's figure goes up to a roof or down from it, for all its points. It draws fire as any move does.
void takeStairs(Turn& turn, bool up);

enum class Timing { BeforeMove, AfterMove, BeforeAct };
/// Who breaks into an automatic turn, before or after its move, and at what range. It is asked in a replay. If a
/// figure is marked ready, it is asked before a charge and after any move. With the `move` to come, the range may
/// be one along its way.
std::optional<Enemy> askForInterrupt(Turn& turn, Timing timing, const Move* move = nullptr);
void interrupt(Turn& turn, Enemy shooter);
/// Both, until nobody else fires.
void offerInterrupt(Turn& turn, Timing timing);
/// A turn that opens with neither a move nor a shot can be interrupted too. Whether the figure can go on.
bool offerInterruptBeforeAct(Turn& turn);

}  // namespace lonestar::bullets_and_boots
