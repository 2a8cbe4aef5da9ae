#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/scenario_listing.h"

namespace lonestar::cli::check_command {

void add(CLI::App& program) {
    const auto scenario = std::make_shared<std::string>();
    CLI::App* command = program.add_subcommand("check", "Check a scenario, and show its figures and options");
    command->add_option("scenario", *scenario, "A shipped scenario or a scenario file")->required();
    const CLI::Option* json = command->add_flag("--json")->description("Print JSON");
    command->callback([scenario, json] { std::cout << checkScenario(*scenario, json->count() > 0); });
}

}  // namespace lonestar::cli::check_command
