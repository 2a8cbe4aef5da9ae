#pragma once

namespace CLI {
class App;
}

namespace lonestar::cli {

/// Each NAME_command.cpp defines `void lonestar::cli::NAME_command::add(CLI::App&)`, which adds a subcommand whose
/// callback does the work and throws an InputError on failure. The build makes this function from the files.
void addCommands(CLI::App& program);

}  // namespace lonestar::cli
