#include "core/rules/nerve/tables.h"

#include <algorithm>
#include <tuple>

#include "core/model/rule_data.h"
#include "core/model/scenario.h"
#include "core/rules/common/placement.h"
#include "core/rules/common/rule_set.h"

namespace lonestar::nerve {
namespace {

void findLeaders(NerveTables& tables, const Setup& setup) {
    // Barsoom's big man.
    const int leading = findItem(setup.catalogue.traits, "leader");
    for (const FigureId id : setup.start.ids()) {
        if (setup[id].stranger != nullptr) continue;
        tables.marked[id] = entryOf(setup, id).leader || (leading != none && setup[id].traits[leading]);
        tables.claimants.push_back(id);
    }
    std::ranges::stable_sort(tables.claimants, {}, [&](FigureId id) {
        const FigureEntry& entry = entryOf(setup, id);
        return std::tuple(entry.joined, entry.waiting || entry.held, tables.needs[setup[id].figureClass]);
    });
}

}  // namespace

std::shared_ptr<NerveTables> readTables(const Setup& setup, RuleData& data) {
    if (!setup.ruleSet->usesLoneStar) return nullptr;
    NerveTables tables{.trouble = data.integer("nerve.trouble", -5, 0), .reach = data.number("nerve.reach", 1, 100)};
    if (data.find("cost.call") != nullptr) tables.callCost = data.integer("cost.call", 1, 12);
    for (const CatalogueItem& each : setup.catalogue.classes)
        tables.needs.push_back(data.integer("class." + each.id + ".nerve", 1, 6));
    if (std::ranges::none_of(setup.sides, &Side::morale)) return nullptr;
    findLeaders(tables, setup);
    return std::make_shared<NerveTables>(std::move(tables));
}

}  // namespace lonestar::nerve
