#pragma once

#include <string_view>
#include <vector>

namespace lonestar {

/// A file from `resources/rules`, `resources/settings` or `scenarios`, compiled into the program.
struct EmbeddedFile {
    std::string_view path;  ///< From the project's root.
    std::string_view text;
};

const std::vector<EmbeddedFile>& embeddedFiles();

}  // namespace lonestar
