#pragma once

#include "core/model/scenario.h"

namespace lonestar {

/// Changes an entry's kind. It keeps the keys that still apply, and fills in those that the new kind needs.
void changeKind(ConditionEntry& condition, ConditionKind kind, Scenario& scenario);
void changeKind(EffectEntry& effect, EffectKind kind, Scenario& scenario);

}  // namespace lonestar
