#pragma once

#include "core/model/state.h"

namespace lonestar {

/// Whether an automatic figure still has its turn to spend on a shot at this mover.
inline bool onWatch(const State& state, FigureId figure, FigureId mover) {
    const FigureState& watcher = state[figure];
    return !watcher.acted && watcher.control == Control::Acc && watcher.alert() && watcher.engaged == nobody &&
           !watcher.nerve.broken && state.isEnemy(figure, mover);
}

}  // namespace lonestar
