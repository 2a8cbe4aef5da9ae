#pragma once

#include <QStringList>

#include "core/game/game.h"

namespace lonestar {

/// The chances that go with an answer that the player is filling in, one line a figure:
/// "Zeke: wounded 75 % · down 40 % · dead 22 %". Empty where there are none.
QStringList oddsFor(const Game& game, const Answer& draft);

/// "22 %". Only the impossible is 0 % and only the certain 100 %.
QString percentage(double chance);

}  // namespace lonestar
