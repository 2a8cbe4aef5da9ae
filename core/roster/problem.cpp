#include "core/roster/problem.h"

#include <map>

namespace lonestar {

Problem problemFrom(const InputError& error) {
    using Part = Problem::Part;
    static const std::map<std::string, Part> parts{{"rules", Part::Story},         {"title", Part::Story},
                                                   {"table", Part::Map},           {"terrain", Part::Map},
                                                   {"place", Part::Map},           {"plan", Part::Map},
                                                   {"option", Part::SpecialRules}, {"rule", Part::SpecialRules},
                                                   {"victory", Part::Victory},     {"house", Part::HouseRules}};
    const KeyPath& path = error.path();
    Problem problem{
        .message = error.message(), .side = path.indexIn("side"), .figure = path.indexIn("figure"), .path = path};
    if (path.parts().empty()) return problem;
    if (const auto found = parts.find(path.parts().front().key); found != parts.end()) problem.part = found->second;
    const std::string& last = path.parts().back().key;
    if (problem.side != none && (last == "at" || last == "horse_at")) problem.part = Part::Map;
    return problem;
}

}  // namespace lonestar
