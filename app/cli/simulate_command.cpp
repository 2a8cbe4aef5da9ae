#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <limits>

#include "app/cli/simulation_output.h"

namespace lonestar::cli::simulate_command {
namespace {

/// CLI11 would read 010 as octal and let -1 wrap round.
template <class Number>
void addWholeNumber(CLI::App& command, const std::string& name, Number& value, Number least, Number most,
                    const std::string& help) {
    const auto set = [name, &value, least, most](const std::string& text) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most) return;
        throw CLI::ValidationError(
            name, "Give a whole number from " + std::to_string(least) + " to " + std::to_string(most) + ".");
    };
    command.add_option_function<std::string>(name, set, help)->type_name("N");
}

}  // namespace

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
