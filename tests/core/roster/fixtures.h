#pragma once

#include "core/roster/lineup.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/rule_tables.h"

namespace lonestar::test {

inline Catalogue catalogueOf(const std::string& rules = "bullets-and-boots") {
    RuleData tables = shippedTables(ruleSetNamed(rules));
    return readCatalogue(tables);
}

/// A marshal against three Bandits, who can be told apart by their notes.
inline Scenario threeBandits() {
    return {
        .title = "Test",
        .sides = {
            {.name = "Law", .control = Control::Human, .figures = {{.name = "Marshal", .weapons = {"Rifle"}}}},
            {.name = "Gang",
             .figures = {
                 {.name = "Bandit", .note = "a"}, {.name = "Bandit", .note = "b"}, {.name = "Bandit", .note = "c"}}}}};
}

inline std::vector<std::string> labelsIn(const Scenario& scenario) {
    std::vector<std::string> labels;
    const SetupPtr setup = setupFor(scenario);
    for (const Profile& figure : setup->figures) labels.push_back(figure.label);
    return labels;
}

}  // namespace lonestar::test
