#pragma once

#include "core/model/setup.h"

// Where the miniatures probably stand, and what the player has said of them. They prefill answers, and decide nothing.
namespace lonestar {

/// What the player said is kept to the tenth; what we worked out is offered to the half inch.
double offeredInches(double inches);

/// The range that stands between the two, said or reckoned; or null.
const Measure* standingRange(const State& state, FigureId figure, FigureId other);
/// That range, or else the estimate.
double offeredRange(const State& state, FigureId figure, FigureId other);
bool isPassedOver(const State& state, FigureId figure, FigureId other);

/// Whether the estimate is good enough to judge sight and distances by.
inline bool isPlaced(const FigureState& figure) { return figure.doubt <= 3; }

/// Whether the sketch puts something between the two, and the player has not said otherwise.
bool seemsHidden(const Setup& setup, const State& state, FigureId figure, FigureId other);

/// The estimates as a map would take them.
State sketchOf(const Setup& setup, State state);

/// It replaces what stood between the two.
void noteMeasure(State& state, const Measure& measure);
/// The figure has moved so far straight towards `along`, if that is somebody. Only that range still stands.
void forgetMeasures(State& state, FigureId figure, FigureId along = nobody, double closer = 0);

/// The cover or edge that it was running to is no longer offered. On the map a goal is a destination, and stands.
inline void forgetGoal(State& state, FigureId figure) {
    if (!state.onMap) state[figure].goal.reset();
}
/// Shifts the estimates to agree with this range and with those that stand. The most doubtful figures give way.
void fitEstimates(State& state, FigureId figure, FigureId other, double inches);
/// The player has dragged its token there.
void sketchFigure(State& state, FigureId figure, Point at);

}  // namespace lonestar
