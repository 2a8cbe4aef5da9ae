#pragma once

#include "core/rules/lone_shako/actor.h"

// The Combat dice, which choose a row of a behaviour table.
namespace lonestar::lone_shako {

Behaviour behaviourOf(const Tables& tables, const State& state, FigureId figure);
Nerve nerveOf(const Tables& tables, const State& state, FigureId figure);

/// A 1 always succeeds and a 6 always fails.
constexpr bool passesCombat(int die, int value) { return die == 1 || (die != 6 && die <= value); }

/// A fallen model stands, and one in melee fights. Whether it has actions left that it is free to use.
bool standAndFight(Actor& actor);

/// What the models of one activation share.
struct SharedDice {
    Party party;
    std::optional<Dice> combat;
    Party supported;  ///< Those who had two friends at hand when the dice fell, before any of them moved.
};

/// Spends the model's actions along its row. The Combat dice are rolled if the activation has none yet.
void followTable(Actor& actor, SharedDice& shared);

// What the words in the behaviour tables mean.

/// Does what the row says, one column further right for each action spent.
void walkRow(Actor& actor, Behaviour behaviour, int successes);

}  // namespace lonestar::lone_shako
