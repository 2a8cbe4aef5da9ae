#include <CLI/CLI.hpp>
#include <limits>

#include "app/cli/number_option.h"
#include "app/cli/play_start.h"
#include "core/model/keyword.h"

namespace lonestar::cli::play_command {

void add(CLI::App& program) {
    const auto arguments = std::make_shared<PlayArguments>();
    CLI::App* command = program.add_subcommand("play", "Play in the terminal, one answer a line");
    command->add_option("game", arguments->subject, "A shipped scenario, a scenario file or a saved game")->required();
    command->add_option("--save", arguments->save, "Save every answer in this new file")->type_name("FILE");
    addWholeNumber<std::uint64_t>(*command, "--seed", arguments->seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                  "The same seed gives the same dice");
    const auto setDice = [arguments](const std::string& text) {
        const int index = findKeyword(text, keywordsOf<OwnDice>());
        if (index == none) throw CLI::ValidationError("--dice", "Give none, side or all.");
        arguments->dice = static_cast<OwnDice>(index);
    };
    command->add_option_function<std::string>("--dice", setDice, "The dice that you roll by hand")
        ->type_name("none|side|all");
    command->add_flag("--map", arguments->map, "Let the program measure on the scenario's map");
    command->add_option("--option", arguments->options, "Turn on an option or house rule that `check` lists")
        ->type_name("NAME[=off]")
        ->allow_extra_args(false);
    command->add_flag("--json", arguments->json, "Print one line of JSON for each line read");
    command->callback([arguments] { play(*arguments); });
}

}  // namespace lonestar::cli::play_command
