#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/scenario_listing.h"

namespace lonestar::cli::list_command {

void add(CLI::App& program) {
    CLI::App* command = program.add_subcommand("list", "List the shipped scenarios");
    const CLI::Option* json = command->add_flag("--json")->description("Print JSON");
    command->callback([json] { std::cout << listScenarios(json->count() > 0); });
}

}  // namespace lonestar::cli::list_command
