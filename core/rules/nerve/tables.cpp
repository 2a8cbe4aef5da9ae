#include "core/rules/nerve/tables.h"

#include <algorithm>
#include <tuple>

#include "core/model/rule_data.h"
#include "core/model/scenario.h"

namespace lonestar::nerve {
namespace {

void findLeaders(NerveTables& tables, const Setup& setup) {
    // Barsoom's big man.
    const int leading = findItem(setup.catalogue.traits, "leader");
    const auto entry = [&](FigureId id) -> const FigureEntry& {
        return setup.scenario->sides[setup[id].entrySide].figures[setup[id].entry];
    };
    for (const FigureId id : setup.start.ids()) {
        tables.marked[id] = entry(id).leader || (leading != none && setup[id].traits[leading]);
        tables.claimants.push_back(id);
    }
    std::ranges::stable_sort(tables.claimants, {}, [&](FigureId id) {
        return std::tuple(entry(id).joined, entry(id).waiting || entry(id).held, tables.needs[setup[id].figureClass]);
    });
}

}  // namespace

bool isPlayedWith(const RuleData& data) { return data.find("nerve.reach") != nullptr; }

std::shared_ptr<const NerveTables> readTables(const Setup& setup, RuleData& data) {
    if (!isPlayedWith(data)) return nullptr;
    NerveTables tables{.trouble = data.integer("nerve.trouble", -5, 0), .reach = data.number("nerve.reach", 1, 100)};
    if (data.find("cost.call") != nullptr) tables.callCost = data.integer("cost.call", 1, 12);
    for (const CatalogueItem& each : setup.catalogue.classes)
        tables.needs.push_back(data.integer("class." + each.id + ".nerve", 1, 6));
    if (std::ranges::none_of(setup.sides, &Side::morale)) return nullptr;
    findLeaders(tables, setup);
    return std::make_shared<const NerveTables>(std::move(tables));
}

}  // namespace lonestar::nerve
