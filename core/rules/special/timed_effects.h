#pragma once

#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
}

// Effects with `rounds`, which wear off.
namespace lonestar::special {

/// Sets the visibility or the going, in place of any earlier change of it that was to wear off. Returns what this one
/// would wear off to.
double changeTable(Table& table, const EffectEntry& entry);

/// Takes back the effects whose last round is ending.
void wearOff(Table& table);

}  // namespace lonestar::special
