#pragma once

#include <string>

#include "core/model/key_path.h"
#include "core/model/scenario.h"

// Each throws an InputError whose path says where the fault is.
namespace lonestar {

/// What a new game's scenario must be. A saved game is never put to it, so it may grow stricter.
void checkScenario(const Scenario& scenario);
/// The same for one figure.
void checkFigure(const FigureEntry& entry, Point tableSize, const KeyPath& key);
/// The bounds that the program's arrays rely on. A saved game must keep them too, so they never grow stricter.
void checkBounds(const Scenario& scenario);

void requireBetween(double value, double least, double most, const std::string& what, const KeyPath& key);

}  // namespace lonestar
