#pragma once

#include <QString>
#include <filesystem>

namespace lonestar::test {

inline QString pathText(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.generic_u16string());
}

}  // namespace lonestar::test
