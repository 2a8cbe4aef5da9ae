#include "core/model/toml_reader.h"

#include <algorithm>
#include <cmath>

namespace lonestar::toml_reader {

void refuse(const toml::node& node, Sentence fault) {
    throw InputError({}, node.source().begin.line, std::move(fault));
}

void refuseRepeat(const toml::node& node, const std::string& key) {
    refuse(node, {"repeated-key", "\"%1\" is given twice. Spell it the same way each time.", key});
}

double numberIn(const toml::node& node, const std::string& key) {
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    const auto* real = node.as_floating_point();
    if (node.is_string())
        refuse(node, {"needs-bare-number", "\"%1\" must be a number, without quotes or a unit.", key});
    if (real == nullptr || !std::isfinite(real->get())) refuse(node, {"needs-number", "\"%1\" must be a number.", key});
    return real->get();
}

int wholeNumberIn(const toml::node& node, const std::string& key) {
    const double number = numberIn(node, key);
    if (number != std::floor(number)) refuse(node, {"needs-whole-number", "\"%1\" must be a whole number.", key});
    if (std::abs(number) > 1e9) refuse(node, {"needs-smaller-number", "\"%1\" must be a smaller number.", key});
    return static_cast<int>(number);
}

std::string textIn(const toml::node& node, const std::string& key) {
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (!node.is_string()) refuse(node, {"needs-text", "\"%1\" must be a text in quotes.", key});
    return node.as_string()->get();
}

Point pointIn(const toml::node& node, const std::string& key) {
    const toml::array* pair = node.as_array();
    if (pair == nullptr || pair->size() != 2 || !(*pair)[0].is_number() || !(*pair)[1].is_number()) {
        refuse(node, {"needs-point", "\"%1\" must be written with two numbers to a point, like [12, 8.5].", key});
    }
    return {numberIn((*pair)[0], key), numberIn((*pair)[1], key)};
}

const toml::table& tableIn(const toml::node& node, const std::string& key) {
    if (!node.is_table()) refuse(node, {"needs-table", "\"%1\" must be one table of keys and values.", key});
    return *node.as_table();
}

int keywordIn(std::string_view text, const toml::node& node, const std::string& what,
              std::span<const std::string> keywords) {
    const int index = findKeyword(text, keywords);
    if (index == none) refuse(node, unknownKeyword(what, text, keywords));
    return index;
}

std::vector<const toml::node*> valuesFor(const toml::table& table, std::span<const std::string> keys) {
    // In the order of the file, so that the first fault is the one reported.
    std::vector<std::pair<std::string_view, const toml::node*>> entries;
    for (const auto& [key, node] : table) entries.emplace_back(key.str(), &node);
    std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.second->source().begin.line; });
    std::vector<const toml::node*> values(keys.size());
    for (const auto& [key, node] : entries) {
        const int index = keywordIn(key, *node, "key", keys);
        if (values[index] != nullptr) refuseRepeat(*node, keys[index]);
        values[index] = node;
    }
    return values;
}

}  // namespace lonestar::toml_reader
