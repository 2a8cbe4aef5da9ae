#include <CLI/CLI.hpp>
#include <cstdint>
#include <iostream>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/game_text.h"
#include "app/cli/options.h"
#include "app/cli/play_session.h"
#include "app/drawing/map/setup_warnings.h"
#include "app/files/document.h"
#include "app/platform/process.h"
#include "core/grammar/correction_text.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/kinds.h"
#include "core/model/setup.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/view/secrets.h"

namespace lonestar::cli::play_command {
namespace {

struct PlayArguments {
    std::string subject;
    std::string save;
    std::optional<std::uint64_t> seed;
    std::optional<OwnDice> dice;
    bool map = false;
    std::vector<std::string> options;
    bool json = false;
};

/// The scenario with each `NAME` or `NAME=off` applied to its options and its rule set's switches.
SetupPtr withOptions(const SetupPtr& setup, const std::vector<std::string>& choices) {
    if (choices.empty()) return setup;
    Scenario scenario = *setup->scenario;
    const std::vector<CatalogueItem>& switches = setup->catalogue.switches;
    std::vector<std::string> names;
    names.reserve(scenario.options.size() + switches.size());
    for (const OptionEntry& option : scenario.options) names.push_back(option.name);
    for (const CatalogueItem& item : switches) names.push_back(item.id);
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.rfind('=');
        Phrase value(equals == std::string::npos ? "" : choice.substr(equals + 1));
        const std::size_t index = requireKeyword("option", choice.substr(0, equals), names);
        if (index < scenario.options.size()) {
            scenario.options[index].on = readYesOrNo(value);
        } else {
            scenario.house[switchPath(names[index])] = readYesOrNo(value);
        }
    }
    return setupFor(std::move(scenario));
}

Game startedGame(const PlayArguments& arguments) {
    const SetupPtr setup = withOptions(loadScenario(arguments.subject), arguments.options);
    for (const QString& warning : warningsOf(*knownAtStart(setup)))
        std::cerr << "lonestar: " << forTerminal(warning) << '\n';
    return {setup, arguments.seed.value_or(Document::randomSeed()), arguments.dice.value_or(OwnDice::None),
            arguments.map};
}

Game continuedGame(const PlayArguments& arguments, std::unique_ptr<SaveFile>& file) {
    if (arguments.save.empty()) file = SaveFile::open(arguments.subject);
    Game game = file ? file->load() : readSavedGame(arguments.subject);
    if (!arguments.options.empty() || arguments.seed.value_or(game.bookmark().seed) != game.bookmark().seed) {
        throw InputError(arguments.subject, {"save-keeps-seed", "A saved game keeps its own seed and options."});
    }
    if (arguments.dice) perform(SetDice{*arguments.dice}, game);
    if (arguments.map) perform(SetMap{}, game);
    return game;
}

void play(const PlayArguments& arguments) {
    std::unique_ptr<SaveFile> file;
    Game game = isSaveFile(arguments.subject) ? continuedGame(arguments, file) : startedGame(arguments);
    if (!arguments.save.empty()) file = SaveFile::create(arguments.save, game);
    const auto forPeople = isTerminal(stdin) ? PlaySession::Style::Terminal : PlaySession::Style::Transcript;
    endInputOnSignal();
    PlaySession(std::move(game), std::move(file), arguments.json ? PlaySession::Style::Json : forPeople, std::cout)
        .run(std::cin);
    std::cout.flush();
    yieldToSignal();
}

}  // namespace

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
