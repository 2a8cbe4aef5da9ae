#include "core/storage/setup_record.h"

#include "core/model/json_codec.h"
#include "core/roster/lineup.h"
#include "core/rules/make_setup.h"
#include "core/storage/first_weapon_reading.h"
#include "core/storage/rule_tables.h"

namespace lonestar {
namespace {

RuleData storedTables(const codec::Json& cells) {
    RuleData data;
    for (const codec::Json& cell : cells) {
        data.add({cell.at(0).get<std::string>(), codec::decode<RuleValue>(cell.at(1)), cell.at(2).get<bool>(),
                  cell.at(3).get<bool>()});
    }
    return data;
}

/// After the stored ones, whose order numbers the wound areas and the like.
void addNewerCells(RuleData& data, const RuleSet& ruleSet) {
    for (const RuleCell& cell : shippedTables(ruleSet).cells()) {
        if (data.find(cell.path) == nullptr) data.add(cell);
    }
}

codec::Json castRecord(const Setup& setup) {
    codec::Json cast = codec::Json::array();
    for (const Profile& figure : setup.figures) {
        codec::Json weapons = codec::Json::array();
        for (const Weapon& weapon : figure.weapons) {
            weapons.push_back({{"name", weapon.name}, {"kind", setup.catalogue.weapons[weapon.kind].id}});
        }
        cast.push_back({{"id", figure.id}, {"label", figure.label}, {"weapons", std::move(weapons)}});
    }
    return cast;
}

Settled storedCast(const codec::Json& cast, const RuleData& tables) {
    const std::vector<std::string> kinds = tables.children("weapon");
    Settled settled;
    for (const codec::Json& figure : cast) {
        settled.names.push_back({figure.at("id").get<std::string>(), figure.at("label").get<std::string>()});
        std::vector<Weapon>& weapons = settled.weapons.emplace_back();
        for (const codec::Json& weapon : figure.at("weapons")) {
            weapons.push_back({weapon.at("name").get<std::string>(),
                               requireKeyword("weapon", weapon.at("kind").get<std::string>(), kinds)});
        }
    }
    return settled;
}

/// For a record with no cast. Its labels were given to the whole roster at once, as a new game's are.
Settled castAsFirstRead(const Scenario& scenario, RuleData tables) {
    const Catalogue catalogue = readCatalogue(tables);
    Settled settled;
    for (const Berth berth : berthsOf(scenario)) {
        std::vector<Weapon>& weapons = settled.weapons.emplace_back();
        for (const std::string& name : figureAt(scenario, berth).weapons) {
            weapons.push_back(weaponAsFirstRead(name, catalogue));
        }
    }
    return settled;
}

}  // namespace

codec::Json setupRecord(const Setup& setup) {
    codec::Json record{{"scenario", codec::encode(*setup.scenario)}, {"cast", castRecord(setup)}};
    for (const RuleCell& cell : setup.data->cells()) {
        record["tables"].push_back({cell.path, codec::encode(cell.value), cell.ours, cell.overridden});
    }
    return record;
}

SetupPtr setupFromRecord(const codec::Json& record, std::string pictureBytes, State start) {
    auto scenario = codec::decode<Scenario>(record.at("scenario"));
    if (scenario.table.picture) scenario.table.picture->data = std::move(pictureBytes);
    RuleData tables = storedTables(record.at("tables"));
    Settled settled =
        record.contains("cast") ? storedCast(record.at("cast"), tables) : castAsFirstRead(scenario, tables);
    settled.start = std::move(start);
    addNewerCells(tables, ruleSetNamed(scenario.rules));
    return makeSetup(std::move(scenario), std::move(tables), settled);
}

}  // namespace lonestar
