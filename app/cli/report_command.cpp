#include <CLI/CLI.hpp>
#include <QFileInfo>
#include <iostream>

#include "app/cli/offscreen.h"
#include "app/cli/options.h"
#include "app/drawing/report/report.h"
#include "app/files/whole_file.h"
#include "core/model/input_error.h"
#include "core/storage/save_file.h"
#include "core/view/player_view.h"

namespace lonestar::cli::report_command {
namespace {

struct Arguments {
    std::string save;
    std::string output;
    std::string paper;
};

void report(const Arguments& arguments) {
    const Offscreen application;
    QString path = QString::fromStdString(arguments.output);
    if (QFileInfo(path).suffix().isEmpty()) path = withSuffix(path, "html");
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool html = suffix == "html" || suffix == "htm";
    const bool markdown = suffix == "md" || suffix == "markdown";
    if (!html && !markdown && suffix != "pdf") {
        throw InputError(arguments.output, {"report-suffix", "a report's name ends in .html, .md or .pdf."});
    }
    const Game game = readSavedGame(arguments.save);
    const Report story = makeReport(PlayerView(game));
    writeWholeFile(path, html       ? htmlOf(story)
                         : markdown ? markdownOf(story)
                                    : pdfOf(newspaperOf(story, paperNamed(arguments.paper))));
    std::cout << "Wrote " << path.toStdString() << '\n';
}

}  // namespace

void add(CLI::App& program) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App* command = program.add_subcommand("report", "Tell a saved game as a frontier newspaper");
    command->add_option("save", arguments->save, "A saved game")->required();
    addOutputOptions(*command, arguments->output, "The file to write: .html, .md or .pdf", arguments->paper);
    command->callback([arguments] { report(*arguments); });
}

}  // namespace lonestar::cli::report_command
