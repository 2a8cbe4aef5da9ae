#include "core/storage/file_kind.h"

#include <algorithm>
#include <fstream>

namespace lonestar {
namespace {

constexpr std::size_t bytesSniffed = 512;

struct KnownFile {
    std::string_view what;
    std::optional<WantedFile> servesAs;
    std::optional<Sentence> advice;
    bool needsConverting = false;
};

std::optional<KnownFile> knownFile(std::string_view bytes) {
    bytes = bytes.substr(0, bytesSniffed);
    const auto has = [&](std::size_t at, std::initializer_list<std::string_view> marks) {
        return at <= bytes.size() &&
               std::ranges::any_of(marks, [&](std::string_view mark) { return bytes.substr(at).starts_with(mark); });
    };
    const auto holds = [&](std::string_view text) { return bytes.find(text) != std::string_view::npos; };
    const Sentence pictureAdvice{"use-picture", "A picture goes under the map, or on a figure, in the setup."};
    if (has(0, {"SQLite format 3"}))
        return {{"a saved game", {}, Sentence{"use-save", "To play on, open it from the start page."}}};
    if (has(4, {"ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"})) {
        return {{"a HEIC photo", WantedFile::Picture, pictureAdvice, true}};
    }
    if (has(4, {"ftypavi"})) return {{"an AVIF picture", WantedFile::Picture, pictureAdvice, true}};
    if (has(0, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}) || (has(0, {"RIFF"}) && has(8, {"WEBP"}))) {
        return {{"a picture", WantedFile::Picture, pictureAdvice}};
    }
    if (has(0, {"%PDF-"})) return {{"a PDF document", {}, {}}};
    if (has(0, {"PK\x03\x04"}))
        return {{"a ZIP archive or an office document", {}, Sentence{"use-archive", "Unpack an archive first."}}};
    if (has(0, {"{"}) && holds("\"resolution\"")) {
        return {{"a Universal VTT map", WantedFile::Map,
                 Sentence{"use-map", "Import it on the setup's Map tab, or with import-map."}}};
    }
    if (has(0, {"format = ", "format="}) || holds("[[side]]")) {
        return {{"a scenario", WantedFile::Scenario, Sentence{"use-scenario", "Open it from the start page."}}};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Sentence> mistakenFile(std::string_view bytes, WantedFile wanted) {
    const std::optional<KnownFile> file = knownFile(bytes);
    if (!file) return std::nullopt;
    if (file->servesAs != wanted) {
        const std::string_view name = wanted == WantedFile::Scenario
                                          ? "a scenario"
                                          : (wanted == WantedFile::Picture ? "a picture" : "a Universal VTT map");
        const Sentence mistake{"mistaken-file", "This is %1, not %2.", Sentence::term(file->what),
                               Sentence::term(name)};
        return file->advice ? mistake + *file->advice : mistake;
    }
    if (!file->needsConverting) return std::nullopt;
    return Sentence{"unreadable-picture",
                    "This is %1, which the program cannot read. Export it as JPEG or PNG first. An iPhone takes JPEG "
                    "photos with Settings, Camera, Formats, Most Compatible.",
                    Sentence::term(file->what)};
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
