#pragma once

#include "core/model/setup.h"
#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
}

// The conditions of place, range and sight. The map works them out; beside the miniatures the player tells.
namespace lonestar::special {

/// When a condition that only the player can judge becomes a question.
enum class Asking {
    Never,
    IfLikely,    ///< It is tested after every step, so it has a button, and is asked only when a move seems to meet it.
    Estimate,    ///< As IfLikely, but too little hangs on it for a question.
    LastChance,  ///< As IfLikely, but the round or the game will end before a button can be pressed.
    Always,      ///< Its one moment has come.
    Everything   ///< As Always, and a declaration is asked for too.
};

/// On the map, whether the figure meets the condition. Beside the miniatures, whether the player has said so.
bool knownToMeet(const Condition& condition, Table& table, FigureId figure, const Subjects& them);

/// Those of the candidates who meet it, by the player's answer; nothing if there is no call for a question.
std::optional<FigureList> askWhoMeets(const Condition& condition, Table& table, const Subjects& candidates,
                                      const Subjects& them, Asking asking);

/// The player has said that the figure is at the condition's place, if it has one, so its estimate goes there.
void noteWhereabouts(const Condition& condition, const Setup& setup, State& state, FigureId figure);
/// The range to the nearest of the condition's `of`; very far if there is none.
double gapOf(const Condition& condition, const State& state, FigureId figure, const Subjects& them);

}  // namespace lonestar::special
