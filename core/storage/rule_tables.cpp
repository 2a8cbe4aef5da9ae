#include "core/storage/rule_tables.h"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "core/model/embedded.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/make_setup.h"

namespace lonestar {
namespace {

using PlacedCell = std::pair<toml::source_position, RuleCell>;

void flattenCells(const toml::table& table, const std::string& prefix, std::vector<PlacedCell>& cells) {
    for (const auto& [key, node] : table) {
        const std::string path = prefix + std::string(key.str());
        if (const toml::table* inner = node.as_table()) {
            flattenCells(*inner, path + ".", cells);
        } else if (node.is_boolean()) {
            cells.push_back({node.source().begin, {path, node.value_or(false)}});
        } else if (node.is_number()) {
            cells.push_back({node.source().begin, {path, node.value_or(0.0)}});
        } else if (node.is_string()) {
            cells.push_back({node.source().begin, {path, node.value_or(std::string())}});
        }
    }
}

/// Whether the pattern names the path or a table above it. `*` stands for any one id.
bool patternCovers(std::string_view pattern, std::string_view path) {
    for (const char letter : pattern) {
        if (path.empty() || (letter != '*' && letter != path.front())) return false;
        path.remove_prefix(letter == '*' ? std::min(path.find('.'), path.size()) : 1);
    }
    return path.empty() || path.front() == '.';
}

bool listCovers(const toml::array* patterns, std::string_view path) {
    return patterns != nullptr && std::any_of(patterns->begin(), patterns->end(), [&](const toml::node& pattern) {
               return patternCovers(pattern.value_or(std::string_view()), path);
           });
}

void addTableFile(RuleData& data, const std::string& name) {
    const std::string path = "resources/rules/" + name + ".toml";
    const toml::table table = toml::parse(embeddedText(path), std::string_view(path));
    std::vector<PlacedCell> cells;
    flattenCells(table, "", cells);
    std::ranges::sort(cells, [](const PlacedCell& a, const PlacedCell& b) { return a.first < b.first; });
    if (table.contains("drop"))
        data.removeIf([&](const RuleCell& cell) { return listCovers(table["drop"].as_array(), cell.path); });
    for (PlacedCell& placed : cells) {
        placed.second.ours = listCovers(table["ours"].as_array(), placed.second.path);
        data.add(std::move(placed.second));
    }
}

}  // namespace

const RuleData& shippedTables(const RuleSet& ruleSet) {
    static std::mutex mutex;
    static std::map<const RuleSet*, RuleData> parsed;
    const std::scoped_lock lock(mutex);
    const auto [place, isNew] = parsed.try_emplace(&ruleSet);
    if (isNew) {
        for (const std::string& name : ruleSet.tables) addTableFile(place->second, name);
        addTableFile(place->second, "markers");
    }
    return place->second;
}

SetupPtr setupFor(Scenario scenario) {
    const RuleData& data = shippedTables(ruleSetNamed(scenario.rules));
    return makeSetup(std::move(scenario), data);
}

SetupPtr sampleSetup(const std::string& rules, const HouseRules& house) {
    const auto side = [](const char* name) { return SideEntry{.name = name, .figures = {{.name = name}}}; };
    return setupFor({.rules = rules, .sides = {side("A"), side("B")}, .house = house});
}

}  // namespace lonestar
