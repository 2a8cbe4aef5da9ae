#pragma once

#include "core/rules/common/chance.h"
#include "core/rules/common/kit.h"
#include "core/rules/lone_shako/events.h"
#include "core/rules/lone_shako/groups.h"

// Shots and melee: our stand-in, or the player's own book with the result marked.
namespace lonestar::lone_shako {

/// Both sides' modifiers, without the dice.
Clashed modifiersOf(Table& table, const Tables& tables, const Attacked& attack);

/// What an opposed roll does, and to whom. A shooter risks nothing.
Harmed resultOf(const State& state, const Clashed& clash, bool melee);

/// Applies a result. `by` may be nobody, except for a recoil.
void suffer(Table& table, const Tables& tables, Harmed harmed, FigureId by, HarmSource source);

/// Spends the ammunition, gets the result and applies it.
void resolve(Table& table, const Tables& tables, const Attacked& attack);

/// Chance{"recoils"}, {"falls"} and {"out"} for whoever can come to harm.
std::vector<Chance> chancesOf(Table& table, const Tables& tables, const Attacked& attack);

/// The enemies in melee with this figure.
Party foesOf(const State& state, FigureId figure);
/// A commanding model first, then the lowest modified Combat, then the most points.
FigureId meleeTarget(const Tables& tables, const State& state, FigureId figure);

// The stand-in's morale.

/// A side that has lost a leader or half its force since its last test; `none` if there is none.
SideId sideToTestMorale(const Tables& tables, const State& state);
void testMorale(Table& table, const Tables& tables, SideId side);

}  // namespace lonestar::lone_shako
