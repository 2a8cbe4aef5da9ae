#pragma once

#include <QString>

#include "core/model/scenario.h"

// The kinds of condition and effect as the forms offer them.
namespace lonestar {

QString kindLabel(ConditionKind kind);
QString kindLabel(EffectKind kind);

/// Changes an entry's kind. It keeps the keys that still apply, and fills in those that the new kind needs.
void changeKind(ConditionEntry& condition, ConditionKind kind, Scenario& scenario);
void changeKind(EffectEntry& effect, EffectKind kind, Scenario& scenario);

}  // namespace lonestar
