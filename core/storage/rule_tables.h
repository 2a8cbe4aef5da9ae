#pragma once

#include "core/model/rule_data.h"
#include "core/model/scenario.h"
#include "core/model/setup.h"

namespace lonestar {

/// A rule set's tables as they ship, parsed once.
const RuleData& shippedTables(const RuleSet& ruleSet);

/// The scenario checked against the shipped tables. Throws an InputError whose key says where the fault is.
SetupPtr setupFor(Scenario scenario);

/// Two sides of one figure each, for reading the tables as the rules do. Throws an InputError.
SetupPtr sampleSetup(const std::string& rules, const HouseRules& house = {});

}  // namespace lonestar
