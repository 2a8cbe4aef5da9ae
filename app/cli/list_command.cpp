#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/game_json.h"
#include "app/cli/game_text.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/scenario_file.h"

namespace lonestar::cli::list_command {

namespace {

std::string listScenarios(bool json) {
    nlohmann::ordered_json entries = nlohmann::ordered_json::array();
    std::vector<QStringList> rows;
    for (const auto& [id, scenario] : shippedScenarios()) {
        entries.push_back({{"id", id}, {"title", scenario.title}, {"rules", scenario.rules}});
        rows.push_back({QString::fromStdString(id), QString::fromStdString(scenario.title),
                        QString::fromStdString(ruleSetNamed(scenario.rules).name)});
    }
    return json ? jsonLine(entries) : forTerminal(GameText::columns(rows));
}

}  // namespace

void add(CLI::App& program) {
    CLI::App* command = program.add_subcommand("list", "List the shipped scenarios");
    const CLI::Option* json = command->add_flag("--json")->description("Print JSON");
    command->callback([json] { std::cout << listScenarios(json->count() > 0); });
}

}  // namespace lonestar::cli::list_command
