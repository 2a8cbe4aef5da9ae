#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include "core/model/sentence.h"

// For a file that was chosen in place of another kind.
namespace lonestar {

enum class WantedFile { Scenario, Picture, Map };

/// What the file that begins with these bytes is, and what to do instead. Nothing if it may be what
/// is wanted. Ask about a picture only once it has proved unreadable, since some systems can read HEIC.
std::optional<Sentence> mistakenFile(std::string_view bytes, WantedFile wanted);

/// As much as mistakenFile() needs. Empty unless it is a plain file that can be read.
std::string firstBytesOf(const std::filesystem::path& file);

}  // namespace lonestar
