#include "core/roster/kits.h"

#include <algorithm>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/weapon_names.h"
#include "core/roster/lineup.h"
#include "core/roster/names.h"
#include "core/rules/common/rule_set.h"

namespace lonestar {
namespace {

const ClassHabits* habitsOf(const CatalogueItem& figureClass) { return settingOf(figureClass).habitsOf(figureClass); }

}  // namespace

std::vector<Kit> kitsFor(const Catalogue& catalogue, int figureClass) {
    std::vector<Kit> kits;
    if (const ClassHabits* habits = habitsOf(catalogue.classes[figureClass])) kits = habits->kits;
    std::erase_if(kits, [&](const Kit& kit) {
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
    const SideEntry& entry = scenario.sides[side];
    const Setting& setting = settingOf(catalogue.classes[catalogue.usualClass]);
    const Role& role = entry.control == Control::Human
                           ? setting.player
                           : (entry.control == Control::Acc ? setting.enemy : setting.bystanders);
    const FigureEntry model = entry.figures.empty() ? FigureEntry{.class_ = role.class_} : entry.figures.back();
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
        throw InputError({"class-name-taken", "\"%1\" already means another class.", typed});
    }
    // A file may name the class by the name that is about to go.
    for (const Berth berth : berthsOf(scenario)) {
        FigureEntry& figure = figureAt(scenario, berth);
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
            .id = figure.id,
            .photo = figure.photo,
            .leader = figure.leader};
}

std::vector<std::string> switchRules(Scenario& scenario, const std::string& rules, const RuleData& tables) {
    std::vector<std::string> lost;
    const auto loseUnless = [&](bool known, const std::string& word) {
        if (!known && std::ranges::count(lost, word) == 0) lost.push_back(word);
        return !known;
    };
    scenario.rules = rules;
    for (SideEntry& side : scenario.sides) {
        if (loseUnless(side.wits == Wits::Book || ruleSetNamed(rules).usesLoneStar, keywordOf(side.wits)))
            side.wits = Wits::Book;
    }
    std::erase_if(scenario.house,
                  [&](const auto& cell) { return loseUnless(tables.accepts(cell.first, cell.second), cell.first); });
    RuleData inForce = tablesWith(tables, scenario.house);
    const Catalogue catalogue = readCatalogue(inForce);
    for (const Berth berth : berthsOf(scenario)) {
        FigureEntry& figure = figureAt(scenario, berth);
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
        const auto lacks = [&](const auto& items, const std::string& name) {
            return loseUnless(findItem(items, name) != none, name);
        };
        std::erase_if(figure.traits, [&](const std::string& name) { return lacks(catalogue.traits, name); });
        std::erase_if(figure.wounds, [&](const auto& wound) { return lacks(catalogue.areas, wound.first); });
        std::erase_if(figure.stats, [&](const auto& stat) { return lacks(catalogue.stats, stat.first); });
    }
    return lost;
}

}  // namespace lonestar
