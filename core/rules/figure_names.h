#pragma once

#include <string>
#include <vector>

#include "core/model/setup.h"

namespace lonestar {

/// How people and scripts know one figure from the rest.
struct Naming {
    std::string id;
    std::string label;
};

/// "Sgt. Warren" gives "sgt-warren".
std::string idFrom(const std::string& name);

/// Numbers the names that repeat, so that no two are alike: "Bandit 1", "Bandit 2".
std::vector<std::string> distinctLabels(const std::vector<std::string>& names);

/// Gives each figure its label and, unless it has one, its id. The first figures keep those in `kept`, and the others,
/// as newcomers to a game in play, get ones that cannot be taken for them.
void nameFigures(std::vector<Profile>& figures, const std::vector<Naming>& kept);

}  // namespace lonestar
