#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/model/scenario.h"

namespace lonestar {

/// A working entry to begin from. It appends one rule or victory, and any place that it needs.
struct EntryStarter {
    QString name;
    std::function<void(Scenario&)> add;
};

std::vector<EntryStarter> ruleStarters();
std::vector<EntryStarter> victoryStarters();

/// The scenario's first place, made in the middle of the table if there is none.
std::string somePlace(Scenario& scenario);

}  // namespace lonestar
