#include "core/rules/scenario_check.h"

#include "core/model/input_error.h"
#include "core/model/name_index.h"
#include "core/rules/figure_names.h"

namespace lonestar {
namespace {

constexpr std::size_t longestName = 400;
constexpr std::size_t mostCorners = 20000;

void checkName(const std::string& text, const std::string& what, const KeyPath& key) {
    const std::string name = trimmed(text);
    if (name.empty()) throw InputError({"needs-name", "A %1 needs a name.", Sentence::term(what)}, key);
    if (name.size() > longestName)
        throw InputError({"long-name", "This %1's name is too long.", Sentence::term(what)}, key);
}

void checkNewName(NameIndex& earlier, const std::string& text, const std::string& what, const KeyPath& key) {
    checkName(text, what, key);
    if (earlier.add(trimmed(text))) return;
    throw InputError({"name-taken", "There is already a %1 named \"%2\".", Sentence::term(what), trimmed(text)}, key);
}

void checkColour(const std::string& text, const KeyPath& key) {
    const std::string colour = trimmed(text);
    const bool hex = colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (colour.empty() || (colour.size() == 7 && colour[0] == '#' && hex)) return;
    throw InputError({"not-a-colour", "Write a colour like \"#1f4e79\"."}, key);
}

void checkOnTable(const std::optional<Point>& point, Point tableSize, const KeyPath& key) {
    if (!point || isOnTable(*point, tableSize)) return;
    throw InputError({"off-table", "[%1, %2] is off the table, which is %3 by %4 inches.", point->x, point->y,
                      tableSize.x, tableSize.y},
                     key);
}

void checkCoordinates(Point point, const KeyPath& key) {
    for (const double inches : {point.x, point.y})
        requireBetween(inches, -maxTableInches, 2 * maxTableInches, "A coordinate", key);
}

void checkTableSize(Point size) {
    for (const double side : {size.x, size.y}) {
        requireBetween(side, 1, maxTableInches, "A table's side, in inches,", KeyPath("table") / "size");
    }
}

void checkTerrainBounds(const std::vector<TerrainPiece>& terrain) {
    if (terrain.size() > maxTerrainPieces) {
        throw InputError({"too-much-terrain", "A table holds at most %1 terrain pieces.", maxTerrainPieces},
                         KeyPath("terrain")[maxTerrainPieces]);
    }
    std::size_t corners = 0;
    for (std::size_t index = 0; index < terrain.size(); ++index) {
        const TerrainPiece& piece = terrain[index];
        const KeyPath key = KeyPath("terrain")[index] / "outline";
        const std::size_t least = isLine(piece.kind) ? 2 : 3;
        if (piece.outline.size() < least)
            throw InputError({"short-outline", "This outline needs at least %1 points.", least}, key);
        for (const auto* points : {&piece.outline, &piece.doors, &piece.windows}) {
            corners += points->size();
            for (const Point point : *points) checkCoordinates(point, key);
        }
        if (corners > mostCorners) {
            throw InputError({"too-many-points", "A table's terrain has at most %1 points in all.", mostCorners}, key);
        }
    }
}

}  // namespace

void requireBetween(double value, double least, double most, const std::string& what, const KeyPath& key) {
    if (value >= least && value <= most) return;
    throw InputError({"range", "%1 must be from %2 to %3.", Sentence::term(what), least, most}, key);
}

void checkFigure(const FigureEntry& entry, Point tableSize, const KeyPath& key) {
    checkName(entry.name, "figure", key / "name");
    checkColour(entry.colour, key / "colour");
    if (entry.id != idFrom(entry.id) || entry.id.size() > longestName)
        throw InputError({"not-an-id", "Write an id in small letters, digits and hyphens, like \"sgt-warren\"."},
                         key / "id");
    requireBetween(entry.killedBy, 0, 20, "killed_by", key / "killed_by");
    checkOnTable(entry.at, tableSize, key / "at");
    checkOnTable(entry.horseAt, tableSize, key / "horse_at");
}

void checkScenario(const Scenario& scenario) {
    const TableEntry& table = scenario.table;
    checkTableSize(table.size);
    if (table.visibility)
        requireBetween(*table.visibility, 1, 400, "Visibility, in inches,", KeyPath("table") / "visibility");
    requireBetween(table.movement, 0.1, 4, "The movement factor", KeyPath("table") / "movement");
    for (NameIndex names; const PlaceEntry& place : scenario.places) {
        const KeyPath key = KeyPath("place")[names.names().size()];
        if (names.names().size() == maxTerrainPieces)
            throw InputError({"too-many-places", "There are too many places."}, key);
        checkOnTable(place.at, table.size, key / "at");
        requireBetween(place.radius, 0, maxTableInches, "A radius", key / "radius");
        checkNewName(names, place.name, "place", key / "name");
    }
    for (NameIndex names; const PlanEntry& plan : scenario.plans) {
        const KeyPath key = KeyPath("plan")[names.names().size()];
        if (names.names().size() == maxTerrainPieces)
            throw InputError({"too-many-plans", "There are too many plans."}, key);
        checkNewName(names, plan.name, "plan", key / "name");
    }
    for (NameIndex names, ids; const SideEntry& side : scenario.sides) {
        const KeyPath key = KeyPath("side")[names.names().size()];
        checkNewName(names, side.name, "side", key / "name");
        checkColour(side.colour, key / "colour");
        for (std::size_t index = 0; index < side.figures.size(); ++index) {
            const FigureEntry& figure = side.figures[index];
            checkFigure(figure, table.size, (key / "figure")[index]);
            if (!figure.id.empty() && !ids.add(figure.id))
                throw InputError({"id-taken", "Another figure has the id \"%1\".", figure.id},
                                 (key / "figure")[index] / "id");
        }
    }
}

void checkBounds(const Scenario& scenario) {
    checkTableSize(scenario.table.size);
    checkTerrainBounds(scenario.terrain);
    for (std::size_t index = 0; const PlaceEntry& place : scenario.places) {
        const KeyPath key = KeyPath("place")[index++];
        if (place.at.has_value() == place.edge.has_value())
            throw InputError({"place-nowhere", "A place needs `at` or `edge`."}, key);
        checkCoordinates(place.at.value_or(Point()), key / "at");
    }
    for (std::size_t index = 0; const PlanEntry& plan : scenario.plans) {
        const KeyPath key = KeyPath("plan")[index++];
        if (plan.route.empty()) throw InputError({"empty-route", "A plan needs a route of at least one place."}, key);
    }
    if (scenario.sides.empty())
        throw InputError({"no-sides", "A scenario needs at least one [[side]]."}, KeyPath("side"));
    std::size_t room = maxFigures;
    for (std::size_t index = 0; const SideEntry& side : scenario.sides) {
        const KeyPath key = KeyPath("side")[index++];
        if (side.figures.empty())
            throw InputError({"empty-side", "The side \"%1\" has no figures.", trimmed(side.name)}, key);
        if (side.figures.size() > room)
            throw InputError({"too-many-figures", "A game holds at most %1 figures.", maxFigures},
                             (key / "figure")[room]);
        room -= side.figures.size();
    }
}

}  // namespace lonestar
