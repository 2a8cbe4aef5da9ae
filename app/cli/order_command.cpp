#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/look_ups.h"

namespace lonestar::cli::order_command {

void add(CLI::App& program) {
    const auto query = std::make_shared<OrderQuery>();
    CLI::App* command = program.add_subcommand("order", "Look up an opponent's order in Lone Star's ACC table");
    command->add_option("--class", query->figureClass, "townsmen, cowboys, lawmen, outlaws, heroes or indians")
        ->required();
    command->add_option("--distance", query->distance, "Inches to the nearest enemy")->required();
    command->add_option("--die", query->die, "The d6 for attitude")->required()->check(CLI::Range(1, 6));
    command->add_option("--scenario", query->scenario, "Use this scenario's house rules");
    command->add_flag("--json", query->json, "Print JSON");
    command->callback([query] {
        // CLI::Range lets "nan" through.
        if (!std::isfinite(query->distance) || query->distance < 0) {
            throw CLI::ValidationError("--distance", "must be 0 or more inches");
        }
        std::cout << lookUpOrder(*query);
    });
}

}  // namespace lonestar::cli::order_command
