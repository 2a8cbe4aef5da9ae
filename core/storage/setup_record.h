#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/model/setup.h"

namespace lonestar {

/// One version of a game's setup as a save stores it, without the backdrop's bytes.
nlohmann::json setupRecord(const Setup& setup);
/// Its figures keep the labels and weapons that they were played with, and their places in `start`, the game's first
/// state. Throws an InputError, or a JSON exception for a record of the wrong shape.
SetupPtr setupFromRecord(const nlohmann::json& record, std::string pictureBytes, State start);

}  // namespace lonestar
