#pragma once

#include <memory>

#include "core/model/setup.h"

namespace lonestar {

class Table;

enum class Moment { Start, RoundStart, AfterStep, RoundEnd };

/// Checks the scenario's special rules and victory conditions, and makes room for them in `setup.start`.
/// Null if it has none. Throws an InputError.
std::shared_ptr<const Script> compileScript(Setup& setup);

/// Fires the special rules that are due, and sets State::outcome if a victory condition holds.
void runScript(const Script& script, Table& table, Moment moment);

}  // namespace lonestar
