#include "core/storage/scenario_file.h"

#include <algorithm>

#include "core/model/embedded.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/file_bytes.h"
#include "core/storage/file_kind.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_source.h"

namespace lonestar {
namespace {

/// By id.
std::map<std::string, EmbeddedFile> shippedScenarioFiles() {
    std::map<std::string, EmbeddedFile> files;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with("scenarios/")) files[std::filesystem::path(file.path).stem().string()] = file;
    }
    return files;
}

Scenario scenarioIn(const ScenarioSource& source) {
    Scenario scenario = source.scenario();
    for (const RuleSet* ruleSet : ruleSets()) {
        if (fold(ruleSet->id) == fold(scenario.rules)) scenario.rules = ruleSet->id;
    }
    return scenario;
}

std::string pictureBeside(const std::filesystem::path& file, const std::filesystem::path& picture) {
    // A save carries the picture's bytes, so a stranger's scenario must not be able to name any file it likes.
    if (picture.has_root_path() || std::ranges::count(picture, std::filesystem::path("..")) > 0) {
        throw InputError({"picture-outside", "The picture must be in the scenario's folder, or in one below it."});
    }
    const std::filesystem::path path = file.parent_path() / picture;
    // A scenario is often sent without its picture, and plays the same.
    std::error_code unreadable;
    if (std::filesystem::status(path, unreadable).type() == std::filesystem::file_type::not_found) return {};
    return readFileBytes(path, maxPictureBytes);
}

ScenarioSource sourceOf(const std::filesystem::path& file) {
    // Before the whole is read, since a photo or a map is too large for a scenario.
    if (const auto mistake = mistakenFile(firstBytesOf(file), WantedFile::Scenario)) {
        throw InputError(file.string(), *mistake);
    }
    return {readFileBytes(file, maxScenarioBytes), file.string()};
}

Scenario scenarioWithPicture(const ScenarioSource& source, const std::filesystem::path& file) {
    Scenario scenario = scenarioIn(source);
    if (std::optional<Backdrop>& picture = scenario.table.picture) {
        try {
            if (picture->file.empty()) throw InputError({"picture-without-file", "A picture needs a file."});
            picture->data = pictureBeside(file, picture->file);
        } catch (const InputError& error) {
            throw source.located(InputError(error.message(), KeyPath("table") / "picture" / "file"));
        }
    }
    return scenario;
}

SetupPtr checkedSetup(const ScenarioSource& source, Scenario scenario) {
    try {
        return setupFor(std::move(scenario));
    } catch (const InputError& error) {
        throw source.located(error);
    }
}

}  // namespace

Scenario readScenario(std::string_view text, const std::string& name) { return scenarioIn({text, name}); }

Scenario readScenarioFile(const std::filesystem::path& file) { return scenarioWithPicture(sourceOf(file), file); }

SetupPtr loadScenario(const std::string& idOrPath) {
    std::error_code unreadable;
    const auto status = std::filesystem::status(idOrPath, unreadable);
    const bool isFile = std::filesystem::exists(status) && !std::filesystem::is_directory(status);
    if (isFile || idOrPath.find_first_of("./\\") != std::string::npos) {
        const ScenarioSource source = sourceOf(idOrPath);
        return checkedSetup(source, scenarioWithPicture(source, idOrPath));
    }
    const std::vector<std::string> ids = shippedScenarioIds();
    const EmbeddedFile file = shippedScenarioFiles().at(ids[requireKeyword("scenario or file", idOrPath, ids)]);
    const ScenarioSource source(file.text, std::string(file.path));
    return checkedSetup(source, scenarioIn(source));
}

std::vector<std::string> shippedScenarioIds() {
    std::vector<std::string> ids;
    for (const auto& [id, file] : shippedScenarioFiles()) ids.push_back(id);
    return ids;
}

const std::vector<ShippedScenario>& shippedScenarios() {
    static const std::vector<ShippedScenario> all = [] {
        std::vector<ShippedScenario> scenarios;
        for (const auto& [id, file] : shippedScenarioFiles()) {
            scenarios.push_back({id, readScenario(file.text, std::string(file.path))});
        }
        return scenarios;
    }();
    return all;
}

}  // namespace lonestar
