#pragma once

#include "core/rules/barsoom/tables.h"
#include "core/table/table.h"

// "Setup", "Turn Sequence" and "Action Points": who acts next, and with how many points.
namespace lonestar::barsoom {

struct BagSize {
    int copies = 0;  ///< Of each figure's marker.
    int ends = 0;
};
BagSize bagFor(const Tables& tables, int figures);
int figuresWithMarkers(const State& state);

/// What the optional rule takes from the figure's action points.
int pointsLostToWounds(const Tables& tables, const State& state, FigureId figure);
/// What an activation or the clean-up gives it.
int fullPoints(const Tables& tables, const State& state, FigureId figure);

/// Call after the activation's first question, where it opens the figure's own passage in the log.
void reportPoints(Table& table, FigureId figure);

/// The clean-up: resets every figure's points, then refills and shuffles the bag.
void cleanUp(Table& table);
/// Draws after a step, since a special rule may wake the next figure or change its points.
void drawWaitingMarker(Table& table);
/// The figure whose marker is up, or nobody once an end marker is.
FigureId drawnFigure(const State& state);
/// Passes over the markers of figures who cannot act.
void skipIdleMarkers(const Tables& tables, State& state);
void drawNextMarker(const Tables& tables, State& state);
/// Keeps the bag in step with a correction.
void settleBag(const Tables& tables, const State& before, State& after);

}  // namespace lonestar::barsoom
