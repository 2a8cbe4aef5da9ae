#pragma once

#include <QString>
#include <filesystem>

#include "core/storage/save_file.h"

namespace lonestar {

/// What the window and the terminal say when SaveFile::write() did not find its file at `before`.
QString describeRescue(Found found, const std::filesystem::path& before, const std::filesystem::path& now);

}  // namespace lonestar
