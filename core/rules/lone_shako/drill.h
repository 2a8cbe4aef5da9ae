#pragma once

#include "core/rules/lone_shako/actor.h"

// What the words in the behaviour tables mean.
namespace lonestar::lone_shako {

/// What the models of one activation share.
struct SharedDice {
    std::optional<Dice> combat;
    /// Beside the miniatures the way to cover is asked once.
    std::optional<std::optional<Shelter>> shelter;
};

/// Does what the row says, one column further right for each action spent.
void walkRow(Actor& actor, SharedDice& shared, Behaviour behaviour, int successes);

}  // namespace lonestar::lone_shako
