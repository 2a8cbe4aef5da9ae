#pragma once

#include "core/rules/segments/events.h"
#include "core/rules/segments/tables.h"
#include "core/table/table.h"

// Section 2: movement by the segment.
namespace lonestar::segments {

inline Tread treadFor(Pace pace) { return pace == Pace::Full ? Tread::Run : Tread::Walk; }

/// Inches in a whole move, before the table's factor.
double paceOf(const Tables& tables, const FigureState& man, Route route, Tread tread);
/// Inches in one segment, halved by a bad leg and by a shot on the move.
double strideOf(const Tables& tables, const FigureState& man);
/// As a tape would read it: a way that is reckoned in moves shrinks or grows with the table's factor.
double wayLeft(const State& state, FigureId figure);
bool movesIn(const FigureState& man, int segment);
/// Whether the target leaves cover or reaches it in this segment, as the shooter sees it.
bool appearsIn(Table& table, FigureId shooter, FigureId target, int segment);

/// He has moved, so no range from him or to him holds.
void forgetRanges(State& state, FigureId figure);
/// Tells the referee how far off his mark must still be, which spares questions whose answers cannot matter.
void recallRange(Table& table, FigureId figure);

/// One segment's step. Returns the man that he has charged into, or nobody.
FigureId takeStep(Table& table, FigureId figure, int segment);
/// Tells the player how far the man has come since he was last told.
void tellSteps(Table& table, FigureId figure, int segment, bool arrived = false);
void tellAllSteps(Table& table, int segment);
/// Has the miniatures that lag by more than `least` inches brought up to date, under that heading.
void catchUp(Table& table, BeatBegan heading, double least = 0);
/// Runs `deed`, with all the miniatures brought up to date if the player has to measure for it. Whether he had to.
bool measuring(Table& table, BeatBegan heading, const std::function<void()>& deed);
/// He gives up his destination.
void halt(Table& table, FigureId figure);

}  // namespace lonestar::segments
