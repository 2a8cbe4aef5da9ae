#include "core/roster/lineup.h"

#include <algorithm>
#include <memory>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/setup.h"
#include "core/rules/deployment.h"
#include "core/rules/figure_names.h"

namespace lonestar {
namespace {

/// Just enough of a Setup for deploy(), with no figures yet. It borrows the scenario.
Setup skeletonOf(const Scenario& scenario) {
    Setup setup{.tableSize = scenario.table.size};
    setup.scenario = std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario);
    for (const SideEntry& side : scenario.sides) setup.sides.push_back({.name = side.name});
    for (const PlanEntry& plan : scenario.plans) setup.plans.push_back({.name = plan.name});
    return setup;
}

}  // namespace

Berths berthsOf(const Scenario& scenario, SideId side) {
    Berths berths;
    for (int index = 0; index < std::ssize(scenario.sides[side].figures); ++index) berths.push_back({side, index});
    return berths;
}

Berths berthsOf(const Scenario& scenario) {
    Berths berths;
    for (SideId side = 0; side < std::ssize(scenario.sides); ++side) {
        std::ranges::copy(berthsOf(scenario, side), std::back_inserter(berths));
    }
    std::ranges::stable_sort(berths, {}, [&](Berth berth) { return figureAt(scenario, berth).joined; });
    return berths;
}

Control controlOf(const Scenario& scenario, Berth berth) {
    return figureAt(scenario, berth).control.value_or(scenario.sides[berth.side].control);
}

Lineup lineupOf(const Scenario& scenario) {
    const Berths berths = berthsOf(scenario);
    std::vector<std::string> names;
    for (const Berth berth : berths) names.push_back(trimmed(figureAt(scenario, berth).name));
    const std::vector<std::string> labels = distinctLabels(names);

    Lineup lineup{.enemies = std::vector<SideSet>(scenario.sides.size())};
    for (const SideEntry& side : scenario.sides) lineup.billings.emplace_back(side.figures.size());
    for (std::size_t id = 0; id < berths.size(); ++id)
        lineup.billings[berths[id].side][berths[id].index].label = labels[id];
    if (berths.size() > maxFigures || scenario.sides.size() > maxFigures) return lineup;
    try {
        Setup setup = skeletonOf(scenario);
        lineup.enemies = deploy(setup).enemies;
        for (const Berth berth : berths) setup.figures.push_back({.entrySide = berth.side, .entry = berth.index});
        const State start = deploy(setup);
        for (FigureId id = 0; id < start.count(); ++id) {
            lineup.billings[berths[id].side][berths[id].index].card = start[id].card;
        }
    } catch (const InputError&) {
        // makeSetup() reports the same fault.
    }
    return lineup;
}

RuleData tablesWith(const RuleData& tables, const HouseRules& house) {
    try {
        RuleData data = tables;
        data.apply(house);
        readCatalogue(data);
        return data;
    } catch (const InputError&) {
        return tables;
    }
}

int findClass(const Catalogue& catalogue, const FigureEntry& figure) {
    return figure.class_.empty() ? catalogue.usualClass : findItem(catalogue.classes, figure.class_);
}

}  // namespace lonestar
