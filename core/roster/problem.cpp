#include "core/roster/problem.h"

#include <map>
#include <vector>

#include "core/model/keyword.h"

namespace lonestar {

Problem problemFrom(const InputError& error) {
    using Part = Problem::Part;
    static const std::map<std::string, Part> parts{{"rules", Part::Story},         {"title", Part::Story},
                                                   {"table", Part::Map},           {"terrain", Part::Map},
                                                   {"place", Part::Map},           {"plan", Part::Map},
                                                   {"option", Part::SpecialRules}, {"rule", Part::SpecialRules},
                                                   {"victory", Part::Victory},     {"house", Part::HouseRules}};
    Problem problem{.message = error.what(), .key = error.key()};
    // `side[1].figure[0].class` gives side, 1, figure, 0, class.
    const std::vector<std::string> words = wordsOf(error.key());
    if (words.empty()) return problem;
    if (const auto found = parts.find(words[0]); found != parts.end()) problem.part = found->second;
    if (words[0] == "side" && words.size() > 1) problem.side = std::stoi(words[1]);
    if (problem.side != none && words.size() > 3 && words[2] == "figure") problem.figure = std::stoi(words[3]);
    if (problem.side != none && words.back() == "at") problem.part = Part::Map;
    return problem;
}

}  // namespace lonestar
