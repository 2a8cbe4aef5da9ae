#pragma once

#include <vector>

#include "core/model/rule_data.h"
#include "core/model/setup.h"
#include "core/rules/figure_names.h"

namespace lonestar {

/// What a game in play has made of its scenario's words, which no later reading of them may change. Each list goes by
/// FigureId, and a figure beyond its end is read afresh.
struct Settled {
    std::vector<Naming> names;
    std::vector<std::vector<Weapon>> weapons;
    State start;  ///< Only for where the figures and horses stood.
};

Settled settledIn(const Setup& setup);

/// Checks a scenario and resolves its names against the rule set's tables. Throws an InputError whose key says where
/// the fault is. Most callers want setupFor() in core/storage/rule_tables.h, which supplies the shipped tables.
SetupPtr makeSetup(Scenario scenario, RuleData data, const Settled& settled = {});

}  // namespace lonestar
