#pragma once

#include <string>
#include <vector>

#include "core/model/scenario.h"

// Every mention of a name in a scenario's special rules and victory conditions, so that a rename can follow it.
namespace lonestar {

/// These two include the mentions in plans, sides and figures.
std::vector<std::string*> placeNamesIn(Scenario& scenario);
std::vector<std::string*> planNamesIn(Scenario& scenario);
std::vector<std::string*> optionNamesIn(Scenario& scenario);
std::vector<std::string*> ruleNamesIn(Scenario& scenario);
std::vector<std::string*> itemNamesIn(Scenario& scenario);
/// The lists of sides and figures.
std::vector<GroupNames*> groupNamesIn(Scenario& scenario);

}  // namespace lonestar
