#pragma once

#include <vector>

#include "app/drawing/map/map_pen.h"
#include "core/view/player_view.h"

// What the play screen lays over the table to help the player decide.
namespace lonestar {

/// It replaces what is under it, so it comes first on its layer.
void paintReach(MapPen& pen, const std::vector<Path>& fans);
/// Shades the table outside this outline.
void paintUnseen(MapPen& pen, Point tableSize, const Path& seen);

/// The ranges of the weapon in this slot or, for `none`, of the figure's farthest-reaching loaded one.
std::vector<double> rangesOf(const Setup& setup, const State& state, FigureId figure, int slot);
void paintRangeRings(MapPen& pen, Point centre, const std::vector<double>& ranges);
void paintRangeNames(MapPen& pen, Point centre, const std::vector<double>& ranges, Point tableSize);

void paintTargetMark(MapPen& pen, Point at, bool strong);
void paintRuler(MapPen& pen, Point from, Point to);

/// The events of the turn in progress; before it has moved or shot, those since the player's last turn.
std::vector<Event> eventsToTrace(const PlayerView& game);

}  // namespace lonestar
