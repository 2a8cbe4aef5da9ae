#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/ids.h"
#include "core/model/scenario.h"
#include "core/roster/setting.h"

// What suits each class.
namespace lonestar {

/// The ways that the class is commonly armed, the most usual first. Never empty.
std::vector<Kit> kitsFor(const Catalogue& catalogue, int figureClass);

/// The classes that a figure could become and still belong to its gang.
std::vector<int> peersOf(const Catalogue& catalogue, int figureClass);

/// A figure of the class with its usual weapons.
FigureEntry recruit(const Catalogue& catalogue, int figureClass, std::string name);

/// One more for a side, armed like its last figure. Without a name it is given one.
FigureEntry nextRecruit(const Scenario& scenario, SideId side, const Catalogue& catalogue, const std::string& name,
                        std::uint64_t seed);

/// Weapons that were only the old class's usual ones become the new one's.
void changeClass(FigureEntry& figure, int figureClass, const Catalogue& catalogue);

/// A house rule that renames the class; an empty name takes it back. Throws an InputError for another class's name.
void renameClass(Scenario& scenario, const Catalogue& catalogue, int figureClass, const std::string& name);

/// The figure as it can go into any game: its name, looks and equipment, without its part in one scenario.
FigureEntry withoutPlot(const FigureEntry& figure);

/// Puts the scenario under other rules, and takes out whatever their tables lack. Returns the words that were lost.
std::vector<std::string> switchRules(Scenario& scenario, const std::string& rules, const RuleData& tables);

}  // namespace lonestar
