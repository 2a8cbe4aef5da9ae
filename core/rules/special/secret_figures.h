#pragma once

#include "core/rules/special/compiled.h"

namespace lonestar::special {

/// The figures that wait at the start, that a secret rule may bring on, and that no other rule in force may.
FigureSet findSecretFigures(const Script& script, const State& start);

}  // namespace lonestar::special
