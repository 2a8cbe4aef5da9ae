#include "core/storage/scenario_source.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "core/storage/scenario_file.h"
#include "core/storage/scenario_keys.h"

namespace lonestar {
namespace {

struct MisreadNode {
    std::size_t line;
    std::string message;
};

[[noreturn]] void refuseNode(const toml::node& node, const std::string& key, const std::string& expected) {
    throw MisreadNode{node.source().begin.line, '"' + key + "\" must be " + expected + "."};
}

double numberIn(const toml::node& node, const std::string& key) {
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    const auto* real = node.as_floating_point();
    if (real == nullptr || !std::isfinite(real->get())) {
        refuseNode(node, key, node.is_string() ? "a number, without quotes or a unit" : "a number");
    }
    return real->get();
}

int wholeNumberIn(const toml::node& node, const std::string& key) {
    const double number = numberIn(node, key);
    if (number != std::floor(number)) refuseNode(node, key, "a whole number");
    if (std::abs(number) > 1e9) refuseNode(node, key, "a smaller number");
    return static_cast<int>(number);
}

std::string textIn(const toml::node& node, const std::string& key) {
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (!node.is_string()) refuseNode(node, key, "a text in quotes");
    return node.as_string()->get();
}

Point pointIn(const toml::node& node, const std::string& key) {
    const toml::array* pair = node.as_array();
    if (pair == nullptr || pair->size() != 2 || !(*pair)[0].is_number() || !(*pair)[1].is_number()) {
        refuseNode(node, key, "written with two numbers to a point, like [12, 8.5]");
    }
    return {numberIn((*pair)[0], key), numberIn((*pair)[1], key)};
}

const toml::table& tableIn(const toml::node& node, const std::string& key) {
    if (!node.is_table()) refuseNode(node, key, "one table of keys and values");
    return *node.as_table();
}

int keywordIn(std::string_view text, std::size_t line, const std::string& what, std::span<const std::string> keywords) {
    const int index = findKeyword(text, keywords);
    if (index == none) throw MisreadNode{line, unknownKeyword(what, text, keywords)};
    return index;
}

[[noreturn]] void refuseRepeat(const toml::node& node, const std::string& key) {
    throw MisreadNode{node.source().begin.line, '"' + key + "\" is given twice. Spell it the same way each time."};
}

/// A table's entries in the order of the file, so that the first fault is the one reported.
std::vector<std::pair<std::string_view, const toml::node*>> entriesInOrder(const toml::table& table) {
    std::vector<std::pair<std::string_view, const toml::node*>> entries;
    for (const auto& [key, node] : table) entries.emplace_back(key.str(), &node);
    std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.second->source().begin.line; });
    return entries;
}

template <class T>
void readNode(const toml::node& node, const std::string& key, T& value);

template <class T>
void readFields(const toml::table& table, T& value) {
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> names;
        forEachFileKey<T>([&](const std::string& key, auto) { names.push_back(key); });
        if (std::is_same_v<T, Scenario>) names.emplace_back("format");
        return names;
    }();
    std::vector<const toml::node*> given(keys.size());
    for (const auto& [key, node] : entriesInOrder(table)) {
        const int index = keywordIn(key, node->source().begin.line, "key", keys);
        if (given[index] != nullptr) refuseRepeat(*node, keys[index]);
        given[index] = node;
    }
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
    if (items->size() > 50000) refuseNode(node, key, "a shorter list");
    for (const toml::node& item : *items) readNode(item, key, list.emplace_back());
}

template <class T>
void readNode(const toml::node& node, const std::string& key, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        if (!node.is_boolean()) refuseNode(node, key, "true or false, without quotes");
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
        value = static_cast<T>(keywordIn(textIn(node, key), node.source().begin.line, key, keywordsOf<T>()));
    } else if constexpr (codec::Described<T>) {
        readFields(tableIn(node, key), value);
    } else if constexpr (codec::Optional<T>) {
        readNode(node, key, value.emplace());
    } else if constexpr (codec::Variant<T>) {
        if (!node.is_boolean() && !node.is_number() && !node.is_string()) refuseNode(node, key, "a single value");
        value = node.is_boolean() ? T(node.as_boolean()->get())
                                  : (node.is_number() ? T(numberIn(node, key)) : T(textIn(node, key)));
    } else if constexpr (codec::Map<T>) {
        readPaths(tableIn(node, key), "", value);
    } else {
        readList(node, key, value);
    }
}

void checkFormat(const toml::table& root) {
    for (const auto& [key, node] : root) {
        if (fold(key.str()) != "format") continue;
        const int format = wholeNumberIn(node, "format");
        if (format < 1) refuseNode(node, "format", std::to_string(scenarioFormat));
        if (format > scenarioFormat) {
            throw MisreadNode{node.source().begin.line, "This scenario has format " + std::to_string(format) +
                                                            ", which needs a newer Lone Star Companion."};
        }
    }
}

/// The child that the key begins with, which it takes off the key. A quoted key may hold several of its parts.
const toml::node* takeChild(const toml::node& node, std::string_view& key) {
    if (key.starts_with('[')) {
        const std::size_t index = std::strtoul(std::string(key.substr(1)).c_str(), nullptr, 10);
        key.remove_prefix(std::min(key.find(']'), key.size() - 1) + 1);
        return node.is_array() ? node.as_array()->get(index) : &node;
    }
    if (!node.is_table()) return nullptr;
    for (std::size_t end = 0; end < key.size();) {
        end = std::min(key.find_first_of(".[", end + 1), key.size());
        const std::string wanted = fold(key.substr(0, end));
        for (const auto& [name, child] : *node.as_table()) {
            if (fold(name.str()) != wanted) continue;
            key.remove_prefix(end);
            return &child;
        }
    }
    return nullptr;
}

std::string syntaxAdvice(std::string_view text, const toml::parse_error& error) {
    const std::string description(error.description());
    if (description.find("utf-8") != std::string::npos || text.find('\0') != std::string_view::npos) {
        return "This is not UTF-8 text. If it is a scenario, save it again with the encoding UTF-8.";
    }
    for (std::size_t line = 1; line < error.source().begin.line; ++line) text.remove_prefix(text.find('\n') + 1);
    const std::string_view line = text.substr(0, text.find('\n'));
    const bool curly = line.find("“") != std::string_view::npos || line.find("‘") != std::string_view::npos;
    return description + (curly ? ". Put text between straight quotes (\"), not curly ones."
                                : ". Write key = value, with text in quotes and lists in [brackets].");
}

}  // namespace

ScenarioSource::ScenarioSource(std::string_view text, std::string name) : name_(std::move(name)) {
    if (text.size() > maxScenarioBytes) throw errorAt(0, "A scenario file may be at most 4 MB.");
    refuseEndlessKeys(text);
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw errorAt(error.source().begin.line, syntaxAdvice(text, error));
    }
}

/// toml++ limits the nesting of values but not of dotted keys, and would run out of stack.
void ScenarioSource::refuseEndlessKeys(std::string_view text) const {
    std::size_t line = 1;
    int parts = 0;
    char previous = 0;
    for (const char letter : text) {
        if (letter == '\n') ++line;
        if (letter == '\n' || letter == ',') parts = 0;
        if (letter == '.' && previous != '.' && ++parts > 2000) throw errorAt(line, "This key has too many parts.");
        previous = letter;
    }
}

Scenario ScenarioSource::scenario() const {
    Scenario scenario;
    try {
        checkFormat(root_);
        readFields(root_, scenario);
    } catch (const MisreadNode& fault) {
        throw errorAt(fault.line, fault.message);
    }
    if (scenario.title.find_first_not_of(" \t") == std::string::npos) {
        scenario.title = std::filesystem::path(name_).stem().string();
    }
    return scenario;
}

InputError ScenarioSource::located(const InputError& error) const {
    std::size_t line = 0;
    std::string_view rest = error.key();
    for (const toml::node* node = &root_; !rest.empty() && (node = takeChild(*node, rest)) != nullptr;) {
        line = node->source().begin.line;
    }
    return errorAt(line, error.what(), error.key());
}

InputError ScenarioSource::errorAt(std::size_t line, const std::string& message, const std::string& key) const {
    return InputError(name_ + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message, key);
}

}  // namespace lonestar
