#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "core/model/embedded.h"
#include "core/model/file_keys.h"
#include "core/model/input_error.h"

// TOML into every described struct, however its keys are spelt. A heavy header: include it only in .cpp files.
// A value of the wrong shape throws an InputError with its line.
namespace lonestar::toml_reader {

[[noreturn]] void refuse(const toml::node& node, Sentence fault);
[[noreturn]] void refuseRepeat(const toml::node& node, const std::string& key);
double numberIn(const toml::node& node, const std::string& key);
int wholeNumberIn(const toml::node& node, const std::string& key);
std::string textIn(const toml::node& node, const std::string& key);
Point pointIn(const toml::node& node, const std::string& key);
const toml::table& tableIn(const toml::node& node, const std::string& key);
int keywordIn(std::string_view text, const toml::node& node, const std::string& what,
              std::span<const std::string> keywords);
/// The table's value for each key, or null. It refuses any other key.
std::vector<const toml::node*> valuesFor(const toml::table& table, std::span<const std::string> keys);

template <class T>
void readNode(const toml::node& node, const std::string& key, T& value);

/// `keys` may go on beyond the fields, with keys that the caller reads.
template <class T>
void readFields(const toml::table& table, T& value, const std::vector<std::string>& keys = fileKeysOf<T>()) {
    const std::vector<const toml::node*> given = valuesFor(table, keys);
    auto node = given.begin();
    forEachFileKey<T>([&](const std::string& key, auto member) {
        if (*node != nullptr) readNode(**node, key, value.*member);
        ++node;
    });
}

/// Nested tables and dotted keys alike become paths.
template <class Map>
void readPaths(const toml::table& table, const std::string& prefix, Map& map) {
    for (const auto& [key, node] : table) {
        const std::string path = prefix + std::string(key.str());
        if (node.is_table() && !codec::Described<typename Map::mapped_type>) {
            readPaths(*node.as_table(), path + ".", map);
        } else {
            if (map.contains(path)) refuseRepeat(node, path);
            readNode(node, path, map[path]);
        }
    }
}

template <class List>
void readList(const toml::node& node, const std::string& key, List& list) {
    list.clear();
    const toml::array* items = node.as_array();
    const bool onePoint = std::is_same_v<typename List::value_type, Point> && items != nullptr && !items->empty() &&
                          items->front().is_number();
    if (items == nullptr || onePoint) return readNode(node, key, list.emplace_back());
    // No list that can be played comes near this, and a list of empty tables would grow a thousandfold in memory.
    if (items->size() > 50000) refuse(node, {"needs-shorter-list", "\"%1\" must be a shorter list.", key});
    for (const toml::node& item : *items) readNode(item, key, list.emplace_back());
}

template <class T>
void readNode(const toml::node& node, const std::string& key, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        if (!node.is_boolean()) refuse(node, {"needs-flag", "\"%1\" must be true or false, without quotes.", key});
        value = node.as_boolean()->get();
    } else if constexpr (std::is_integral_v<T>) {
        value = wholeNumberIn(node, key);
    } else if constexpr (std::is_floating_point_v<T>) {
        value = numberIn(node, key);
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = textIn(node, key);
    } else if constexpr (std::is_same_v<T, Point>) {
        value = pointIn(node, key);
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(keywordIn(textIn(node, key), node, key, keywordsOf<T>()));
    } else if constexpr (codec::Described<T>) {
        readFields(tableIn(node, key), value);
    } else if constexpr (codec::Optional<T>) {
        readNode(node, key, value.emplace());
    } else if constexpr (codec::Variant<T>) {
        if (!node.is_boolean() && !node.is_number() && !node.is_string())
            refuse(node, {"needs-single-value", "\"%1\" must be a single value.", key});
        value = node.is_boolean() ? T(node.as_boolean()->get())
                                  : (node.is_number() ? T(numberIn(node, key)) : T(textIn(node, key)));
    } else if constexpr (codec::Map<T>) {
        readPaths(tableIn(node, key), "", value);
    } else {
        readList(node, key, value);
    }
}

/// One of our own files, by its path from the project's root.
template <class T>
T readEmbedded(std::string_view path) {
    T value;
    readFields(toml::parse(embeddedText(path)), value);
    return value;
}

}  // namespace lonestar::toml_reader
