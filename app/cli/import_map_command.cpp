#include <CLI/CLI.hpp>
#include <QFileInfo>
#include <iostream>

#include "app/cli/offscreen.h"
#include "app/drawing/map/map_import.h"
#include "app/files/whole_file.h"
#include "core/model/input_error.h"
#include "core/model/numerals.h"
#include "core/storage/save_file.h"

namespace lonestar::cli::import_map_command {
namespace {

struct ImportArguments {
    std::string map;
    double inchesPerSquare = 1;
    std::string output;
    bool replace = false;
};

void importTo(const ImportArguments& arguments) {
    const Offscreen offscreen;
    const QFileInfo map(QString::fromStdString(arguments.map));
    const QFileInfo output(QString::fromStdString(arguments.output));
    if (map.exists() && output == map)
        throw InputError(arguments.output, {"output-is-map", "The output would replace the map itself."});
    if (isSaveFile(arguments.output))
        throw InputError(arguments.output,
                         {"output-is-save", "This names a saved game. Give a new name that ends in .toml."});
    if (output.exists() && !arguments.replace) {
        throw InputError(arguments.output,
                         {"output-exists",
                          "This file exists already. Give a new name, or add --replace to lose all that is in it."});
    }
    Scenario scenario{.title = map.completeBaseName().toStdString()};
    const QString report = importMap(scenario, map.filePath(), arguments.inchesPerSquare);
    if (std::optional<Backdrop>& picture = scenario.table.picture) {
        const QString suffix = QFileInfo(QString::fromStdString(picture->file)).suffix();
        picture->file = withSuffix(output.completeBaseName(), suffix).toStdString();
    }
    saveScenarioFile(output.filePath(), scenario);
    std::cout << "Wrote " << arguments.output << ": a table of " << scenario.table.size.x << " by "
              << scenario.table.size.y << " inches with " << scenario.terrain.size()
              << " terrain pieces. Add sides to play on it.\n"
              << report.toStdString() << '\n';
}

}  // namespace

void add(CLI::App& program) {
    const auto arguments = std::make_shared<ImportArguments>();
    CLI::App* command = program.add_subcommand("import-map", "Turn a Universal VTT map into a scenario's table");
    command->add_option("map", arguments->map, "A .dd2vtt, .uvtt or .df2vtt file")->required();
    command->add_option("--inches-per-square", arguments->inchesPerSquare, "The width of one grid square on the table")
        ->transform([](const std::string& text) { return plainNumerals(text); })
        ->check(CLI::Range(0.01, maxTableInches).description(""))
        ->capture_default_str();
    command->add_option("-o,--output", arguments->output, "The TOML file to write; the picture goes beside it")
        ->required();
    command->add_flag("--replace", arguments->replace, "Write over the file if it exists");
    command->callback([arguments] { importTo(*arguments); });
}

}  // namespace lonestar::cli::import_map_command
