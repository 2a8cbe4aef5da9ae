#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/history.h"

// A record of a save's `steps`, in lines of JSON: a snapshot of the state, then each step with what it changed.
namespace lonestar {

inline constexpr int stepsInBlock = 32;

/// Broken UTF-8 is replaced, not refused.
std::string jsonLine(const nlohmann::json& value);
/// The line for a step whose states are whole. `before` is the state that the lines above it lead to.
std::string stepLine(nlohmann::json step, const nlohmann::json& before);

/// The block that holds step `first`. The lines for the steps before that are taken from `earlier`.
std::string blockOf(const History& history, int first, std::string_view earlier);
/// Throws as codec::decode does.
std::vector<Step> stepsIn(std::string_view block);

}  // namespace lonestar
