#pragma once

#include "core/rules/lone_shako/actor.h"

// What the words in the behaviour tables mean.
namespace lonestar::lone_shako {

/// Does what the row says, one column further right for each action spent.
void walkRow(Actor& actor, Behaviour behaviour, int successes);

}  // namespace lonestar::lone_shako
