#pragma once

#include "core/rules/special/whereabouts.h"

namespace lonestar::special {

/// Applies a rule's effects in order. A secret rule is reported as fired with the first that the player may see.
void applyEffects(const Script& script, const Rule& rule, Table& table, const Subjects& them);
/// The same for one of the scenario's rules, which has then happened.
void carryOut(const Script& script, const Rule& rule, Table& table, const Subjects& them);

/// Tests a rule and, if it holds, carries it out or starts its clock. Returns whether it did.
bool tryRule(const Script& script, const Rule& rule, Table& table, Subjects them, Asking asking);

/// Forgets what the player said to set a rule off, so that it does not go stale and he can say it again.
void useUpFacts(const Rule& rule, Table& table);

}  // namespace lonestar::special
