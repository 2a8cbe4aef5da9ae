#include "core/rules/make_setup.h"

#include <algorithm>
#include <sstream>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/name_index.h"
#include "core/model/scenario.h"
#include "core/model/weapon_names.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/deployment.h"
#include "core/rules/deployment_step.h"
#include "core/rules/figure_names.h"
#include "core/rules/markers/laying.h"
#include "core/rules/nerve/tables.h"
#include "core/rules/scenario_check.h"
#include "core/rules/special/compiled.h"
#include "core/rules/special/event_cards.h"
#include "core/rules/special/script.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

void addPlaces(Setup& setup) {
    for (const PlaceEntry& entry : setup.scenario->places) {
        const Point at = entry.at ? *entry.at : spotOnEdge(setup.tableSize, *entry.edge, 0, 1);
        setup.places.push_back({trimmed(entry.name), at, entry.radius, entry.edge});
    }
    const NameIndex places(namesOf(setup.places));
    for (const PlanEntry& entry : setup.scenario->plans) {
        Plan plan{trimmed(entry.name), {},          entry.pace,  entry.always, entry.escape,
                  entry.dismount,      entry.mount, entry.search};
        for (const std::string& stop : entry.route) {
            plan.route.push_back(requireKeyword("place", stop, places, KeyPath("plan")[setup.plans.size()] / "route"));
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
}

Profile makeProfile(const Setup& setup, RuleData& data, const FigureEntry& entry, SideId side, int index) {
    const Catalogue& catalogue = setup.catalogue;
    Profile profile{.id = entry.id,
                    .name = trimmed(entry.name),
                    .killedBy = entry.killedBy,
                    .colour = trimmed(entry.colour),
                    .note = entry.note,
                    .entrySide = side,
                    .entry = index};
    profile.figureClass = entry.class_.empty() ? catalogue.usualClass
                                               : catalogue.classNamed(entry.class_, scenarioKey(profile) / "class");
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

void nameAndArm(Setup& setup, Scenario& scenario, const RuleData& data, const Settled& settled) {
    const std::vector<std::string> kinds = data.children("weapon");
    std::vector<Naming> names;
    for (Profile& profile : setup.figures) {
        if (names.size() < settled.figures.size()) {
            const SettledFigure& figure = settled.figures[names.size()];
            names.push_back({figure.id, figure.label});
            requireCarriable(figure.weapons.size());
            for (const SettledWeapon& weapon : figure.weapons)
                profile.weapons.push_back({weapon.name, requireKeyword("weapon", weapon.kind, kinds)});
        } else if (profile.stranger != nullptr) {
            FigureEntry entry = *profile.stranger;
            arm(profile, entry, setup.catalogue);
        } else {
            FigureEntry& entry = scenario.sides[profile.entrySide].figures[profile.entry];
            if (!names.empty()) checkFigure(entry, setup.tableSize, scenarioKey(profile));
            arm(profile, entry, setup.catalogue);
        }
    }
    nameFigures(setup.figures, names);
}

/// Wounds that are each short of an area's last box may still kill together.
void checkStartingWounds(const Setup& setup, const Settled& settled) {
    State start = setup.start;
    for (FigureState& figure : start.figures) figure.wounds = {};
    for (auto id = static_cast<FigureId>(settled.figures.size()); id < start.count(); ++id) {
        start[id].wounds = setup.start[id].wounds;
        const Fault fault = start[id].boxes() > 0 ? setup.rules->violation(start) : Fault();
        if (fault) throw InputError(*fault, scenarioKey(setup[id]) / "wounds");
    }
}

void keepPlaces(State& start, const Settled& settled) {
    for (FigureId id = 0; id < std::min<int>(start.count(), std::ssize(settled.figures)); ++id) {
        const SettledFigure& figure = settled.figures[id];
        if (!figure.at) continue;
        start[id].at = *figure.at;
        start[id].facing = figure.facing;
        start[id].aloft = figure.aloft;
    }
    if (!settled.figures.empty()) start.horses = settled.horses;
}

void addSides(Setup& setup, RuleData& data) {
    const std::vector<SideEntry>& sides = setup.scenario->sides;
    for (SideId side = 0; side < std::ssize(sides); ++side) {
        const SideEntry& entry = sides[side];
        if (entry.wits != Wits::Book && !setup.ruleSet->usesLoneStar) {
            throw InputError(
                {"no-wits", "%1 has its own behaviour tables, so a side’s wits must be “book”.", setup.ruleSet->name},
                KeyPath("side")[side] / "wits");
        }
        if (!entry.zone.empty())
            requireKeyword("place", entry.zone, namesOf(setup.places), KeyPath("side")[side] / "zone");
        // A special rule may hand any side to the player.
        const bool traces = entry.wits != Wits::Book || setup.scenario->surprises.fog;
        setup.sides.push_back(
            {trimmed(entry.name), trimmed(entry.colour), entry.control, entry.wits, entry.morale, traces});
        setup.traces = setup.traces || traces;
        for (int index = 0; index < std::ssize(entry.figures); ++index) {
            setup.figures.push_back(makeProfile(setup, data, entry.figures[index], side, index));
        }
    }
    std::ranges::stable_sort(
        setup.figures, {}, [&](const Profile& figure) { return sides[figure.entrySide].figures[figure.entry].joined; });
}

/// A game that is under way keeps the strangers that it began with, in their places, since ids must not change.
void addStrangers(Setup& setup, RuleData& data, const Settled& settled) {
    if (!setup.scenario->surprises.events) return;
    std::vector<Profile>& figures = setup.figures;
    const auto add = [&](const FigureEntry& entry, std::size_t id) {
        const auto place = figures.begin() + static_cast<int>(std::min(id, figures.size()));
        figures.insert(place, makeProfile(setup, data, entry, 0, 0))->stranger = &entry;
    };
    const std::vector<const FigureEntry*> strangers = special::strangersOf(*setup.ruleSet);
    for (std::size_t id = 0; id < settled.figures.size(); ++id) {
        const SettledFigure& figure = settled.figures[id];
        const auto entry = std::ranges::find(strangers, figure.label, &FigureEntry::name);
        if (figure.stranger && entry != strangers.end()) add(**entry, id);
    }
    for (const FigureEntry* entry : strangers) {
        const bool hasRoom = settled.figures.empty() && figures.size() < maxFigures;
        if (hasRoom && findKeyword(entry->name, namesOf(figures)) == none) add(*entry, figures.size());
    }
    if (figures.size() > maxFigures)
        throw InputError({"too-many-figures", "A game holds at most %1 figures.", maxFigures});
}

}  // namespace

Settled settledIn(const Setup& setup) {
    Settled settled{.horses = setup.start.horses};
    for (FigureId id = 0; id < setup.start.count(); ++id) {
        const FigureState& start = setup.start[id];
        settled.figures.push_back(
            {setup[id].id, setup[id].label, {}, start.at, start.facing, start.aloft, setup[id].stranger != nullptr});
        for (const Weapon& weapon : setup[id].weapons) {
            settled.figures.back().weapons.push_back({weapon.name, setup.catalogue.weapons[weapon.kind].id});
        }
    }
    return settled;
}

const RuleSet& ruleSetNamed(std::string_view id) {
    std::vector<std::string> ids;
    for (const RuleSet* ruleSet : ruleSets()) ids.push_back(ruleSet->id);
    return *ruleSets()[requireKeyword("rule set", id, ids, KeyPath("rules"))];
}

SetupPtr makeSetup(Scenario scenario, RuleData data) {
    checkScenario(scenario);
    return resumeSetup(std::move(scenario), std::move(data), {});
}

SetupPtr resumeSetup(Scenario scenario, RuleData data, const Settled& settled) {
    checkBounds(scenario);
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
    addStrangers(*setup, data, settled);
    nameAndArm(*setup, *kept, data, settled);
    const auto terrain = std::make_shared<const Terrain>(setup->tableSize, kept->terrain);
    // With no terrain, deploy() searches for no places.
    if (settled.figures.size() < setup->figures.size() || !settled.figures.back().at) setup->terrain = terrain;
    setup->start = deploy(*setup);
    setup->terrain = terrain;
    setup->rules = setup->ruleSet->prepare(*setup, data);
    const std::shared_ptr<NerveTables> nerveTables = nerve::readTables(*setup, data);
    setup->nerve = nerveTables;
    checkStartingWounds(*setup, settled);
    setup->markers = markers::readRules(data);
    setup->data = std::make_shared<const RuleData>(std::move(data));
    setup->script = compileScript(*setup);
    if (nerveTables && setup->script) nerveTables->secret = setup->script->secretFigures;
    keepPlaces(setup->start, settled);
    markers::layAtSetup(*setup);
    setup->start.settingOut = opensWithSettingOut(*setup);
    return setup;
}

}  // namespace lonestar
