#pragma once

#include <QCoreApplication>

#include "core/analysis/stall.h"

namespace lonestar {

/// What the window and the terminal both say of a simulation.
class SimulationWords {
    Q_DECLARE_TR_FUNCTIONS(SimulationWords)

public:
    /// How the player's figures are played under this rule set and in this scenario. Empty if there are none.
    static QString policy(const Setup& setup, const State& start);
    /// "The game stalls: 84 % are ties"
    static QString stalled(const SimulationResult& result);
    /// The likely cause, as a sentence.
    static QString cause(const Setup& setup, const Stall& stall);
};

}  // namespace lonestar
