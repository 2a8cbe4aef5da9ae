#include "core/storage/file_kind.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

namespace lonestar {
namespace {

constexpr std::size_t bytesSniffed = 512;

struct KnownFile {
    std::string_view what;
    std::optional<WantedFile> servesAs;
    std::string_view advice;
    bool needsConverting = false;
};

std::optional<KnownFile> knownFile(std::string_view bytes) {
    bytes = bytes.substr(0, bytesSniffed);
    const auto has = [&](std::size_t at, std::initializer_list<std::string_view> marks) {
        return at <= bytes.size() &&
               std::ranges::any_of(marks, [&](std::string_view mark) { return bytes.substr(at).starts_with(mark); });
    };
    const auto holds = [&](std::string_view text) { return bytes.find(text) != std::string_view::npos; };
    constexpr std::string_view pictureAdvice = "A picture goes under the map, or on a figure, in the setup.";
    if (has(0, {"SQLite format 3"})) return {{"a saved game", {}, "To play on, open it from the start page."}};
    if (has(4, {"ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"})) {
        return {{"a HEIC photo", WantedFile::Picture, pictureAdvice, true}};
    }
    if (has(4, {"ftypavi"})) return {{"an AVIF picture", WantedFile::Picture, pictureAdvice, true}};
    if (has(0, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}) || (has(0, {"RIFF"}) && has(8, {"WEBP"}))) {
        return {{"a picture", WantedFile::Picture, pictureAdvice}};
    }
    if (has(0, {"%PDF-"})) return {{"a PDF document", {}, {}}};
    if (has(0, {"PK\x03\x04"})) return {{"a ZIP archive or an office document", {}, "Unpack an archive first."}};
    if (has(0, {"{"}) && holds("\"resolution\"")) {
        return {{"a Universal VTT map", WantedFile::Map, "Import it on the setup's Map tab, or with import-map."}};
    }
    if (has(0, {"format = ", "format="}) || holds("[[side]]")) {
        return {{"a scenario", WantedFile::Scenario, "Open it from the start page."}};
    }
    return std::nullopt;
}

}  // namespace

std::string mistakenFile(std::string_view bytes, WantedFile wanted) {
    constexpr std::array wantedNames{"a scenario", "a picture", "a Universal VTT map"};
    const std::optional<KnownFile> file = knownFile(bytes);
    if (!file) return {};
    const std::string thisIs = "This is " + std::string(file->what);
    if (file->servesAs != wanted) {
        return thisIs + ", not " + wantedNames.at(static_cast<std::size_t>(wanted)) + "." +
               (file->advice.empty() ? "" : " " + std::string(file->advice));
    }
    if (!file->needsConverting) return {};
    return thisIs + ", which the program cannot read. Export it as JPEG or PNG first. An iPhone takes JPEG photos " +
           "with Settings, Camera, Formats, Most Compatible.";
}

std::string firstBytesOf(const std::filesystem::path& file) {
    // A pipe can be read only once.
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) return {};
    std::string bytes(bytesSniffed, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

}  // namespace lonestar
