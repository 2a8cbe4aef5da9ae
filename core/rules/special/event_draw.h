#pragma once

#include "core/rules/special/compiled.h"

namespace lonestar {
class Table;
}

namespace lonestar::special {

/// Ours: rolls for an event at the end of a round, and plays its card if one is due.
void drawEvent(const Script& script, Table& table);

}  // namespace lonestar::special
