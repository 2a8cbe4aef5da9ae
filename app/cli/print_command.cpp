#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/offscreen.h"
#include "app/cli/options.h"
#include "app/drawing/pages/print_job.h"
#include "app/files/whole_file.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/view/player_view.h"

namespace lonestar::cli::print_command {
namespace {

struct Arguments {
    std::string subject;
    std::string output;
    std::string paper;
    std::vector<std::string> parts;
    bool blank = false;
    bool fresh = false;
};

void print(const Arguments& arguments) {
    const Offscreen application;
    SetupPtr setup;
    std::optional<State> state;
    if (isSaveFile(arguments.subject)) {
        const Game game = readSavedGame(arguments.subject);
        const PlayerView view(game);
        setup = view.sharedSetup();
        state = view.state();
    } else {
        setup = loadScenario(arguments.subject);
    }
    PrintOptions options;
    options.paper = paperNamed(arguments.paper);
    options.filling = arguments.blank ? Filling::Blank : arguments.fresh ? Filling::Fresh : Filling::Current;
    for (const std::string& part : arguments.parts) {
        options.parts.insert(static_cast<PrintPart>(requireKeyword("part", part, keywordsOf<PrintPart>())));
    }
    if (options.parts.empty()) options.parts = partsFor(*setup);
    const Booklet booklet = makeBooklet(setup, state, options);
    if (booklet.pages.empty())
        throw InputError(arguments.subject, {"no-such-pages", "its rules have no such pages to print."});
    const QString path = withSuffix(QString::fromStdString(arguments.output), "pdf");
    writeWholeFile(path, pdfOf(booklet));
    std::cout << "Wrote " << path.toStdString() << '\n';
}

}  // namespace

void add(CLI::App& program) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* command =
        program.add_subcommand("print", "Print sheets, cards and everything else for the table to a PDF");
    command->add_option("subject", arguments->subject, "A shipped scenario, a scenario file or a saved game")
        ->required();
    addOutputOptions(*command, arguments->output, "The PDF to write", arguments->paper);
    command->add_option("--only", arguments->parts, "Only these parts, separated by commas")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember(keywordsOf<PrintPart>(), CLI::ignore_case));
    CLI::Option* blank = command->add_flag("--blank", arguments->blank, "Sheets and cards to fill in by hand");
    command->add_flag("--fresh", arguments->fresh, "A saved game's figures as they began")->excludes(blank);
    command->callback([arguments] { print(*arguments); });
}

}  // namespace lonestar::cli::print_command
