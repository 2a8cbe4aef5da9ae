#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <string>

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

}  // namespace lonestar::cli
