#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/bullets_and_boots/look_ups.h"

#include "core/grammar/phrase.h"

namespace lonestar::cli::order_command {

void add(CLI::App& program) {
    const auto query = std::make_shared<OrderQuery>();
    CLI::App* command = program.add_subcommand("order", "Look up an opponent's order in Lone Star's ACC table");
    command->add_option("--class", query->figureClass, "townsmen, cowboys, lawmen, outlaws, heroes or indians")
        ->required();
    const auto setDistance = [query](const std::string& text) {
        Phrase phrase(text);
        query->distance = phrase.takeInches().value_or(-1);
        if (query->distance < 0 || !phrase.done()) throw CLI::ValidationError("--distance", "must be 0 or more inches");
    };
    command->add_option_function<std::string>("--distance", setDistance, "Inches to the nearest enemy")
        ->type_name("INCHES")
        ->required();
    command->add_option("--die", query->die, "The d6 for attitude")->required()->check(CLI::Range(1, 6));
    command->add_option("--scenario", query->scenario, "Use this scenario's house rules");
    command->add_flag("--json", query->json, "Print JSON");
    command->callback([query] { std::cout << lookUpOrder(*query); });
}

}  // namespace lonestar::cli::order_command
