#include "core/storage/toml_outline.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace lonestar {
namespace {

using OutlineKind = TomlOutline::Kind;
constexpr std::size_t tomlLineWidth = 100;

enum class Lines { One, AsWritten };

std::string tomlQuoted(std::string_view text, Lines lines = Lines::One) {
    const bool multiLine = lines == Lines::AsWritten && text.find('\n') != std::string_view::npos;
    const std::string quotes = multiLine ? R"(""")" : "\"";
    std::string quoted = quotes + (multiLine ? "\n" : "");
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        const bool loneQuote = multiLine && index + 1 < text.size() && text[index + 1] != '"';
        if (letter == '\\' || (letter == '"' && !loneQuote)) {
            quoted += {'\\', letter};
        } else if (letter == '\n') {
            quoted += multiLine ? "\n" : "\\n";
        } else if (static_cast<unsigned char>(letter) < 0x20 || letter == 0x7F) {
            constexpr std::string_view digits = "0123456789ABCDEF";
            quoted += {'\\', 'u', '0', '0', digits[letter / 16], digits[letter % 16]};
        } else {
            quoted += letter;
        }
    }
    return quoted + quotes;
}

std::string tomlKey(std::string_view key) {
    const std::size_t dot = key.find('.');
    const std::string_view part = key.substr(0, dot);
    const bool bare = !part.empty() && std::ranges::all_of(part, [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_' || letter == '-');
    });
    return (bare ? std::string(part) : tomlQuoted(part)) +
           (dot == std::string_view::npos ? "" : "." + tomlKey(key.substr(dot + 1)));
}

std::string onOneLine(const TomlOutline& value) {
    if (value.kind == OutlineKind::Scalar) return value.text;
    if (value.kind == OutlineKind::Text) return tomlQuoted(value.text);
    const bool table = value.kind == OutlineKind::Table;
    std::string items;
    for (const TomlOutline& child : value.children) {
        items += (items.empty() ? "" : ", ") + (table ? tomlKey(child.key) + " = " : "") + onOneLine(child);
    }
    if (!table) return "[" + items + "]";
    return items.empty() ? "{}" : "{ " + items + " }";
}

bool fitsOnALine(const TomlOutline& value) { return value.key.size() + 3 + onOneLine(value).size() <= tomlLineWidth; }

bool holdsTables(const TomlOutline& value) {
    return value.kind == OutlineKind::List && !value.children.empty() &&
           value.children.front().kind == OutlineKind::Table;
}

bool needsHeading(const TomlOutline& value) {
    if (value.kind == OutlineKind::Table) return value.section || !fitsOnALine(value);
    return holdsTables(value) && (value.section || !std::ranges::all_of(value.children, fitsOnALine));
}

std::string afterEquals(const TomlOutline& value) {
    if (value.kind == OutlineKind::Text) return tomlQuoted(value.text, Lines::AsWritten);
    if (value.kind != OutlineKind::List || fitsOnALine(value)) return onOneLine(value);
    std::string lines = "[";
    std::size_t column = tomlLineWidth;
    for (const TomlOutline& child : value.children) {
        const std::string item = " " + onOneLine(child) + ",";
        if (holdsTables(value) || column + item.size() > tomlLineWidth) {
            lines += "\n ";
            column = 1;
        }
        lines += item;
        column += item.size();
    }
    return lines + "\n]";
}

void layOutTable(const TomlOutline& table, const std::string& prefix, std::string& file) {
    for (const TomlOutline& child : table.children) {
        if (!needsHeading(child)) file += tomlKey(child.key) + " = " + afterEquals(child) + "\n";
    }
    for (const TomlOutline& child : table.children) {
        if (!needsHeading(child)) continue;
        const std::string path = prefix + tomlKey(child.key);
        if (child.kind == OutlineKind::Table) {
            file += "\n[" + path + "]\n";
            layOutTable(child, path + ".", file);
            continue;
        }
        for (const TomlOutline& item : child.children) {
            file += "\n[[" + path + "]]\n";
            layOutTable(item, path + ".", file);
        }
    }
}

}  // namespace

TomlOutline TomlOutline::number(double value) {
    std::array<char, 32> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general);
    return {.text = std::string(digits.data(), end.ptr)};
}

std::string layOutToml(const TomlOutline& root) {
    std::string file;
    layOutTable(root, "", file);
    return file;
}

}  // namespace lonestar
