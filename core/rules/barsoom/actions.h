#pragma once

#include "core/rules/barsoom/events.h"
#include "core/rules/barsoom/tables.h"
#include "core/rules/common/kit.h"
#include "core/table/table.h"

// "Move", "Shoot", "Other Actions", "Recovery" and wounds: what any figure may do, whoever decides it.
namespace lonestar::barsoom {

/// Nobody places a figure to the hundredth of an inch.
inline constexpr double contactSlack = 0.1;
/// The part of a move that costs no further point.
inline constexpr double moveSlack = 0.01;

inline int pointsOf(const State& state, FigureId figure) { return fields(state[figure]).points; }
inline int woundsLeft(const Tables& tables, const State& state, FigureId figure) {
    return tables[figure].wounds - state[figure].wounds[0];
}
/// Never below 0, since the player may have corrected the points since the action was chosen.
void spend(State& state, FigureId figure, int points);

/// The numbers to roll, with what special rules add.
int shootSkill(const Tables& tables, const State& state, FigureId figure);
int fightSkill(const Tables& tables, const State& state, FigureId figure);

/// Pays for a move that was allowed up to `points`.
void pay(Table& table, FigureId figure, const Travel& way, int points);
/// Moves with up to `points`, and pays for those that the way took.
Travel travel(Table& table, FigureId figure, Move move, int points);
Travel closeIn(Table& table, FigureId figure, FigureId target, int points);
/// Beside the miniatures this may be a question.
bool inContact(Table& table, FigureId figure, FigureId other);

/// How often the gun can fire for so many points.
int shotsFor(const Tables& tables, const State& state, FigureId figure, int slot, int points);
/// Fires up to `shots` times, stopping when the target falls.
void shoot(Table& table, FigureId figure, int slot, FigureId target, int shots);
/// A shot at nobody.
void discharge(Table& table, FigureId figure, int slot);
bool canReload(const Tables& tables, const State& state, FigureId figure, int slot);
void reload(Table& table, FigureId figure, int slot);

/// Optional: a wound for action points. The last wound cannot be spent.
bool canPush(const Tables& tables, const State& state, FigureId figure);
void push(Table& table, FigureId figure);

/// What is left of a figure with `left` wounds after a hit. `killedBy` is the Profile's.
int woundsAfter(int left, int damage, int killedBy);
/// Returns the wounds that it lost.
int hurt(Table& table, const HarmDone& harm);
void rollForRecovery(Table& table, FigureId figure);

}  // namespace lonestar::barsoom
