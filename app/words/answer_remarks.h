#pragma once

#include <QStringList>

#include "app/words/units.h"
#include "core/view/player_view.h"

// What the form says of an answer that the player is filling in.
namespace lonestar {

/// Why a number in it cannot be taken, in the player's unit; empty if all can.
QString objectionTo(const Answer& draft, const Option& option, const Units& units);

/// How far it moves, how far off its target is thought to be, and its odds.
QStringList remarksOn(const Answer& draft, const Option& option, const PlayerView& game, const Units& units);

}  // namespace lonestar
