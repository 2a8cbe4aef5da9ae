#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/input_error.h"
#include "core/model/terrain_piece.h"

namespace lonestar {

inline constexpr std::uintmax_t maxMapFileBytes = std::uintmax_t{200} * 1024 * 1024;

struct OpeningCount {
    int made = 0;
    int dropped = 0;  ///< Outside the picture, without any width, or on top of another.

    bool operator==(const OpeningCount&) const = default;
};

/// A Universal VTT map (.dd2vtt, .uvtt, .df2vtt), in inches from its picture's north-west corner.
struct ImportedMap {
    Point size;
    std::vector<TerrainPiece> pieces;
    std::string picture;        ///< The bytes of a picture that covers the whole table; empty if the file has none.
    std::string pictureSuffix;  ///< "png", "jpg" or "webp".
    OpeningCount doors;
    OpeningCount windows;
};

/// The file is a picture and no map, so it can be offered as a background.
class PlainPictureError : public InputError {
public:
    using InputError::InputError;
};

/// Throws an InputError that names the file and the fault.
ImportedMap importVtt(const std::filesystem::path& file, double inchesPerSquare);

/// The same for a file's content. `name` is for messages.
ImportedMap readVtt(std::string_view content, const std::string& name, double inchesPerSquare);

}  // namespace lonestar
