#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <string>

#include "app/drawing/pages/booklet.h"

// The options that several commands share.
namespace lonestar::cli {

/// CLI11 would read 010 as octal and let -1 wrap round. `value` is a Number, or an optional one.
template <class Number, class Value>
CLI::Option* addWholeNumber(CLI::App& command, const std::string& name, Value& value, Number least, Number most,
                            const std::string& help) {
    const auto set = [name, &value, least, most](const std::string& text) {
        Number number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
            throw CLI::ValidationError(
                name, "Give a whole number from " + std::to_string(least) + " to " + std::to_string(most) + ".");
        }
        value = number;
    };
    return command.add_option_function<std::string>(name, set, help)->type_name("N");
}

/// For `print` and `report`.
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
