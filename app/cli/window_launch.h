#pragma once

#include <string>

namespace lonestar::cli {

/// Opens the window, on the scenario or save if one is named, and gives the exit code once it is closed.
/// Throws an InputError where there is no display.
int runWindow(char* programName, const std::string& scenarioOrSave);

}  // namespace lonestar::cli
