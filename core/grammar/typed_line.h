#pragma once

#include <string_view>
#include <vector>

#include "core/rules/special/standing.h"

namespace lonestar {

class Game;

/// Makes the click that a line stands for: an answer, `undo`, `redo`, `interrupt`, `set`, `add`, `fact`, `dice` or
/// `map`. A line that throws an InputError has changed nothing.
void playLine(Game& game, std::string_view line);

/// What `fact 1`, `fact 2` and so on would say now.
std::vector<special::Fact> factsToSay(const Game& game);

}  // namespace lonestar
