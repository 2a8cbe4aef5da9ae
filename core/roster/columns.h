#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/roster/rows.h"

namespace lonestar {

/// One column of a roster in a spreadsheet.
struct RosterColumn {
    std::vector<std::string> headings;  ///< The first is the one that we write.
    std::function<std::string(const PastedFigure&)> write;
    /// The cell is never empty. Throws an InputError.
    std::function<void(const std::string& cell, PastedFigure&)> read;
};

/// In the order that they are written; the name comes first. They borrow the catalogue.
std::vector<RosterColumn> rosterColumns(const Catalogue& catalogue);

struct NamedColour {
    std::string name;
    std::string colour;  ///< "#rrggbb"
};

/// The colours that a base or a side can be given by name.
const std::vector<NamedColour>& namedColours();

/// As readWeapons(), but each item between commas must be a weapon. Throws an InputError.
void giveWeapons(FigureEntry& figure, const std::string& text, const Catalogue& catalogue);

}  // namespace lonestar
