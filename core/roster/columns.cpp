#include "core/roster/columns.h"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>
#include <charconv>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/numerals.h"
#include "core/model/playing_card.h"
#include "core/model/weapon_names.h"

namespace lonestar {
namespace {

using Words = std::vector<std::string>;

/// "-", "none" and "n/a" stand for an empty cell.
bool meansNothing(const std::string& cell) {
    const std::string folded = fold(cell);
    return folded.empty() || folded == "none" || folded == "na";
}

Words piecesOf(const std::string& text, const char* separators) {
    Words pieces;
    boost::split(pieces, text, boost::is_any_of(separators));
    for (std::string& piece : pieces) piece = trimmed(piece);
    std::erase_if(pieces, meansNothing);
    return pieces;
}

/// Semicolons part a list whose items hold commas.
Words listIn(const std::string& cell) { return piecesOf(cell, cell.find(';') == std::string::npos ? ",\n" : ";\n"); }

std::string listCell(const Words& items) {
    const bool commas = std::ranges::any_of(items, [](auto& item) { return item.find(',') != std::string::npos; });
    return commas ? boost::join(items, "; ") + ";" : boost::join(items, ", ");
}

int wholeNumberIn(const std::string& cell, const std::string& what, int least, int most) {
    std::string text = plainNumerals(cell);
    if (text.starts_with('+')) text.erase(0, 1);
    int number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest(end);
    // A spreadsheet may show 2 as 2.00 or 2,00. Three noughts could be thousands.
    const bool whole = rest.empty() || rest == ".0" || rest == ".00";
    if (fault != std::errc() || !whole || number < least || number > most) {
        throw InputError(
            cell.size() < 40
                ? Sentence{"not-a-whole-number", "%1 must be a whole number from %2 to %3, not \"%4\".", what, least,
                           most, cell}
                : Sentence{"whole-number-range", "%1 must be a whole number from %2 to %3.", what, least, most});
    }
    return number;
}

void readControl(const std::string& cell, PastedFigure& row) {
    static const Words words{"human",     "acc", "npc",       "player",  "opponent",
                             "bystander", "you", "automatic", "neutral", "hpc"};
    row.figure.control = static_cast<Control>(requireKeyword("control", cell, words) % 3);
}

void readHorse(const std::string& cell, PastedFigure& row) {
    static const Words words{"no",  "mounted", "nearby", "n", "false", "0",    "on foot",
                             "yes", "y",       "true",   "1", "x",     "horse"};
    constexpr int firstYes = 7;
    const bool ticked = cell == "✓" || cell == "✔";
    if (!ticked && meansNothing(cell)) return;
    const int word = ticked ? firstYes : requireKeyword("answer for the horse", cell, words);
    row.figure.mounted = word == 1 || word >= firstYes;
    row.figure.horse = word == 2;
}

void readColour(const std::string& cell, PastedFigure& row) {
    if (meansNothing(cell)) return;
    const Words names = namesOf(namedColours());
    const bool hex =
        cell.size() == 7 && cell[0] == '#' && cell.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    row.figure.colour =
        hex ? cell : namedColours()[requireKeyword("colour", fold(cell) == "gray" ? "grey" : cell, names)].colour;
}

std::string colourCell(const PastedFigure& row) {
    const auto named = std::ranges::find(namedColours(), row.figure.colour, &NamedColour::colour);
    return named == namedColours().end() ? row.figure.colour : named->name;
}

RosterColumn textColumn(Words headings, std::string FigureEntry::*field) {
    return {std::move(headings), [field](const PastedFigure& row) { return row.figure.*field; },
            [field](const std::string& cell, PastedFigure& row) { row.figure.*field = cell; }};
}

RosterColumn classColumn(const Catalogue& catalogue) {
    return {{"Class", "type", "profile"},
            [&](const PastedFigure& row) {
                const int index = findClass(catalogue, row.figure);
                return index == none ? row.figure.class_ : catalogue.classes[index].name;
            },
            [&](const std::string& cell, PastedFigure& row) {
                if (!meansNothing(cell)) row.figure.class_ = catalogue.classes[catalogue.classNamed(cell)].id;
            }};
}

RosterColumn traitsColumn(const Catalogue& catalogue) {
    return {{"Traits", "trait", "skills", "special"},
            [](const PastedFigure& row) { return listCell(row.figure.traits); },
            [&](const std::string& cell, PastedFigure& row) {
                for (const std::string& word : listIn(cell)) {
                    row.figure.traits.push_back(catalogue.traits[catalogue.traitNamed(word)].id);
                }
            }};
}

RosterColumn statColumn(const Catalogue& catalogue, const StatKind& stat) {
    Words headings{stat.name, stat.id + " modifier", stat.id + "s"};
    headings.insert(headings.end(), stat.spellings.begin(), stat.spellings.end());
    return {std::move(headings),
            [&](const PastedFigure& row) {
                for (const auto& [name, value] : row.figure.stats) {
                    if (findItem(catalogue.stats, name) == &stat - catalogue.stats.data()) return std::to_string(value);
                }
                return std::string();
            },
            [&](const std::string& cell, PastedFigure& row) {
                if (!meansNothing(cell))
                    row.figure.stats[stat.id] = wholeNumberIn(cell, stat.name, stat.least, stat.most);
            }};
}

}  // namespace

const std::vector<NamedColour>& namedColours() {
    static const std::vector<NamedColour> colours{{"Red", "#b3261e"},   {"Orange", "#d9730d"}, {"Yellow", "#e0b714"},
                                                  {"Green", "#2f7d3b"}, {"Blue", "#1f4e79"},   {"Purple", "#6b3fa0"},
                                                  {"Brown", "#7a4b23"}, {"Black", "#1c1c1c"},  {"Grey", "#808080"},
                                                  {"White", "#f5f5f5"}};
    return colours;
}

void giveWeapons(FigureEntry& figure, const std::string& text, const Catalogue& catalogue) {
    for (const std::string& item : listIn(text)) {
        if (fold(item) == "unarmed") continue;
        for (Weapon& weapon : readWeapons(item, catalogue)) figure.weapons.push_back(std::move(weapon.name));
        requireCarriable(figure.weapons.size());
    }
}

std::vector<RosterColumn> rosterColumns(const Catalogue& catalogue) {
    std::vector<RosterColumn> columns{
        textColumn({"Name", "names", "figure", "character", "figure name", "character name"}, &FigureEntry::name),
        classColumn(catalogue),
        {{"Weapons", "weapon", "arms", "guns", "gun"},
         [](const PastedFigure& row) { return listCell(row.figure.weapons); },
         [&](const std::string& cell, PastedFigure& row) { giveWeapons(row.figure, cell, catalogue); }},
        {{"Side", "team", "gang", "posse", "faction"},
         [](const PastedFigure& row) { return row.side; },
         [](const std::string& cell, PastedFigure& row) { row.side = cell; }},
        {{"Control", "controlled by", "played by"},
         [](const PastedFigure& row) { return keywordOf(row.figure.control.value_or(Control::Acc)); },
         readControl},
        {{"Horse", "mounted", "mount"},
         [](const PastedFigure& row) {
             return row.figure.mounted ? "mounted" : row.figure.horse || row.figure.horseAt ? "nearby" : "";
         },
         readHorse},
        traitsColumn(catalogue)};
    for (const StatKind& stat : catalogue.stats) columns.push_back(statColumn(catalogue, stat));
    columns.push_back({{"Card", "playing card"},
                       [](const PastedFigure& row) { return row.figure.card; },
                       [](const std::string& cell, PastedFigure& row) {
                           if (!meansNothing(cell)) row.figure.card = PlayingCard::parse(cell).text();
                       }});
    columns.push_back({{"Colour", "color", "base colour", "base color", "base"}, colourCell, readColour});
    columns.push_back(textColumn({"Note", "notes", "description", "comment", "comments"}, &FigureEntry::note));
    return columns;
}

}  // namespace lonestar
