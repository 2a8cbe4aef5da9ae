#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/model/setup.h"

namespace lonestar {

/// One version of a game's setup as a save stores it, without the backdrop's bytes.
nlohmann::json setupRecord(const Setup& setup);
/// Throws as codec::decode does.
SetupPtr setupFromRecord(const nlohmann::json& record, std::string pictureBytes);

}  // namespace lonestar
