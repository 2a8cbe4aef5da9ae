#include <CLI/CLI.hpp>
#include <charconv>

#include "app/cli/play_start.h"
#include "core/model/keyword.h"

namespace lonestar::cli::play_command {

void add(CLI::App& program) {
    const auto arguments = std::make_shared<PlayArguments>();
    CLI::App* command = program.add_subcommand("play", "Play in the terminal, one answer a line");
    command->add_option("game", arguments->subject, "A shipped scenario, a scenario file or a saved game")->required();
    command->add_option("--save", arguments->save, "Save every answer in this new file")->type_name("FILE");
    // CLI11 would read 010 as octal and let -1 wrap round.
    const auto setSeed = [arguments](const std::string& text) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), arguments->seed.emplace());
        if (error == std::errc() && end == text.data() + text.size()) return;
        throw CLI::ValidationError("--seed", "Give a whole number, 0 or more.");
    };
    command->add_option_function<std::string>("--seed", setSeed, "The same seed gives the same dice")->type_name("N");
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
