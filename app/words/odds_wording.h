#pragma once

#include <QStringList>

#include "core/view/player_view.h"

namespace lonestar {

struct FigureOdds {
    FigureId figure = nobody;
    QString text;  ///< "wounded 75 % · down 40 % · dead 22 %"
    QString line;  ///< The same after "Zeke: ".
};

/// The chances that go with an answer that the player is filling in.
std::vector<FigureOdds> oddsFor(const PlayerView& game, const Answer& draft);

/// "22 %". Only the impossible is 0 % and only the certain 100 %.
QString percentage(double chance);

}  // namespace lonestar
