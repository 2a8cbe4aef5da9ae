#include "core/roster/cells.h"

#include <algorithm>
#include <optional>

#include "core/model/keyword.h"

namespace lonestar {
namespace {

/// Apostrophes are looked past, so that a name which really begins with one and "=" keeps it.
bool looksLikeFormula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    if (first == std::string_view::npos || std::string_view("=+-@").find(cell[first]) == std::string_view::npos) {
        return false;
    }
    const bool negativeNumber =
        cell.size() > 1 && cell[0] == '-' && cell.find_first_not_of("0123456789", 1) == std::string_view::npos;
    return !negativeNumber;
}

/// Takes a cell in quotes off the front of the text, if that is what it begins with.
std::optional<std::string> takeQuotedCell(std::string_view& text, std::string_view ends) {
    std::size_t at = text.find_first_not_of(' ');
    if (at == std::string_view::npos || text[at] != '"') return std::nullopt;
    std::string cell;
    for (++at; at < text.size(); ++at) {
        if (text[at] != '"' || (at + 1 < text.size() && text[at + 1] == '"')) {
            cell += text[at];
            if (text[at] == '"') ++at;
            continue;
        }
        const std::size_t next = std::min(text.find_first_not_of(' ', at + 1), text.size());
        if (next < text.size() && ends.find(text[next]) == std::string_view::npos) break;
        text.remove_prefix(next);
        return cell;
    }
    return std::nullopt;
}

std::vector<CellRow> splitCellsAt(std::string_view text, char separator) {
    const std::string ends{separator, '\r', '\n'};
    std::vector<CellRow> rows(1);
    while (true) {
        std::optional<std::string> cell = takeQuotedCell(text, ends);
        if (!cell) {
            cell = text.substr(0, text.find_first_of(ends));
            text.remove_prefix(cell->size());
        }
        std::erase(*cell, '\r');
        std::string& kept = rows.back().emplace_back(trimmed(*cell));
        if (kept.starts_with('\'') && looksLikeFormula(kept)) kept.erase(0, 1);
        if (text.empty()) return rows;
        if (text.front() != separator) rows.emplace_back();
        text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
}

/// The separator that comes first on most lines. A later one is more likely to part the weapons within a cell.
char separatorIn(std::string_view text) {
    if (text.find('\t') != std::string_view::npos) return '\t';
    int semicolonsAhead = 0;
    bool quoted = false;
    bool counted = false;
    for (const char letter : text) {
        if (letter == '"') quoted = !quoted;
        if (letter == '\n' || letter == '\r') counted = quoted = false;
        if (quoted || counted || (letter != ';' && letter != ',')) continue;
        semicolonsAhead += letter == ';' ? 1 : -1;
        counted = true;
    }
    return semicolonsAhead > 0 ? ';' : ',';
}

/// A Markdown table, as forums and chat programs write one, has a line of dashes under its header.
bool isRuledLine(const CellRow& row) {
    const auto ruled = [](const std::string& cell) { return cell.find_first_not_of("-:") == std::string::npos; };
    const auto dashed = [](const std::string& cell) { return cell.find('-') != std::string::npos; };
    return row.size() > 1 && std::ranges::all_of(row, ruled) && std::ranges::any_of(row, dashed);
}

std::string writtenCell(std::string cell) {
    if (looksLikeFormula(cell)) cell.insert(0, 1, '\'');
    if (cell.find_first_of("\"\t\r\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace

std::vector<CellRow> splitCells(std::string_view text) {
    if (constexpr std::string_view mark = "\ufeff"; text.starts_with(mark)) text.remove_prefix(mark.size());
    if (text.find('|') != std::string_view::npos) {
        std::vector<CellRow> rows = splitCellsAt(text, '|');
        if (const auto ruled = std::ranges::find_if(rows, isRuledLine); ruled != rows.end()) {
            ruled->clear();
            return rows;
        }
    }
    return splitCellsAt(text, separatorIn(text));
}

std::string joinCells(const std::vector<CellRow>& rows) {
    std::string text;
    for (const CellRow& row : rows) {
        for (const std::string& cell : row) text += writtenCell(cell) + (&cell == &row.back() ? '\n' : '\t');
    }
    return text;
}

}  // namespace lonestar
