#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/roster/lineup.h"

// Figures as spreadsheet rows.
namespace lonestar {

inline constexpr std::size_t maxPastedBytes = std::size_t{1} << 20;

struct PastedFigure {
    FigureEntry figure;
    std::string side;  ///< May be empty.
};

struct PastedRows {
    std::vector<PastedFigure> figures;
    std::vector<std::string> unusedColumns;  ///< Headings that mean nothing here.
    std::vector<std::string> unusedRows;     ///< The first words of titles above the header, and of totals.
};

/// With a header the columns may come in any order; without one they are in the order that writeRows() uses.
/// Throws an InputError that names the row.
PastedRows readRows(std::string_view text, const Catalogue& catalogue);

/// Adds each figure to the side that its row names, which is made if need be, or else to `usualSide`.
/// Throws an InputError.
Berths addRows(Scenario& scenario, const PastedRows& rows, SideId usualSide);

/// A header and a row for each figure.
std::string writeRows(const Scenario& scenario, const Berths& berths, const Catalogue& catalogue);

}  // namespace lonestar
