#pragma once

#include <vector>

#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
struct Setup;
}  // namespace lonestar

// Where the special rules stand, for the player's eyes. Nothing here rolls a die or changes the game.
namespace lonestar::special {

/// Something that only the player can see, and that a rule or a victory is waiting to be told.
struct Fact {
    const ConditionEntry* entry = nullptr;
    int index = none;  ///< In ScriptMemory::facts.
    /// Of whom it may be said, the likeliest first. Empty if it is about nobody.
    std::vector<FigureId> figures;
    std::vector<FigureId> others;     ///< What "them" means in its `of`.
    bool needsName = false;           ///< It matters which of the figures it is.
    const RuleEntry* rule = nullptr;  ///< The first rule that waits for it; null if only a victory does.
    const Condition* condition = nullptr;
    bool urgent = false;  ///< A result hangs on it as soon as it is so: no question comes at a set moment.

    bool said(const State& state, FigureId figure) const {
        return state.memory.facts[index].figures[std::max(figure, 0)];
    }
    void say(State& state, FigureId figure, bool on = true) const {
        state.memory.facts[index].figures[std::max(figure, 0)] = on;
    }
    /// Beside the miniatures, a figure that is said to be at a place is estimated to be there.
    void place(const Setup& setup, State& state, FigureId figure) const;
};

/// The facts that could matter now: those whose earlier conditions hold.
std::vector<Fact> openFacts(Table& table);

struct Clock {
    int rule = 0;
    int lastRound = 0;
};
std::vector<Clock> runningClocks(const Setup& setup, const State& state);

/// How near one condition is to holding.
struct Progress {
    bool holds = false;
    int count = none;  ///< With `needed`: figures that pass, or the round. `none` if it is only yes or no.
    int needed = 0;    ///< 0 where the count has to fall.
};
std::vector<Progress> progressOf(const Victory& victory, Table& table);

}  // namespace lonestar::special
