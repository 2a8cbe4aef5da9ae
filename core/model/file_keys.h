#pragma once

#include <map>
#include <string>

#include "core/model/json_codec.h"

namespace lonestar {

template <class Field>
concept ListOfTables = codec::Described<std::ranges::range_value_t<Field>>;

/// As codec::forEachField, with the keys as a TOML file spells them: one `[[side]]` for each of `sides`.
template <class T, class Visit>
void forEachFileKey(Visit&& visit) {
    codec::forEachField<T>([&](const std::string& field, auto member) {
        if constexpr (ListOfTables<decltype(std::declval<T&>().*member)>) {
            static const std::map<std::string, std::string> singular{
                {"sides", "side"},        {"figures", "figure"}, {"places", "place"},
                {"plans", "plan"},        {"options", "option"}, {"special_rules", "rule"},
                {"victories", "victory"}, {"classes", "class"},  {"plots", "plot"}};
            const auto found = singular.find(field);
            visit(found == singular.end() ? field : found->second, member);
        } else {
            visit(field, member);
        }
    });
}

template <class T>
const std::vector<std::string>& fileKeysOf() {
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> names;
        forEachFileKey<T>([&](const std::string& key, auto) { names.push_back(key); });
        return names;
    }();
    return keys;
}

}  // namespace lonestar
