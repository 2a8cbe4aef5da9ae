#include "core/storage/setup_record.h"

#include "core/model/json_codec.h"
#include "core/rules/make_setup.h"
#include "core/rules/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

/// The stored cells come first, since their order numbers the wound areas and the like.
RuleData storedTables(const codec::Json& cells, const RuleSet& ruleSet) {
    RuleData data;
    for (const codec::Json& cell : cells) {
        data.add({cell.at(0).get<std::string>(), codec::decode<RuleValue>(cell.at(1)), cell.at(2).get<bool>(),
                  cell.at(3).get<bool>()});
    }
    for (const RuleCell& cell : shippedTables(ruleSet).cells()) {
        if (data.find(cell.path) == nullptr) data.add(cell);
    }
    return data;
}

}  // namespace

codec::Json setupRecord(const Setup& setup) {
    codec::Json record{{"scenario", codec::encode(*setup.scenario)}};
    for (const RuleCell& cell : setup.data->cells()) {
        record["tables"].push_back({cell.path, codec::encode(cell.value), cell.ours, cell.overridden});
    }
    return record;
}

SetupPtr setupFromRecord(const codec::Json& record, std::string pictureBytes) {
    auto scenario = codec::decode<Scenario>(record.at("scenario"));
    if (scenario.table.picture) scenario.table.picture->data = std::move(pictureBytes);
    RuleData tables = storedTables(record.at("tables"), ruleSetNamed(scenario.rules));
    return makeSetup(std::move(scenario), std::move(tables));
}

}  // namespace lonestar
