#pragma once

#include "core/model/setup.h"

// What follows from a change, alike whether the player corrected the game or a special rule took effect.
namespace lonestar {

/// After one figure has changed from `was`. Where two of its states clash, the newer stands.
void followFigureChange(const Setup& setup, const FigureState& was, State& state, FigureId id);

/// After the sides have made peace: their figures' grudges and melees end.
void followPeace(State& state, const SideSet& sides, const SideSet& others);

/// Both of those, for everything that a correction changed.
void followCorrection(const Setup& setup, const State& before, State& after);

/// The result when the fighting has stopped because a side has been beaten and no enemies are left standing.
std::optional<Outcome> lastSideStanding(const State& state);

}  // namespace lonestar
