#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "app/cli/game_json.h"
#include "app/cli/game_text.h"
#include "app/drawing/map/setup_warnings.h"
#include "core/model/input_error.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "core/view/secrets.h"

namespace lonestar::cli::check_command {
namespace {

std::string checkScenario(const std::string& idOrPath, bool json) {
    if (isSaveFile(idOrPath))
        throw InputError(idOrPath, {"save-for-scenario", "This is a saved game, not a scenario."});
    const SetupPtr setup = knownAtStart(loadScenario(idOrPath));
    nlohmann::ordered_json options = nlohmann::ordered_json::object();
    std::vector<QStringList> rows;
    const auto addOption = [&](const std::string& name, bool on, const std::string& text) {
        options[name] = on;
        rows.push_back({QString::fromStdString(name), on ? GameText::tr("on") : GameText::tr("off"),
                        QString::fromStdString(text).simplified()});
    };
    for (const OptionEntry& option : setup->scenario->options) addOption(option.name, option.on, option.text);
    for (const CatalogueItem& item : setup->catalogue.switches) {
        addOption(item.id, setup->data->flag(switchPath(item.id)), item.name);
    }
    const QStringList warnings = warningsOf(*setup);
    if (json) {
        nlohmann::ordered_json texts = nlohmann::ordered_json::array();
        for (const QString& warning : warnings) texts.push_back(warning.toStdString());
        return jsonLine({{"title", setup->title},
                         {"rules", setup->ruleSet->id},
                         {"figures", figuresJson(*setup, setup->start)},
                         {"options", std::move(options)},
                         {"warnings", std::move(texts)}});
    }
    const QString verdict = warnings.isEmpty() ? GameText::tr("%1 (%2) is ready to play.\n\n")
                                               : GameText::tr("%1 (%2) can be played, but needs a look.\n\n");
    QString text = verdict.arg(QString::fromStdString(setup->title), QString::fromStdString(setup->ruleSet->name));
    for (const QString& warning : warnings) text += GameText::tr("Warning: %1\n\n").arg(warning);
    text += GameText::roster(*setup, setup->start);
    if (!rows.empty()) text += GameText::tr("\nOptions:\n") + GameText::columns(rows, "    ");
    return forTerminal(text);
}

}  // namespace

void add(CLI::App& program) {
    const auto scenario = std::make_shared<std::string>();
    CLI::App* command = program.add_subcommand("check", "Check a scenario, and show its figures and options");
    command->add_option("scenario", *scenario, "A shipped scenario or a scenario file")->required();
    const CLI::Option* json = command->add_flag("--json")->description("Print JSON");
    command->callback([scenario, json] { std::cout << checkScenario(*scenario, json->count() > 0); });
}

}  // namespace lonestar::cli::check_command
