#pragma once

#include "core/rules/segments/events.h"
#include "core/rules/segments/tables.h"
#include "core/table/table.h"

// Sections 4, 5 and 8: aiming, firing and wounds.
namespace lonestar::segments {

inline constexpr Die toHitDie{"to-hit", 100};
inline constexpr Die moveFireDie{"move-fire", 100};
inline constexpr Die firstShotDie{"first-shot", 6};

/// A man may roll in several segments of one move, and needs fresh dice in each.
constexpr Die inSegment(Die die, int segment) { return {die.purpose, die.sides, segment}; }

bool isLoaded(const Tables& tables, const State& state, FigureId figure, int slot);
bool canReload(const Tables& tables, const State& state, FigureId figure, int slot);

/// What so many half-moves of aiming add.
int aimBonus(const Tables& tables, int halfMoves);

struct Sight {
    FigureId target = nobody;
    int slot = 0;
    double range = 0;
    int segment = 1;
    bool moving = false;
};
/// The shot that his orders call for.
Sight sightOf(const State& state, FigureId figure, int segment);
bool legsHidden(Table& table, FigureId shooter, const Sight& sight);
bool firesIn(const FigureState& man, int segment);
/// What the range and the man himself make of a shot, whatever his target does.
HitChance plainChance(const Tables& tables, const State& state, FigureId shooter, const Sight& sight);
HitChance chanceToHit(Table& table, FigureId shooter, const Sight& sight);
/// Why the shot would not be fired, as far as is known without a question.
std::optional<Check> hindrance(Table& table, FigureId figure, const Sight& sight);
/// The loaded weapon with the best chance at this range; `none` if none reaches.
int bestGun(const Tables& tables, const State& state, FigureId figure, double range, bool longGunOnly);

/// Those who mean to fire in this segment. It rolls for each man who fires on the move.
FigureList musterFirers(Table& table, int segment);
/// Beside the miniatures, asks the range again for each shot at or by a man who has moved since it was measured, or at
/// one who is fired at along two lines, and drops those that are no longer possible. Whether it asked anything.
bool checkRanges(Table& table, FigureList& firers);
/// Men who fire at each other dice for the first shot. All other shots of a segment are simultaneous.
void resolveFire(Table& table, const FigureList& firers, int segment);

/// What a hit of so many boxes costs.
inline int movesToRecover(const Tables& tables, int boxes) { return (boxes - 1) * tables.recoveryMoves; }
/// A wound of so many boxes takes effect at once: after the first, each box costs a move.
void indispose(Table& table, FigureId figure, int boxes);

}  // namespace lonestar::segments
