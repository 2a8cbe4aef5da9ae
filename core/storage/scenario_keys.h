#pragma once

#include <map>
#include <string>

#include "core/model/json_codec.h"
#include "core/model/scenario.h"

namespace lonestar {

/// As codec::forEachField, with the keys as a scenario file spells them: one `[[side]]` for each of `sides`.
template <class T, class Visit>
void forEachFileKey(Visit&& visit) {
    codec::forEachField<T>([&](const std::string& field, auto member) {
        if constexpr (std::is_same_v<T, Scenario> || std::is_same_v<T, SideEntry>) {
            static const std::map<std::string, std::string> singular{
                {"sides", "side"},     {"figures", "figure"},     {"places", "place"},     {"plans", "plan"},
                {"options", "option"}, {"special_rules", "rule"}, {"victories", "victory"}};
            const auto found = singular.find(field);
            visit(found == singular.end() ? field : found->second, member);
        } else {
            visit(field, member);
        }
    });
}

}  // namespace lonestar
