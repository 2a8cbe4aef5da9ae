#include "core/storage/vtt_import.h"

#include <algorithm>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <nlohmann/json.hpp>

#include "core/model/ids.h"
#include "core/storage/file_bytes.h"
#include "core/storage/file_kind.h"
#include "core/storage/vtt_walls.h"
#include "core/terrain/stretch.h"

namespace lonestar {
namespace {

/// "png", "jpg" or "webp" by the first bytes; empty for anything else.
std::string vttPictureSuffix(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "png";
    if (bytes.starts_with("\xFF\xD8\xFF")) return "jpg";
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") return "webp";
    return {};
}

/// A value in the file, which knows its own name for messages.
struct VttField {
    const nlohmann::json& value;
    std::string path;

    [[noreturn]] void refuse(const char* code, const char* english) const { throw InputError({code, english, path}); }
    bool has(const char* key) const { return value.contains(key) && !value[key].is_null(); }

    VttField operator[](const char* key) const {
        const std::string inner = path.empty() ? key : path + "." + key;
        if (!has(key)) throw InputError({"vtt-missing-field", "the field \"%1\" is missing.", inner});
        return {value[key], inner};
    }

    template <class Visit>
    void forEach(Visit visit) const {
        if (!value.is_array()) refuse("vtt-list", "\"%1\" should be a list.");
        for (std::size_t i = 0; i < value.size(); ++i) visit(VttField{value[i], path + "[" + std::to_string(i) + "]"});
    }

    double number() const {
        constexpr double largest = 1e9;
        if (!value.is_number()) refuse("vtt-number", "\"%1\" should be a number.");
        if (std::abs(value.get<double>()) > largest) refuse("vtt-large-value", "\"%1\" is too large a number.");
        return value.get<double>();
    }

    Point point() const {
        const double x = (*this)["x"].number();
        return {x, (*this)["y"].number()};
    }
};

class VttReader {
public:
    VttReader(const nlohmann::json& json, double inchesPerSquare) : root_{json, {}}, scale_(inchesPerSquare) {}

    /// `pictureText` is the "image" string, quotes and all, if that was lifted out of the JSON.
    ImportedMap read(std::string_view pictureText) {
        readSize();
        readWalls();
        if (root_.has("objects_line_of_sight")) {
            root_["objects_line_of_sight"].forEach([&](const VttField& object) { readObject(object); });
        }
        if (root_.has("portals")) readPortals(root_["portals"]);
        if (root_.has("image")) readPicture(root_["image"], pictureText);
        return std::move(map_);
    }

private:
    static constexpr double wallTolerance = 0.005;
    static constexpr double objectTolerance = 0.06;  ///< Outlines of objects are traced pixel by pixel.
    /// In squares. Dungeondraft's windows are about 0.78 wide, and its doors 1 or more.
    static constexpr double narrowestDoor = 0.9;

    void readSize() {
        const VttField resolution = root_["resolution"];
        const Point squares = resolution["map_size"].point();
        if (squares.x <= 0 || squares.y <= 0)
            resolution["map_size"].refuse("vtt-size", "\"%1\" should be more than 0 each way.");
        origin_ = resolution["map_origin"].point();
        map_.size = {std::round(squares.x * scale_ * 1000) / 1000, std::round(squares.y * scale_ * 1000) / 1000};
        if (std::max(map_.size.x, map_.size.y) <= maxTableInches) return;
        const double fitting = std::floor(maxTableInches / std::max(squares.x, squares.y) * 100) / 100;
        throw InputError({"vtt-large-table",
                          "at %1 inches a square the table would be %2 by %3 inches, and the limit is %4 a side. "
                          "Choose %5 inches a square or less.",
                          scale_, map_.size.x, map_.size.y, maxTableInches, fitting});
    }

    Path lineIn(const VttField& points) const {
        Path line;
        points.forEach([&](const VttField& point) { line.push_back((point.point() - origin_) * scale_); });
        line.erase(std::unique(line.begin(), line.end()), line.end());
        return line;
    }

    void add(TerrainKind kind, const Path& line, double tolerance) {
        if (line.size() < 2) return;
        for (Path& part : clippedToTable(line, map_.size, tolerance)) {
            map_.pieces.push_back({.kind = kind, .outline = std::move(part)});
        }
        if (map_.pieces.size() > maxTerrainPieces) {
            throw InputError(
                {"vtt-many-pieces",
                 "the map has more than %1 walls, doors and objects, which is the limit. Export a smaller part of it.",
                 maxTerrainPieces});
        }
    }

    void readWalls() {
        if (!root_.has("line_of_sight")) return;
        std::vector<Path> walls;
        root_["line_of_sight"].forEach([&](const VttField& wall) {
            if (Path line = lineIn(wall); line.size() > 1) walls.push_back(std::move(line));
        });
        for (const Path& wall : joinedEndToEnd(std::move(walls))) add(TerrainKind::HighWall, wall, wallTolerance);
    }

    void readObject(const VttField& object) {
        Path outline = lineIn(object);
        if (outline.size() > 2 && outline.front() != outline.back()) outline.push_back(outline.front());
        add(TerrainKind::HighWall, outline, objectTolerance);
    }

    /// Only its width tells a door from a window: `closed` means no more than that it blocks light.
    void readPortals(const VttField& portals) {
        std::vector<Path> doors;
        std::vector<Path> windows;
        portals.forEach([&](const VttField& portal) {
            Path line = lineIn(portal["bounds"]);
            const bool door = line.size() > 1 && distance(line.front(), line.back()) >= narrowestDoor * scale_;
            (door ? doors : windows).push_back(std::move(line));
        });
        // Doors come first, since a frame that is drawn over a door must not block it.
        const std::size_t first = map_.pieces.size();
        for (const Path& door : doors) addOpening(TerrainKind::Door, door, first, map_.doors);
        for (const Path& window : windows) addOpening(TerrainKind::Window, window, first, map_.windows);
    }

    void addOpening(TerrainKind kind, const Path& line, std::size_t firstOpening, OpeningCount& count) {
        const auto covers = [&](const TerrainPiece& other) {
            const auto onIt = [&](Point at) {
                return distance(at, nearestOnSegment(other.outline.front(), other.outline.back(), at)) <= 0.15 * scale_;
            };
            return kind == other.kind ? onIt(line.front()) && onIt(line.back())
                                      : onIt((line.front() + line.back()) * 0.5);
        };
        const std::size_t before = map_.pieces.size();
        if (line.size() > 1 && std::ranges::none_of(std::span(map_.pieces).subspan(firstOpening), covers)) {
            add(kind, line, wallTolerance);
        }
        ++(map_.pieces.size() > before ? count.made : count.dropped);
    }

    void readPicture(const VttField& image, std::string_view quoted) {
        namespace iterators = boost::archive::iterators;
        using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
        if (!image.value.is_string() || quoted.empty())
            image.refuse("vtt-picture", "\"%1\" should be a picture in base64.");
        std::string_view text = quoted.substr(1, quoted.size() - 2);
        std::string plain;
        if (text.find('\\') != std::string_view::npos || text.find(' ') != std::string_view::npos) {
            nlohmann::json unescaped = nlohmann::json::parse(quoted, nullptr, false);
            if (!unescaped.is_string()) image.refuse("vtt-base64", "\"%1\" is not valid base64.");
            plain = std::move(unescaped.get_ref<std::string&>());
            std::erase_if(plain, [](char letter) { return letter == '\n' || letter == '\r' || letter == ' '; });
            text = plain;
        }
        if (text.starts_with("data:")) text.remove_prefix(text.find(',') + 1);
        text = text.substr(0, text.find_last_not_of('=') + 1);
        if (text.empty()) return;
        map_.picture.resize(text.size() * 3 / 4);
        try {
            std::copy_n(Decoder(text.data()), map_.picture.size(), map_.picture.begin());
        } catch (const iterators::dataflow_exception&) {
            image.refuse("vtt-base64", "\"%1\" is not valid base64.");
        }
        map_.pictureSuffix = vttPictureSuffix(map_.picture);
        if (map_.pictureSuffix.empty()) image.refuse("vtt-picture-kind", "\"%1\" is not a PNG, WebP or JPEG picture.");
    }

    VttField root_;
    double scale_;
    Point origin_;
    ImportedMap map_;
};

/// The "image" string with its quotes, or nothing. It is nearly all of the file, and the JSON parser would copy it
/// twice before a fault elsewhere could be reported.
std::string_view pictureTextIn(std::string_view content) {
    constexpr std::string_view key = R"("image")";
    for (std::size_t at = 0; (at = content.find(key, at)) != std::string_view::npos;) {
        at += key.size();
        const std::size_t open = content.find_first_not_of(": \t\r\n", at);
        if (open == std::string_view::npos || content[open] != '"') continue;
        const std::size_t close = content.find('"', open + 1);
        return close == std::string_view::npos ? std::string_view() : content.substr(open, close + 1 - open);
    }
    return {};
}

nlohmann::json parseVtt(std::string_view content) {
    // Parsed, a point takes twenty times its bytes in the file.
    constexpr std::ptrdiff_t mostValues = 2'000'000;
    if (std::ranges::count(content, ',') + std::ranges::count(content, '[') + std::ranges::count(content, '{') >
        mostValues) {
        throw InputError({"vtt-detail", "the map has too much detail to import. Export a smaller part of it."});
    }
    try {
        return nlohmann::json::parse(content);
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > content.size())
            throw InputError({"vtt-cut-short", "the file is empty or has been cut short."});
        const auto line = 1 + std::ranges::count(content.substr(0, error.byte - 1), '\n');
        throw InputError({"vtt-not-json", "this is not a Universal VTT map: line %1 is not valid JSON.", line});
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError({"vtt-large-number", "the file holds a number that is too large."});
    }
}

}  // namespace

ImportedMap readVtt(std::string_view content, const std::string& name, double inchesPerSquare) {
    if (!vttPictureSuffix(content).empty()) {
        throw PlainPictureError(
            name,
            {"vtt-plain-picture", "this is a plain picture, not a Universal VTT map. It can be used as a background."});
    }
    try {
        if (const auto mistake = mistakenFile(content, WantedFile::Map)) throw InputError(*mistake);
        if (!std::isfinite(inchesPerSquare) || inchesPerSquare <= 0) {
            throw InputError({"vtt-scale", "the inches a square must be a number above 0."});
        }
        const std::string_view picture = pictureTextIn(content);
        if (picture.empty()) return VttReader(parseVtt(content), inchesPerSquare).read({});
        const std::string rest = std::string(content.data(), picture.data())
                                     .append(R"("")")
                                     .append(picture.data() + picture.size(), content.data() + content.size());
        return VttReader(parseVtt(rest), inchesPerSquare).read(picture);
    } catch (const InputError& error) {
        throw InputError(name, error.sentence());
    }
}

ImportedMap importVtt(const std::filesystem::path& file, double inchesPerSquare) {
    return readVtt(readFileBytes(file, maxMapFileBytes), file.string(), inchesPerSquare);
}

}  // namespace lonestar
