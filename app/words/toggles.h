#pragma once

#include "app/words/sheet_facts.h"

// The sheet's toggles that several rule sets have.
namespace lonestar {

/// `field` is a yes-or-no one of the figure's, as SetField names it.
SheetToggle flagToggle(const QString& label, const QString& tip, const State& state, FigureId figure,
                       const char* field);
SheetToggle coverToggle(Cover cover, const State& state, FigureId figure);
SheetToggle woodsToggle(const State& state, FigureId figure);
SheetToggle mountedToggle(const State& state, FigureId figure);
SheetToggle hemmedInToggle(const State& state, FigureId figure);
/// Asleep, held back, unarmed and in melee, each only where it applies.
void addStandingToggles(std::vector<SheetToggle>& toggles, const Setup& setup, const State& state, FigureId figure);

}  // namespace lonestar
