#pragma once

#include <string>

namespace lonestar::cli {

/// What `list` prints.
std::string listScenarios(bool json);
/// What `check` prints. Throws an InputError.
std::string checkScenario(const std::string& idOrPath, bool json);

}  // namespace lonestar::cli
