#pragma once

#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
struct Place;
struct Setup;
}  // namespace lonestar

namespace lonestar::special {

/// Whether the effect would change this figure.
bool touches(const Effect& effect, const Setup& setup, const State& state, FigureId id);
/// The slot of the first gun that `unload` would empty or `reload` would fill; or `none`.
int gunFor(EffectKind kind, const Setup& setup, const State& state, FigureId id);

/// The effects that only change a figure's state, with no dice. `toSides` are the sides of the effect's `to`.
void changeFigure(const Effect& effect, Table& table, FigureId id, const SideSet& toSides);

void addModifier(FigureState& figure, ModifiedRoll roll, int amount);
void putAt(Table& table, FigureId id, const Place& place);

/// After a move that the rule set has not seen, it must measure afresh.
void forgetMarkRanges(State& state);

}  // namespace lonestar::special
