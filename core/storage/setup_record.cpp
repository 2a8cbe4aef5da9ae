#include "core/storage/setup_record.h"

#include "core/model/json_codec.h"
#include "core/model/scenario.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/make_setup.h"
#include "core/storage/rule_tables.h"

namespace lonestar {

BOOST_DESCRIBE_STRUCT(RuleCell, (), (path, value, ours, overridden))

codec::Json setupRecord(const Setup& setup) {
    return {{"scenario", codec::encode(*setup.scenario)},
            {"tables", codec::encode(setup.data->cells())},
            {"settled", codec::encode(settledIn(setup))}};
}

SetupPtr setupFromRecord(const codec::Json& record, std::string pictureBytes) {
    auto scenario = codec::decode<Scenario>(record.at("scenario"));
    if (scenario.table.picture) scenario.table.picture->data = std::move(pictureBytes);
    RuleData tables;
    for (const codec::Json& cell : record.at("tables")) tables.add(codec::decode<RuleCell>(cell));
    // Newer cells go after the stored ones, whose order numbers the wound areas and the like.
    for (const RuleCell& cell : shippedTables(ruleSetNamed(scenario.rules)).cells()) {
        if (tables.find(cell.path) == nullptr) tables.add(cell);
    }
    return resumeSetup(std::move(scenario), std::move(tables), codec::decode<Settled>(record.at("settled")));
}

}  // namespace lonestar
