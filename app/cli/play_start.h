#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/kinds.h"
#include "core/model/setup.h"

namespace lonestar::cli {

/// The scenario with each `NAME` or `NAME=off` applied to its options and its rule set's switches.
SetupPtr withOptions(const SetupPtr& setup, const std::vector<std::string>& choices);

struct PlayArguments {
    std::string subject;
    std::string save;
    std::optional<std::uint64_t> seed;
    std::optional<OwnDice> dice;
    bool map = false;
    std::vector<std::string> options;
    bool json = false;
};

/// Plays on standard input and output.
void play(const PlayArguments& arguments);

}  // namespace lonestar::cli
