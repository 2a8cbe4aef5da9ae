#include "core/rules/make_setup.h"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "core/model/input_error.h"
#include "core/model/name_index.h"
#include "core/model/scenario.h"
#include "core/model/weapon_names.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/deployment.h"
#include "core/rules/special/script.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

constexpr std::size_t longestName = 400;
constexpr std::size_t mostCorners = 20000;

std::string requireName(const std::string& text, const std::string& what, const KeyPath& key) {
    std::string name = trimmed(text);
    if (name.empty()) throw InputError({"needs-name", "A %1 needs a name.", Sentence::term(what)}, key);
    if (name.size() > longestName)
        throw InputError({"long-name", "This %1's name is too long.", Sentence::term(what)}, key);
    return name;
}

std::string requireNewName(NameIndex& earlier, const std::string& text, const std::string& what, const KeyPath& key) {
    std::string name = requireName(text, what, key);
    if (!earlier.add(name))
        throw InputError({"name-taken", "There is already a %1 named \"%2\".", Sentence::term(what), name}, key);
    return name;
}

std::string checkedColour(const std::string& text, const KeyPath& key) {
    std::string colour = trimmed(text);
    const auto isHex = [](unsigned char digit) { return std::isxdigit(digit) != 0; };
    if (colour.empty() ||
        (colour.size() == 7 && colour[0] == '#' && std::all_of(colour.begin() + 1, colour.end(), isHex))) {
        return colour;
    }
    throw InputError({"not-a-colour", "Write a colour like \"#1f4e79\"."}, key);
}

void requireBetween(double value, double least, double most, const std::string& what, const KeyPath& key) {
    if (value >= least && value <= most) return;
    throw InputError({"range", "%1 must be from %2 to %3.", Sentence::term(what), least, most}, key);
}

void checkTable(const Scenario& scenario) {
    const TableEntry& table = scenario.table;
    for (const double side : {table.size.x, table.size.y}) {
        requireBetween(side, 1, maxTableInches, "A table's side, in inches,", KeyPath("table") / "size");
    }
    if (table.visibility)
        requireBetween(*table.visibility, 1, 400, "Visibility, in inches,", KeyPath("table") / "visibility");
    requireBetween(table.movement, 0.1, 4, "The movement factor", KeyPath("table") / "movement");
    if (scenario.terrain.size() > maxTerrainPieces) {
        throw InputError({"too-much-terrain", "A table holds at most %1 terrain pieces.", maxTerrainPieces},
                         KeyPath("terrain")[maxTerrainPieces]);
    }
    std::size_t corners = 0;
    for (std::size_t index = 0; index < scenario.terrain.size(); ++index) {
        const TerrainPiece& piece = scenario.terrain[index];
        const KeyPath key = KeyPath("terrain")[index] / "outline";
        const std::size_t least = isLine(piece.kind) ? 2 : 3;
        if (piece.outline.size() < least) {
            throw InputError({"short-outline", "This outline needs at least %1 points.", least}, key);
        }
        for (const auto* points : {&piece.outline, &piece.doors, &piece.windows}) {
            corners += points->size();
            for (const Point point : *points) {
                for (const double inches : {point.x, point.y}) {
                    requireBetween(inches, -maxTableInches, 2 * maxTableInches, "A coordinate", key);
                }
            }
        }
        if (corners > mostCorners) {
            throw InputError({"too-many-points", "A table's terrain has at most %1 points in all.", mostCorners}, key);
        }
    }
}

void addPlaces(Setup& setup) {
    const Scenario& scenario = *setup.scenario;
    NameIndex places;
    NameIndex plans;
    for (const PlaceEntry& entry : scenario.places) {
        const KeyPath key = KeyPath("place")[setup.places.size()];
        if (setup.places.size() == maxTerrainPieces)
            throw InputError({"too-many-places", "There are too many places."}, key);
        if (entry.at.has_value() == entry.edge.has_value())
            throw InputError({"place-nowhere", "A place needs `at` or `edge`."}, key);
        if (entry.at) requireOnTable(*entry.at, setup.tableSize, key / "at");
        requireBetween(entry.radius, 0, maxTableInches, "A radius", key / "radius");
        setup.places.push_back({requireNewName(places, entry.name, "place", key / "name"),
                                entry.at ? *entry.at : spotOnEdge(setup.tableSize, *entry.edge, 0, 1), entry.radius,
                                entry.edge});
    }
    for (const PlanEntry& entry : scenario.plans) {
        const KeyPath key = KeyPath("plan")[setup.plans.size()];
        if (setup.plans.size() == maxTerrainPieces)
            throw InputError({"too-many-plans", "There are too many plans."}, key);
        if (entry.route.empty()) throw InputError({"empty-route", "A plan needs a route of at least one place."}, key);
        Plan plan{requireNewName(plans, entry.name, "plan", key / "name"),
                  {},
                  entry.pace,
                  entry.always,
                  entry.escape,
                  entry.dismount,
                  entry.mount};
        for (const std::string& stop : entry.route) {
            plan.route.push_back(requireKeyword("place", stop, places, key / "route"));
        }
        setup.plans.push_back(std::move(plan));
    }
}

void addNumbers(Profile& profile, const FigureEntry& entry, const Catalogue& catalogue, RuleData& data) {
    const KeyPath key = scenarioKey(profile);
    const std::string classPath = "class." + catalogue.classes[profile.figureClass].id + ".";
    for (const StatKind& stat : catalogue.stats) {
        profile.stats.push_back(data.integer(classPath + stat.id, stat.least, stat.most));
    }
    for (const auto& [name, value] : entry.stats) {
        const int index = catalogue.statNamed(name, key / "stats");
        const StatKind& stat = catalogue.stats[index];
        requireBetween(value, stat.least, stat.most, stat.name, key / "stats");
        profile.stats[index] = value;
    }
    for (std::size_t area = 0; area < catalogue.areas.size(); ++area) {
        const auto stat = std::ranges::find(catalogue.stats, catalogue.areas[area].id, &StatKind::id);
        profile.boxes.at(area) =
            stat == catalogue.stats.end() ? catalogue.areas[area].boxes : profile.stats[stat - catalogue.stats.begin()];
    }
    std::istringstream classTraits(data.text(classPath + "traits"));
    for (std::string trait; std::getline(classTraits, trait, ',');) {
        profile.traits.set(catalogue.traitNamed(trait, houseKey(classPath + "traits")));
    }
    for (const std::string& trait : entry.traits) profile.traits.set(catalogue.traitNamed(trait, key / "traits"));
    requireBetween(entry.killedBy, 0, 20, "killed_by", key / "killed_by");
    profile.killedBy = entry.killedBy;
}

Profile makeProfile(const Setup& setup, RuleData& data, SideId side, int index) {
    const FigureEntry& entry = setup.scenario->sides[side].figures[index];
    const Catalogue& catalogue = setup.catalogue;
    Profile profile{.note = entry.note, .entrySide = side, .entry = index};
    const KeyPath key = scenarioKey(profile);
    if (setup.figures.size() == maxFigures) {
        throw InputError({"too-many-figures", "A game holds at most %1 figures.", maxFigures}, key);
    }
    profile.name = requireName(entry.name, "figure", key / "name");
    profile.figureClass =
        entry.class_.empty() ? catalogue.usualClass : catalogue.classNamed(entry.class_, key / "class");
    profile.colour = checkedColour(entry.colour, key / "colour");
    addNumbers(profile, entry, catalogue, data);
    return profile;
}

/// Leaves the entry with one name for each weapon, so that a slot means the same in both.
void arm(Profile& profile, FigureEntry& entry, const Catalogue& catalogue) {
    const KeyPath key = scenarioKey(profile) / "weapons";
    for (std::size_t index = 0; index < entry.weapons.size(); ++index) {
        for (const Weapon& weapon : readWeapons(entry.weapons[index], catalogue, key[index])) {
            profile.weapons.push_back({tidyWeaponName(weapon.name, catalogue.weapons[weapon.kind]), weapon.kind});
        }
        requireCarriable(profile.weapons.size(), key);
    }
    if (profile.weapons.size() != entry.weapons.size()) entry.weapons = namesOf(profile.weapons);
}

void armFigures(Setup& setup, Scenario& scenario, const Settled& settled) {
    for (std::size_t id = 0; id < setup.figures.size(); ++id) {
        Profile& profile = setup.figures[id];
        if (id < settled.weapons.size()) {
            requireCarriable(settled.weapons[id].size());
            profile.weapons = settled.weapons[id];
        } else {
            arm(profile, scenario.sides[profile.entrySide].figures[profile.entry], setup.catalogue);
        }
    }
}

void keepPlaces(State& start, const State& settled) {
    if (settled.figures.empty()) return;
    for (FigureId id = 0; id < std::min(start.count(), settled.count()); ++id) {
        start[id].at = settled[id].at;
        start[id].facing = settled[id].facing;
        start[id].aloft = settled[id].aloft;
    }
    start.horses = settled.horses;
}

void addSides(Setup& setup, RuleData& data) {
    const std::vector<SideEntry>& sides = setup.scenario->sides;
    if (sides.empty()) throw InputError({"no-sides", "A scenario needs at least one [[side]]."}, KeyPath("side"));
    NameIndex names;
    for (SideId side = 0; side < std::ssize(sides); ++side) {
        const SideEntry& entry = sides[side];
        const KeyPath key = KeyPath("side")[side];
        setup.sides.push_back({requireNewName(names, entry.name, "side", key / "name"),
                               checkedColour(entry.colour, key / "colour"), entry.control});
        if (entry.figures.empty())
            throw InputError({"empty-side", "The side \"%1\" has no figures.", setup.sides.back().name}, key);
        for (int index = 0; index < std::ssize(entry.figures); ++index) {
            setup.figures.push_back(makeProfile(setup, data, side, index));
        }
    }
    std::ranges::stable_sort(
        setup.figures, {}, [&](const Profile& figure) { return sides[figure.entrySide].figures[figure.entry].joined; });
}

}  // namespace

Settled settledIn(const Setup& setup) {
    Settled settled{.start = setup.start};
    for (const Profile& figure : setup.figures) {
        settled.names.push_back({figure.id, figure.label});
        settled.weapons.push_back(figure.weapons);
    }
    return settled;
}

const RuleSet& ruleSetNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const RuleSet* ruleSet : ruleSets()) ids.push_back(ruleSet->id);
    return *ruleSets()[requireKeyword("rule set", id, ids, KeyPath("rules"))];
}

SetupPtr makeSetup(Scenario scenario, RuleData data, const Settled& settled) {
    checkTable(scenario);
    data.apply(scenario.house);
    scenario.house = data.spelledExactly(scenario.house);
    const auto setup = std::make_shared<Setup>();
    setup->ruleSet = &ruleSetNamed(scenario.rules);
    setup->title = trimmed(scenario.title);
    setup->tableSize = scenario.table.size;
    setup->statusChanges = scenario.statusChanges;
    const auto kept = std::make_shared<Scenario>(std::move(scenario));
    setup->scenario = kept;
    setup->catalogue = readCatalogue(data);
    addPlaces(*setup);
    addSides(*setup, data);
    nameFigures(setup->figures, settled.names);
    armFigures(*setup, *kept, settled);
    setup->terrain = std::make_shared<const Terrain>(setup->tableSize, setup->scenario->terrain);
    setup->start = deploy(*setup);
    setup->rules = setup->ruleSet->prepare(*setup, data);
    setup->data = std::make_shared<const RuleData>(std::move(data));
    setup->script = compileScript(*setup);
    keepPlaces(setup->start, settled.start);
    return setup;
}

}  // namespace lonestar
