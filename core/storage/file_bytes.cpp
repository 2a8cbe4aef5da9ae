#include "core/storage/file_bytes.h"

#include <array>
#include <cerrno>
#include <fstream>

#include "core/model/input_error.h"

namespace lonestar {

std::string readFileBytes(const std::filesystem::path& file, std::size_t mostBytes) {
    const auto tooLong = [&] {
        return InputError(file.string(),
                          {"large-file", "This file is too large. It may be at most %1 MB.", mostBytes >> 20});
    };
    std::error_code sizeUnknown;
    const std::uintmax_t size = std::filesystem::file_size(file, sizeUnknown);
    if (size > mostBytes && !sizeUnknown) throw tooLong();

    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    if (!sizeUnknown) bytes.reserve(size);
    std::array<char, 1 << 16> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > mostBytes) throw tooLong();
    }
    if (!stream.eof()) {
        throw InputError(file.string(),
                         {"unreadable-file", "This file cannot be read. %1.", std::generic_category().message(errno)});
    }
    return bytes;
}

}  // namespace lonestar
