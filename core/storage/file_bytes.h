#pragma once

#include <filesystem>
#include <string>

namespace lonestar {

/// A whole file. Throws an InputError that names it if it cannot be read or is longer than `mostBytes`.
std::string readFileBytes(const std::filesystem::path& file, std::size_t mostBytes);

}  // namespace lonestar
