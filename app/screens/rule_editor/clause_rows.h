#pragma once

#include <vector>

#include "core/model/special_rules.h"

class QVBoxLayout;

namespace lonestar {

class EntryForm;

/// A row of controls for each entry, with the keys that its kind takes, and a button for one more.
void addConditionRows(EntryForm& form, QVBoxLayout& column, std::vector<ConditionEntry>& conditions);
void addEffectRows(EntryForm& form, QVBoxLayout& column, std::vector<EffectEntry>& effects);

}  // namespace lonestar
