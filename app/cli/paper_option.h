#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "app/drawing/pages/booklet.h"

// The options that `print` and `report` share.
namespace lonestar::cli {

inline void addOutputOptions(CLI::App& command, std::string& output, const std::string& help, std::string& paper) {
    command.add_option("-o,--output", output, help)->required()->check([](const std::string& path) {
        return path.empty() || path.ends_with('/') ? "Give the name of a file." : "";
    });
    command.add_option("--paper", paper, "The paper size; by default, that of your country")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
}

inline Paper paperNamed(const std::string& paper) {
    if (paper.empty()) return localPaper();
    return paper == "a4" ? Paper::A4 : Paper::Letter;
}

}  // namespace lonestar::cli
