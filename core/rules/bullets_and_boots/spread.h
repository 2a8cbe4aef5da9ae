#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// The men that one shell or burst strikes.
namespace lonestar::bullets_and_boots {

/// The other enemies that a shell or a burst catches, close to its target. Beside the miniatures it may be a question.
FigureList caughtInSpread(Turn& turn, int slot, FigureId target, bool sparesBystanders);

/// Leaves out any of the `others` who is out of reach. Toggles are read only once every range has been asked for.
Spread aimSpread(Turn& turn, int slot, Enemy aimedAt, const FigureList& others,
                 const lone_star::Intent* intent = nullptr);

}  // namespace lonestar::bullets_and_boots
