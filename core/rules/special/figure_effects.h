#pragma once

#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
}

namespace lonestar::special {

/// Whether the effect would change this figure.
bool touches(const Effect& effect, const FigureState& figure);

/// The effects that only change a figure's state, with no dice. `toSides` are the sides of the effect's `to`.
void changeFigure(const Effect& effect, Table& table, FigureId id, const SideSet& toSides);

/// After a move that the rule set has not seen, it must measure afresh.
void forgetMarkRanges(State& state);

}  // namespace lonestar::special
