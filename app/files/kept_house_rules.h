#pragma once

#include <QVariant>
#include <string>

#include "core/model/rule_data.h"

namespace lonestar {

QVariant variantOf(const RuleValue& value);
/// The variant as the kind of value that `model` is.
RuleValue valueLike(const RuleValue& model, const QVariant& variant);

/// The house rules that the player has kept for every game of a rule set, without any cell that its tables lack.
HouseRules keptHouseRules(const std::string& ruleSetId);
/// Replaces them. None forgets them.
void keepHouseRules(const std::string& ruleSetId, const HouseRules& house);

}  // namespace lonestar
