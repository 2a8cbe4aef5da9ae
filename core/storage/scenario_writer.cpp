#include "core/model/file_keys.h"
#include "core/storage/scenario_file.h"
#include "core/storage/toml_outline.h"

namespace lonestar {
namespace {

/// A reader would miss these, even at their defaults.
template <class T>
bool alwaysWritten(const std::string& key) {
    return (std::is_same_v<T, Scenario> && (key == "rules" || key == "table")) ||
           (std::is_same_v<T, TableEntry> && key == "size") || (std::is_same_v<T, TerrainPiece> && key == "kind") ||
           (std::is_same_v<T, SideEntry> && key == "control");
}

template <class T>
TomlOutline outlineOf(const T& value) {
    using Kind = TomlOutline::Kind;
    if constexpr (std::is_same_v<T, bool>) {
        return {.text = value ? "true" : "false"};
    } else if constexpr (std::is_arithmetic_v<T>) {
        return TomlOutline::number(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return {Kind::Text, value};
    } else if constexpr (std::is_same_v<T, Point>) {
        return {.kind = Kind::List, .children = {outlineOf(value.x), outlineOf(value.y)}};
    } else if constexpr (std::is_enum_v<T>) {
        return {Kind::Text, keywordOf(value)};
    } else if constexpr (codec::Described<T>) {
        static const T defaults{};
        TomlOutline table{Kind::Table};
        forEachFileKey<T>([&](const std::string& key, auto member) {
            if (value.*member == defaults.*member && !alwaysWritten<T>(key)) return;
            TomlOutline& field = table.children.emplace_back(outlineOf(value.*member));
            field.key = key;
            field.section = std::is_same_v<T, Scenario> || std::is_same_v<T, SideEntry>;
        });
        return table;
    } else if constexpr (codec::Optional<T>) {
        return outlineOf(value.value());
    } else if constexpr (codec::Variant<T>) {
        return std::visit([](const auto& held) { return outlineOf(held); }, value);
    } else if constexpr (codec::Map<T>) {
        TomlOutline table{Kind::Table};
        for (const auto& [key, item] : value) table.children.emplace_back(outlineOf(item)).key = key;
        return table;
    } else {
        TomlOutline list{Kind::List};
        for (const auto& item : value) list.children.push_back(outlineOf(item));
        return list;
    }
}

}  // namespace

std::string writeScenario(const Scenario& scenario) {
    return "format = " + std::to_string(scenarioFormat) + "\n" + layOutToml(outlineOf(scenario));
}

}  // namespace lonestar
