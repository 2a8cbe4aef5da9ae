#include "tests/support/core/scratch_folder.h"

#include <fstream>
#include <random>
#include <sstream>

namespace lonestar::test {

ScratchFolder::ScratchFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() / ("lonestar-" + std::to_string(std::random_device{}()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

}  // namespace lonestar::test
