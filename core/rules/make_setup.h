#pragma once

#include <vector>

#include "core/model/rule_data.h"
#include "core/model/setup.h"

namespace lonestar {

/// Checks a scenario and resolves its names against the rule set's tables. Throws an InputError whose key says where
/// the fault is. Most callers want setupFor() in core/storage/rule_tables.h, which supplies the shipped tables.
SetupPtr makeSetup(Scenario scenario, RuleData data);

/// Numbers the names that repeat, so that no two are alike: "Bandit 1", "Bandit 2".
std::vector<std::string> distinctLabels(const std::vector<std::string>& names);

}  // namespace lonestar
