#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

#include "core/model/input_error.h"
#include "core/model/scenario.h"

namespace lonestar {

/// A scenario file's parsed text, which knows the line of each key.
class ScenarioSource {
public:
    ScenarioSource(std::string_view text, std::string name);

    Scenario scenario() const;
    /// The error with the file's name and the line of its key, or of the nearest thing that holds that key.
    InputError located(const InputError& error) const;

private:
    void refuseEndlessKeys(std::string_view text) const;

    std::string name_;
    toml::table root_;
};

}  // namespace lonestar
