#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace lonestar {

/// A text file from `resources` or `scenarios`, compiled into the program.
struct EmbeddedFile {
    std::string_view path;  ///< From the project's root.
    std::string_view text;
};

const std::vector<EmbeddedFile>& embeddedFiles();

/// The file must exist.
inline std::string_view embeddedText(std::string_view path) {
    return std::ranges::find(embeddedFiles(), path, &EmbeddedFile::path)->text;
}

}  // namespace lonestar
