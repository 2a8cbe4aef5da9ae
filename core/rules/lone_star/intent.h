#pragma once

#include <algorithm>
#include <optional>

#include "core/rules/common/kit.h"
#include "core/rules/common/plans.h"
#include "core/rules/lone_star/consult.h"
#include "core/rules/tactics/tactics.h"

// What an automatic figure tries to do, whatever rule book then resolves it.
namespace lonestar::lone_star {

struct Intent {
    Motion move = Motion::Stand;
    Pace pace = Pace::Full;
    Pace soundPace = Pace::Full;  ///< What `pace` would be without the NPC table's wound penalty.
    Enemy enemy;
    std::optional<Shelter> shelter;

    bool attack = false;
    bool longGunOnly = false;
    bool sparesBystanders = false;
    int shotModifier = 0;
    bool shotFewer = false;
    bool anyOrder = false;  ///< 4.4.3: a hero may shoot before he moves.
    bool wounded = false;   ///< The pace and the shot's penalties are the NPC table's, for wounds.

    bool reload = false;
    bool reloadInCoverOnly = false;
    bool slowReload = false;
    bool gallop = false;  ///< Speed is all that matters.

    bool tactical = false;  ///< Tactics chose it, so he looks for a target again after his move.
    tactics::Errand errand;
};

inline double shareOf(Pace pace) { return pace == Pace::Full ? 1 : (pace == Pace::Half ? 0.5 : 2.0 / 3); }

/// That share of the turn's points, rounded down, and at least 1.
inline int shareOf(int points, Pace pace) {
    if (pace == Pace::Full) return points;
    return std::max(1, pace == Pace::Half ? points / 2 : points * 2 / 3);
}

/// lookForEnemy, except that a panicking bystander looks at nobody.
Enemy openAutomaticTurn(Table& table, FigureId figure);

/// Lone Star 3 and 4 for an ACC or NPC who is not in melee. `enemy` is what openAutomaticTurn gave.
Intent decide(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms);

/// What an ACC is likely to do, while the player fills in the range question. Otherwise nothing.
std::vector<Chance> likelyOrders(const OddsQuery& query, const Tables& tables);

/// 4.4.4: whether a figure on foot takes a horse within `reach`, to flee, to chase a rider who is getting away, or as
/// planned. `walk` is how far it would get without.
bool mountsUp(Table& table, FigureId figure, const Intent& intent, double wayToEdge, double walk, double reach);

/// Whether a rider gets down after this move: he can ride no further, or has come to his cover or to a plan's end.
bool dismountsAfter(const Table& table, FigureId figure, const Intent& intent, const Travel& travel);
/// Whether a rider who stays where he is gets down: he is in his cover, or at the end of a plan that says so.
bool owesDismount(const Table& table, FigureId figure, const Intent& intent);
/// The NPC table's cell for a bystander's present attitude. Null for anyone else, and in a panic.
const Order* bystanderCell(const Table& table, const Tables& tables, FigureId figure, bool wounded);
/// 3.1: a bystander who is hit after his order was read keeps the order, but takes the wounded cell's penalties.
Intent withWoundPenalties(const Table& table, const Tables& tables, FigureId figure, Intent intent);
/// The same, and a wound slows a panic. Call it again just before the move, as the player may mark one at any question.
Intent heedingWounds(Table& table, const Tables& tables, FigureId figure, Intent intent);

/// 4.4.3: whether a hero shoots first because his move takes him from the enemy, to cover or to an escape.
bool firesBeforeLeaving(const Table& table, FigureId figure, const Intent& intent);

/// Whether its order lets it reload where it now stands.
bool mayReloadHere(Table& table, FigureId figure, const Intent& intent);

/// The move that moveAsIntended begins with.
Move intendedMove(const Table& table, FigureId figure, const Intent& intent, double inches);

/// Moves as intended, for a figure whose intent is neither to stand, to wander nor to go down.
Travel moveAsIntended(Table& table, FigureId figure, const Intent& intent, double inches);

/// Whether a bystander in the line of fire makes the figure hold its fire. Reports it if so.
bool holdsForBystander(Table& table, FigureId figure, const Intent& intent);

/// Whether an ACC who is offered opportunity fire takes it. If he does not, he keeps the die for his card.
std::optional<Intent> decideOpportunity(Table& table, const Tables& tables, FigureId figure, Enemy enemy,
                                        const Arms& arms);

/// 3.3: a bystander who wanders into sight of an enemy is on the defensive until the next round.
void lookAfterWandering(Table& table, FigureId figure);

/// 3.3: a d6 of inches, times `speed`, in a d8 direction. It stops at obstacles and turns about at an edge.
void wander(Table& table, const Tables& tables, FigureId figure, double speed);

// The two halves of decide(), for a rule book in which a figure may turn out to have no use for cover.

/// What the tables order, before any cover is looked for.
Intent readOrder(Table& table, const Tables& tables, FigureId figure, Enemy enemy, const Arms& arms);

/// Finds the cover that the order calls for, and settles what the figure does if there is none.
void findShelter(Table& table, const Tables& tables, FigureId figure, Intent& intent, const Arms& arms);

}  // namespace lonestar::lone_star
