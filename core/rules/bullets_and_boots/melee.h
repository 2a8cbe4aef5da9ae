#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// Hand-to-hand combat.
namespace lonestar::bullets_and_boots {

inline constexpr Die meleeDie{"melee", 20};
/// Bases this near are in contact.
inline constexpr double contact = 1;

/// Everything that the figure adds to its D20. `surprised` is for the first exchange only.
MeleeScore meleeModifiers(const HarmTables& tables, const State& state, FigureId figure, bool surprised);

/// Rolls both dice and reports them. The loser, or nobody on a tie, has yet to take his wound.
FigureId diceOff(Table& table, MeleeScore first, MeleeScore second, int occasion = 0);

/// One figure may take on two, but no more.
bool canBeAttacked(const State& state, FigureId target);

/// Whether the attacker comes from the target's rear, if these positions are true.
bool comesFromBehind(const State& state, FigureId attacker, FigureId target);
/// The same, as the referee finds it.
bool findsBackTurned(Table& table, FigureId attacker, FigureId target);

/// Pays for the attack and fights it, unless the melee that it joins has been fought in this round.
void startMelee(Turn& turn, FigureId target, bool fromBehind);

/// Up to three exchanges for everyone in this figure's melee, who all lose their turn.
void fightMelee(Table& table, const Books& books, FigureId figure);

}  // namespace lonestar::bullets_and_boots
