#pragma once

#include "core/rules/bullets_and_boots/events.h"
#include "core/table/table.h"

// Section 6: melee. The dice-off itself is Bullets and Boots'.
namespace lonestar::segments {

/// The average of two counters, rounded up, and never before the first segment.
int meleeSegment(int one, int other);
/// Whether this man and his opponent strike their blows in this segment. Each pair answers for only one of the two.
bool strikesIn(const State& state, FigureId figure, int segment);

/// A man with a '0', or one who is indisposed, counts as unarmed.
bool countsAsUnarmed(const FigureState& man);
/// `charged`: this is the first round of the opponent's attack on him.
bullets_and_boots::MeleeScore meleeScore(const Setup& setup, const State& state, FigureId figure, FigureId opponent,
                                         bool charged = false);

/// A charge arrives, and the first round is fought at once.
void clash(Table& table, FigureId figure, FigureId target, int segment);
void strikeBlows(Table& table, FigureId figure, int segment, bool firstRound = false);
/// The winner of the last round takes a hit and runs.
void breakOff(Table& table, FigureId figure, int segment);

}  // namespace lonestar::segments
