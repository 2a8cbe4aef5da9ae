#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lonestar::test {

/// An empty folder that is deleted with the object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

std::string contentsOf(const std::filesystem::path& file);

}  // namespace lonestar::test
