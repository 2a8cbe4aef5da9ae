#include "core/roster/cast.h"

#include <algorithm>
#include <memory>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/setup.h"
#include "core/rules/deployment.h"
#include "core/rules/figure_names.h"

namespace lonestar {
namespace {

template <class Lookup>
int indexOrNone(Lookup lookup) {
    try {
        return lookup();
    } catch (const InputError&) {
        return none;
    }
}

/// Just enough of a Setup for deploy(), with no figures yet. It borrows the scenario.
Setup skeletonOf(const Scenario& scenario) {
    Setup setup{.tableSize = scenario.table.size};
    setup.scenario = std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario);
    for (const SideEntry& side : scenario.sides) setup.sides.push_back({.name = side.name});
    for (const PlanEntry& plan : scenario.plans) setup.plans.push_back({.name = plan.name});
    return setup;
}

}  // namespace

Seats seatsOf(const Scenario& scenario, SideId side) {
    Seats seats;
    for (int index = 0; index < std::ssize(scenario.sides[side].figures); ++index) seats.push_back({side, index});
    return seats;
}

Seats seatsOf(const Scenario& scenario) {
    Seats seats;
    for (SideId side = 0; side < std::ssize(scenario.sides); ++side) {
        std::ranges::copy(seatsOf(scenario, side), std::back_inserter(seats));
    }
    std::ranges::stable_sort(seats, {}, [&](Seat seat) { return figureAt(scenario, seat).joined; });
    return seats;
}

Control controlOf(const Scenario& scenario, Seat seat) {
    return figureAt(scenario, seat).control.value_or(scenario.sides[seat.side].control);
}

Cast castOf(const Scenario& scenario) {
    const Seats seats = seatsOf(scenario);
    std::vector<std::string> names;
    for (const Seat seat : seats) names.push_back(trimmed(figureAt(scenario, seat).name));
    const std::vector<std::string> labels = distinctLabels(names);

    Cast cast{.enemies = std::vector<SideSet>(scenario.sides.size())};
    for (const SideEntry& side : scenario.sides) cast.billings.emplace_back(side.figures.size());
    for (std::size_t id = 0; id < seats.size(); ++id) cast.billings[seats[id].side][seats[id].index].label = labels[id];
    if (seats.size() > maxFigures || scenario.sides.size() > maxFigures) return cast;
    try {
        Setup setup = skeletonOf(scenario);
        cast.enemies = deploy(setup).enemies;
        for (const Seat seat : seats) setup.figures.push_back({.entrySide = seat.side, .entry = seat.index});
        const State start = deploy(setup);
        for (FigureId id = 0; id < start.count(); ++id) {
            cast.billings[seats[id].side][seats[id].index].card = start[id].card;
        }
    } catch (const InputError&) {
        // makeSetup() reports the same fault.
    }
    return cast;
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
    return figure.class_.empty() ? catalogue.usualClass
                                 : indexOrNone([&] { return catalogue.classNamed(figure.class_); });
}

int findWeapon(const Catalogue& catalogue, const std::string& name) {
    return indexOrNone([&] { return catalogue.weaponNamed(name); });
}

int findTrait(const Catalogue& catalogue, const std::string& name) {
    return indexOrNone([&] { return catalogue.traitNamed(name); });
}

int findStat(const Catalogue& catalogue, const std::string& name) {
    return indexOrNone([&] { return catalogue.statNamed(name); });
}

}  // namespace lonestar
