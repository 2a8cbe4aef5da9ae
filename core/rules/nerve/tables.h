#pragma once

#include <memory>
#include <vector>

#include "core/model/setup.h"

namespace lonestar {

/// The numbers of docs/nerve.md for one roster. All of them are ours.
struct NerveTables {
    std::vector<int> needs;  ///< By class: the lowest d6 that holds.
    int trouble = 0;         ///< Added to the die for each trouble after the first.
    double reach = 0;        ///< Inches within which a man is called on, or gives himself up.
    int callCost = 0;        ///< In action points, where the rule set has them.
    FigureSet marked;        ///< Leaders by the scenario's word.
    FigureSet secret;        ///< Those whom only a secret rule brings on.
    /// Everybody, in the order of their claims to lead a side that has no marked leader.
    std::vector<FigureId> claimants;
};

namespace nerve {

/// Checks the cells in any case. Null unless some side tests its nerve, and under a rule set that has its own morale.
std::shared_ptr<NerveTables> readTables(const Setup& setup, RuleData& data);

}  // namespace nerve
}  // namespace lonestar
