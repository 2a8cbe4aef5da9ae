#include "core/roster/kits.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/roster/cast.h"
#include "core/roster/names.h"

namespace lonestar {
namespace {

struct ClassHabits {
    std::vector<std::vector<std::string>> kits;
    std::vector<std::string> peers;
};

const ClassHabits* habitsOf(const CatalogueItem& figureClass) {
    static const std::map<std::string, ClassHabits> habits{
        {"townsmen", {{{"Pistol"}, {"Derringer"}, {"Shotgun"}}, {"cowboys"}}},
        {"cowboys",
         {{{"Colt 45"}, {"Winchester 44", "Colt 45"}, {"Colt 44", "Knife"}, {"Shotgun", "Knife"}},
          {"townsmen", "outlaws", "lawmen"}}},
        {"lawmen",
         {{{"Colt 45"}, {"Winchester 44", "Colt 45"}, {"Shotgun", "Colt 44"}, {"Spencer carbine", "Colt 44"}},
          {"cowboys", "heroes"}}},
        {"outlaws",
         {{{"Winchester 44", "Colt 44"}, {"Colt 45", "Knife"}, {"Shotgun", "Colt 45"}, {"Colt Dragoon", "Derringer"}},
          {"cowboys", "heroes"}}},
        {"heroes", {{{"Winchester 44", "Colt 45"}, {"Colt 45", "Knife"}}, {"outlaws", "lawmen"}}},
        {"indians",
         {{{"Bow", "Tomahawk"}, {"Sharps rifle", "Knife"}, {"Springfield", "Tomahawk"}, {"Winchester 44", "Knife"}},
          {"heroes"}}},
        {"soldier", {{{"Musket"}}, {"grenadier", "light"}}},
        {"grenadier", {{{"Musket"}}, {"soldier"}}},
        {"light", {{{"Musket"}, {"Rifle"}}, {"soldier", "marksman"}}},
        {"marksman", {{{"Rifle"}, {"Musket"}}, {"light"}}},
        {"officer", {{{"Pistol", "Sword"}}, {}}},
        {"nco", {{{"Musket"}}, {}}},
        {"standard-bearer", {{{"Sword"}}, {}}},
        {"trooper", {{{"Sabre", "Pistol"}, {"Lance"}}, {}}},
        {"red-men", {{{"Pistol", "Sword"}, {"Rifle", "Sword"}, {"Sword", "Dagger"}}, {}}},
        {"green-men", {{{"Rifle", "Sword"}, {"Sword", "Dagger"}, {"Pistol", "Sword"}}, {}}},
    };
    const auto found = habits.find(figureClass.id);
    return found == habits.end() ? nullptr : &found->second;
}

bool tablesAccept(const RuleData& tables, const HouseRules& house) {
    try {
        RuleData(tables).apply(house);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::vector<std::vector<std::string>> kitsFor(const Catalogue& catalogue, int figureClass) {
    std::vector<std::vector<std::string>> kits;
    if (const ClassHabits* habits = habitsOf(catalogue.classes[figureClass])) kits = habits->kits;
    std::erase_if(kits, [&](const std::vector<std::string>& kit) {
        return std::ranges::any_of(kit, [&](const std::string& name) { return findWeapon(catalogue, name) == none; });
    });
    if (kits.empty()) kits.push_back({catalogue.weapons.front().name});
    return kits;
}

std::vector<int> peersOf(const Catalogue& catalogue, int figureClass) {
    const ClassHabits* habits = habitsOf(catalogue.classes[figureClass]);
    std::vector<int> peers;
    for (int other = 0; other < std::ssize(catalogue.classes); ++other) {
        const bool suits = habits == nullptr || std::ranges::count(habits->peers, catalogue.classes[other].id) > 0;
        if (suits && other != figureClass) peers.push_back(other);
    }
    return peers;
}

FigureEntry recruit(const Catalogue& catalogue, int figureClass, std::string name) {
    return {.name = std::move(name),
            .class_ = catalogue.classes[figureClass].id,
            .weapons = kitsFor(catalogue, figureClass).front()};
}

FigureEntry nextRecruit(const Scenario& scenario, SideId side, const Catalogue& catalogue, const std::string& name,
                        std::uint64_t seed) {
    constexpr std::array classByControl{"lawmen", "outlaws", "townsmen"};
    const SideEntry& entry = scenario.sides[side];
    const FigureEntry model = entry.figures.empty()
                                  ? FigureEntry{.class_ = classByControl.at(static_cast<int>(entry.control))}
                                  : entry.figures.back();
    const int found = findClass(catalogue, model);
    const int figureClass = found == none ? catalogue.usualClass : found;
    Hat hat(seed);
    FigureEntry figure =
        recruit(catalogue, figureClass, name.empty() ? freshName(scenario, catalogue.classes[figureClass], hat) : name);
    if (!entry.figures.empty()) figure.weapons = model.weapons;
    figure.mounted = model.mounted;
    figure.at = model.at;
    figure.plan = model.plan;
    return figure;
}

void changeClass(FigureEntry& figure, int figureClass, const Catalogue& catalogue) {
    const int before = findClass(catalogue, figure);
    if (before == figureClass) return;
    if (before != none && figure.weapons == kitsFor(catalogue, before).front()) {
        figure.weapons = kitsFor(catalogue, figureClass).front();
    }
    figure.class_ = catalogue.classes[figureClass].id;
}

void renameClass(Scenario& scenario, const Catalogue& catalogue, int figureClass, const std::string& name) {
    const std::string typed = trimmed(name);
    const std::string& id = catalogue.classes[figureClass].id;
    if (const int holder = findClass(catalogue, {.class_ = typed});
        !typed.empty() && holder != none && holder != figureClass) {
        throw InputError("\"" + typed + "\" already means another class.");
    }
    // A file may name the class by the name that is about to go.
    for (const Seat seat : seatsOf(scenario)) {
        FigureEntry& figure = figureAt(scenario, seat);
        if (!figure.class_.empty() && findClass(catalogue, figure) == figureClass) figure.class_ = id;
    }
    scenario.house.erase("class." + id + ".name");
    if (!typed.empty()) scenario.house["class." + id + ".name"] = typed;
}

FigureEntry withoutPlot(const FigureEntry& figure) {
    return {.name = figure.name,
            .class_ = figure.class_,
            .weapons = figure.weapons,
            .traits = figure.traits,
            .stats = figure.stats,
            .mounted = figure.mounted,
            .horse = figure.horse || figure.horseAt,
            .card = figure.card,
            .colour = figure.colour,
            .note = figure.note,
            .photo = figure.photo};
}

std::vector<std::string> switchRules(Scenario& scenario, const std::string& rules, const RuleData& tables) {
    std::vector<std::string> lost;
    const auto loseUnless = [&](bool known, const std::string& word) {
        if (!known && std::ranges::count(lost, word) == 0) lost.push_back(word);
        return !known;
    };
    scenario.rules = rules;
    std::erase_if(scenario.house,
                  [&](const auto& cell) { return loseUnless(tablesAccept(tables, {cell}), cell.first); });
    RuleData inForce = tablesWith(tables, scenario.house);
    const Catalogue catalogue = readCatalogue(inForce);
    for (const Seat seat : seatsOf(scenario)) {
        FigureEntry& figure = figureAt(scenario, seat);
        if (loseUnless(findClass(catalogue, figure) != none, figure.class_)) {
            figure.class_ = catalogue.classes[catalogue.usualClass].id;
        }
        const auto dropped = std::erase_if(figure.weapons, [&](const std::string& name) {
            return loseUnless(findWeapon(catalogue, name) != none, name);
        });
        const auto shoots = [&](const std::string& name) {
            return !catalogue.weapons[findWeapon(catalogue, name)].ranges.empty();
        };
        if (dropped > 0 && std::ranges::none_of(figure.weapons, shoots)) {
            figure.weapons = kitsFor(catalogue, findClass(catalogue, figure)).front();
        }
        std::erase_if(figure.traits,
                      [&](const std::string& name) { return loseUnless(findTrait(catalogue, name) != none, name); });
        std::erase_if(figure.stats, [&](const auto& stat) {
            return loseUnless(findStat(catalogue, stat.first) != none, stat.first);
        });
    }
    return lost;
}

}  // namespace lonestar
