#include <CLI/CLI.hpp>
#include <filesystem>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/window_launch.h"
#include "app/platform/process.h"
#include "app/words/errors.h"
#include "core/storage/scenario_file.h"

namespace {

constexpr int failure = 1;
constexpr int wrongUsage = 2;

/// A bare word that names no file and no scenario would only open a window with an error in it.
void refuseMistypedCommand(const std::string& word, std::vector<std::string> known) {
    if (word.empty() || word.find_first_of("./\\") != std::string::npos || std::filesystem::exists(word)) return;
    const std::vector<std::string> ids = lonestar::shippedScenarioIds();
    if (lonestar::findKeyword(word, ids) != lonestar::none) return;
    known.insert(known.end(), ids.begin(), ids.end());
    throw CLI::ValidationError(lonestar::unknownKeyword("command or scenario", word, known).text());
}

}  // namespace

int main(int argc, char** argv) {
    lonestar::prepareProcess();
    CLI::App program(
        "Lone Star Companion runs the other side of a solo miniatures game.\n"
        "Without a command it opens the window.",
        "lonestar");
    program.set_version_flag("--version", "Lone Star Companion " LONESTAR_VERSION);
    program.require_subcommand(0, 1);
    std::string file;
    CLI::Option* fileOption = program.add_option("file", file, "A shipped scenario, a scenario file or a saved game");
    lonestar::cli::addCommands(program);
    std::vector<std::string> commands;
    for (CLI::App* command : program.get_subcommands({})) {
        command->excludes(fileOption);
        commands.push_back(command->get_name());
    }

    try {
        program.parse(argc, argv);
        if (program.get_subcommands().empty()) {
            refuseMistypedCommand(file, commands);
            return lonestar::cli::runWindow(argv[0], file);
        }
        if (!std::cout.flush()) throw std::runtime_error("The output cannot be written.");
        return 0;
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        std::cerr << "lonestar: " << error.what() << " (see lonestar --help)\n";
        return wrongUsage;
    } catch (const std::exception& error) {
        std::cerr << "lonestar: " << lonestar::worded(error).toStdString() << '\n';
        return failure;
    }
}
