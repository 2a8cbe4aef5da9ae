#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/view/player_view.h"

// What the commands print with --json: docs/commands.md.
namespace lonestar::cli {

nlohmann::ordered_json figuresJson(const Setup& setup, const State& state);
nlohmann::ordered_json ghostsJson(const Setup& setup, const State& state);
nlohmann::ordered_json markersJson(const Setup& setup, const State& state);
/// Null once the game is over.
nlohmann::ordered_json questionJson(const PlayerView& game);
/// On one line, whatever bytes the user's text held.
std::string jsonLine(const nlohmann::ordered_json& json);

}  // namespace lonestar::cli
