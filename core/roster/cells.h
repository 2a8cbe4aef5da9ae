#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as spreadsheets put it on the clipboard.
namespace lonestar {

using CellRow = std::vector<std::string>;

/// Splits at tabs; in a text without tabs, at semicolons or commas; in a Markdown table, at bars.
/// Cells are trimmed, and empty rows are kept.
/// Quotes that do not enclose a whole cell are part of it, as in `"Doc" Holliday`.
std::vector<CellRow> splitCells(std::string_view text);

/// Tab-separated rows. Text that a spreadsheet would take for a formula gets an apostrophe, which splitCells() drops.
std::string joinCells(const std::vector<CellRow>& rows);

}  // namespace lonestar
