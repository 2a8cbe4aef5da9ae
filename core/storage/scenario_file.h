#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/scenario.h"
#include "core/model/setup.h"

// Scenario files. Each fault is an InputError that reads "FILE:LINE: what is wrong".
namespace lonestar {

inline constexpr int scenarioFormat = 1;
inline constexpr std::size_t maxScenarioBytes = std::size_t{4} << 20;
inline constexpr std::size_t maxPictureBytes = std::size_t{200} << 20;

/// Checks the keys, their types and the fixed keywords; setupFor() checks the rest. `name` is the file's, for
/// messages and as the title where there is none.
Scenario readScenario(std::string_view text, const std::string& name);
/// As readScenario, with the backdrop picture: one that is absent keeps its name and has no bytes.
/// An editor can open what loadScenario would refuse.
Scenario readScenarioFile(const std::filesystem::path& file);
/// A shipped id or a file, checked and ready to play.
SetupPtr loadScenario(const std::string& idOrPath);

/// A tidy file that reads back equal. It leaves out the backdrop's bytes.
std::string writeScenario(const Scenario& scenario);

struct ShippedScenario {
    std::string id;
    Scenario scenario;
};

/// In the order of their ids.
const std::vector<ShippedScenario>& shippedScenarios();
std::vector<std::string> shippedScenarioIds();

}  // namespace lonestar
