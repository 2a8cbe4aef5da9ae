#pragma once

#include <string_view>

#include "core/game/command.h"

namespace lonestar {

class PlayerView;

/// The command that a line stands for: an answer, `undo`, `redo`, `interrupt`, `set`, `add`, `fact`, `dice` or `map`.
/// Throws an InputError.
Command readLine(std::string_view line, const PlayerView& game);
/// Reads it as the player sees the game, and performs it.
void playLine(Game& game, std::string_view line);

}  // namespace lonestar
