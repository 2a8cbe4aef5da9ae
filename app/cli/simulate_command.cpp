#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>

#include "app/cli/number_option.h"
#include "app/cli/simulation_output.h"

namespace lonestar::cli::simulate_command {

void add(CLI::App& program) {
    const auto order = std::make_shared<SimulationOrder>();
    SimulationRequest& request = order->request;
    CLI::App* command = program.add_subcommand("simulate", "Play a scenario many times, and show how it tends to go");
    command->add_option("scenario", order->scenario, "A shipped scenario or a scenario file")->required();
    addWholeNumber<std::int64_t>(*command, "--games", request.games, 1, 1'000'000'000,
                                 "How many games to play; by default 10000");
    addWholeNumber<std::uint64_t>(*command, "--seed", request.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                  "The same seed gives the same results; by default 1");
    addWholeNumber(*command, "--threads", request.threads, 1, 1024, "By default, one for each core");
    addWholeNumber(*command, "--rounds", request.roundLimit, 1, 100'000,
                   "A game with no result after so many rounds is unfinished; by default 200");
    command->add_flag("--json", order->json, "Print JSON");
    command->callback([order] { std::cout << runSimulation(*order); });
}

}  // namespace lonestar::cli::simulate_command
