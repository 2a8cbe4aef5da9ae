#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/bullets_and_boots/look_ups.h"

namespace lonestar::cli::odds_command {

void add(CLI::App& program) {
    const auto query = std::make_shared<ShotsQuery>();
    CLI::App* command = program.add_subcommand("odds", "Give the exact chances of shots at an unhurt target");
    command->add_option("--modifier", query->modifier, "Boxes added to each shot")->check(CLI::Range(-100, 100));
    command->add_option("--shots", query->shots, "How many shots")->check(CLI::Range(0, 1000));
    command->add_option("--scenario", query->scenario, "Use this scenario's house rules");
    command->add_flag("--json", query->json, "Print JSON");
    command->callback([query] { std::cout << lookUpOdds(*query); });
}

}  // namespace lonestar::cli::odds_command
