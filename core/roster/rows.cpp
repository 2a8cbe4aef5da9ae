#include "core/roster/rows.h"

#include <algorithm>
#include <map>

#include "core/model/input_error.h"
#include "core/roster/cells.h"
#include "core/roster/columns.h"
#include "core/roster/edits.h"
#include "core/roster/names.h"

namespace lonestar {
namespace {

constexpr int nameColumn = 0;
constexpr std::size_t rowsSearchedForHeader = 20;
constexpr std::size_t mostColumns = 200;

std::string firstWordsOf(const CellRow& row) {
    const auto first = std::ranges::find_if_not(row, &std::string::empty);
    return first == row.end() ? std::string() : *first;
}

std::ptrdiff_t filledCells(const CellRow& row) { return std::ssize(row) - std::ranges::count(row, std::string()); }

/// A chat program puts a fence of backticks around a table.
bool isBlank(const CellRow& row) { return row.empty() || (row.size() == 1 && row[0].starts_with("```")); }

/// "Total", with nothing after it but numbers.
bool isTotal(const CellRow& row) {
    static const std::vector<std::string> words{"total", "totals", "sum", "grand total"};
    const auto isText = [](const std::string& cell) {
        return cell.find_first_not_of("0123456789+-.,") != std::string::npos;
    };
    return row.size() > 1 && findKeyword(firstWordsOf(row), words) != none && std::ranges::count_if(row, isText) == 1;
}

/// "Weapon 2" is another weapons column.
int columnHeaded(const std::string& cell, const std::vector<RosterColumn>& columns) {
    std::string heading = fold(cell);
    heading.erase(heading.find_last_not_of("0123456789") + 1);
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (findKeyword(column == nameColumn ? cell : heading, columns[column].headings) != none) return column;
    }
    return none;
}

std::vector<int> layoutOf(const CellRow& header, const std::vector<RosterColumn>& columns) {
    std::vector<int> layout;
    for (const std::string& cell : header) layout.push_back(columnHeaded(cell, columns));
    return layout;
}

/// Without a header: our own order, from the first column that holds anything.
std::vector<int> usualLayout(const std::vector<CellRow>& rows, std::size_t columnCount) {
    std::size_t margin = mostColumns;
    for (const CellRow& row : rows) {
        const auto first = std::ranges::find_if_not(row, &std::string::empty);
        if (first != row.end()) margin = std::min(margin, static_cast<std::size_t>(first - row.begin()));
    }
    std::vector<int> layout(margin, none);
    for (int column = 0; column < static_cast<int>(columnCount); ++column) layout.push_back(column);
    return layout;
}

/// It has no name if the row only names a side, as a heading for the rows below.
PastedFigure figureInRow(const CellRow& row, const std::vector<int>& layout, const std::vector<RosterColumn>& columns) {
    PastedFigure figure;
    for (std::size_t index = 0; index < row.size(); ++index) {
        if (row[index].empty()) continue;
        if (index >= layout.size()) throw InputError({"too-many-cells", "It has more cells than there are columns."});
        if (layout[index] != none) columns[layout[index]].read(row[index], figure);
    }
    for (std::string* name : {&figure.figure.name, &figure.side}) {
        std::ranges::replace_if(
            *name, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    }
    const bool heading = !figure.side.empty() && filledCells(row) == 1;
    if (figure.figure.name.empty() && !heading)
        throw InputError({"needs-name", "A %1 needs a name.", Sentence::term("figure")});
    return figure;
}

bool readsAsFigure(const CellRow& row, const std::vector<RosterColumn>& columns) {
    try {
        figureInRow(row, usualLayout({row}, columns.size()), columns);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// "Gang", "Posse" and "horse" are headings, but a figure's row holds them too.
bool isHeader(const CellRow& row, const std::vector<RosterColumn>& columns) {
    if (fold(firstWordsOf(row)) == "name") return true;
    const std::vector<int> layout = layoutOf(row, columns);
    const auto known = std::ssize(layout) - std::ranges::count(layout, none);
    const bool named = std::ranges::count(layout, nameColumn) > 0;
    const bool likely = named ? filledCells(row) > 1 : known > 1 && 2 * known > filledCells(row);
    return likely && !readsAsFigure(row, columns);
}

/// The end of the rows if they have none.
std::vector<CellRow>::const_iterator headerAmong(const std::vector<CellRow>& rows,
                                                 const std::vector<RosterColumn>& columns) {
    const auto searched = rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), rowsSearchedForHeader));
    const auto header =
        std::find_if(rows.begin(), searched, [&](const CellRow& row) { return isHeader(row, columns); });
    if (header != searched) return header;
    const auto first = std::ranges::find_if_not(rows, isBlank);
    const bool headsNames =
        first != rows.end() && filledCells(*first) == 1 && columnHeaded(first->back(), columns) == nameColumn;
    return headsNames ? first : rows.end();
}

/// A merged cell is copied into its first row only, so an empty side is the one above.
void addInSideAbove(PastedFigure row, std::string& sideAbove, PastedRows& pasted) {
    if (row.side.empty()) row.side = sideAbove;
    sideAbove = row.side;
    if (row.figure.name.empty()) return;
    const CountedName counted = countedName(row.figure.name);
    row.figure.name = counted.name;
    pasted.figures.insert(pasted.figures.end(), counted.count, row);
}

/// An empty side that no row is bound for takes the name; failing that there is a new one.
SideId sideMadeFor(const PastedFigure& row, Scenario& scenario, const PastedRows& rows, SideId usualSide) {
    for (SideId side = 0; side < std::ssize(scenario.sides); ++side) {
        const SideEntry& entry = scenario.sides[side];
        if (!entry.figures.empty() || row.figure.control.value_or(entry.control) != entry.control) continue;
        const bool wanted = std::ranges::any_of(rows.figures, [&](const PastedFigure& other) {
            return other.side.empty() ? side == usualSide : fold(other.side) == fold(entry.name);
        });
        if (wanted) continue;
        renameSide(scenario, side, row.side);
        return side;
    }
    const SideId side = addSide(scenario, {.name = row.side, .control = row.figure.control.value_or(Control::Acc)});
    renameSide(scenario, side, row.side);  // Refuses a reserved word, which addSide() would have numbered.
    return side;
}

}  // namespace

PastedRows readRows(std::string_view text, const Catalogue& catalogue) {
    if (text.size() > maxPastedBytes)
        throw InputError({"long-roster", "That is too much text for a roster: the limit is 1 MB."});
    const std::vector<RosterColumn> columns = rosterColumns(catalogue);
    std::vector<CellRow> rows = splitCells(text);
    for (CellRow& row : rows) {
        while (!row.empty() && row.back().empty()) row.pop_back();
        if (row.size() > mostColumns) throw InputError({"too-many-columns", "That is too many columns for a roster."});
    }
    const auto header = headerAmong(rows, columns);
    const bool headed = header != rows.end();

    PastedRows pasted;
    const std::vector<int> layout = headed ? layoutOf(*header, columns) : usualLayout(rows, columns.size());
    if (headed) {
        if (std::ranges::count(layout, nameColumn) != 1)
            throw InputError({"no-name-column", "The header needs one \"Name\" column."});
        for (auto row = rows.begin(); row != header; ++row) {
            if (!isBlank(*row)) pasted.unusedRows.push_back(firstWordsOf(*row));
        }
        for (std::size_t index = 0; index < layout.size(); ++index) {
            if (layout[index] == none && !(*header)[index].empty()) pasted.unusedColumns.push_back((*header)[index]);
        }
    }
    std::string sideAbove;
    for (auto row = headed ? header + 1 : rows.cbegin(); row != rows.end(); ++row) {
        if (isBlank(*row) || (headed && *row == *header)) continue;
        if (isTotal(*row)) {
            pasted.unusedRows.push_back(firstWordsOf(*row));
            continue;
        }
        try {
            addInSideAbove(figureInRow(*row, layout, columns), sideAbove, pasted);
        } catch (const InputError& error) {
            const Sentence fault{"in-row", "Row %1: %2", row - rows.begin() + 1, error.sentence()};
            const Sentence hint{"usual-columns", "Without a header, the columns begin Name, Class, Weapons, Side."};
            throw InputError(headed ? fault : fault + hint);
        }
        if (pasted.figures.size() > maxFigures) {
            throw InputError({"too-many-figures", "A game holds at most %1 figures.", maxFigures});
        }
    }
    if (pasted.figures.empty()) throw InputError({"no-rows", "There are no figures in those rows."});
    return pasted;
}

Berths addRows(Scenario& scenario, const PastedRows& rows, SideId usualSide) {
    std::map<SideId, std::vector<FigureEntry>> newcomers;
    for (PastedFigure row : rows.figures) {
        SideId side = row.side.empty() ? usualSide : findSide(scenario, row.side);
        if (side == none) side = sideMadeFor(row, scenario, rows, usualSide);
        const bool first = scenario.sides[side].figures.empty() && !newcomers.contains(side);
        if (first && !row.side.empty() && row.figure.control) scenario.sides[side].control = *row.figure.control;
        if (row.figure.control == scenario.sides[side].control) row.figure.control.reset();
        newcomers[side].push_back(std::move(row.figure));
    }
    Berths berths;
    for (auto& [side, figures] : newcomers) {
        std::ranges::copy(addFigures(scenario, side, std::move(figures)), std::back_inserter(berths));
    }
    return berths;
}

std::string writeRows(const Scenario& scenario, const Berths& berths, const Catalogue& catalogue) {
    const std::vector<RosterColumn> columns = rosterColumns(catalogue);
    std::vector<CellRow> rows(1);
    for (const RosterColumn& column : columns) rows[0].push_back(column.headings.front());
    for (const Berth berth : berths) {
        PastedFigure figure{figureAt(scenario, berth), scenario.sides[berth.side].name};
        figure.figure.control = controlOf(scenario, berth);
        CellRow& row = rows.emplace_back();
        for (const RosterColumn& column : columns) row.push_back(column.write(figure));
    }
    return joinCells(rows);
}

}  // namespace lonestar
