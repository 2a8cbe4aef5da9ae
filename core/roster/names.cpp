#include "core/roster/names.h"

#include <algorithm>
#include <regex>
#include <set>

#include "core/roster/lineup.h"

namespace lonestar {

std::string drawName(const NameParts& parts, Hat& hat) {
    std::string name;
    for (const std::vector<std::string>& words : parts) name += (name.empty() ? "" : " ") + hat.pick(words);
    return name;
}

std::string freshName(const Scenario& scenario, const CatalogueItem& figureClass, Hat& hat) {
    std::set<std::string> used;
    for (const Berth berth : berthsOf(scenario)) {
        const std::string& name = figureAt(scenario, berth).name;
        used.insert(fold(name));
        for (const std::string& word : wordsOf(name)) used.insert(word);
    }
    const Setting& setting = settingOf(figureClass);
    NameParts parts = setting.names;
    if (const ClassHabits* habits = setting.habitsOf(figureClass)) {
        parts.resize(std::max(parts.size(), habits->names.size()));
        std::ranges::copy(habits->names, parts.begin());
    }
    constexpr int fussyTries = 40;
    std::string name;
    for (int tries = 0; tries < 2 * fussyTries; ++tries) {
        name = drawName(parts, hat);
        const std::vector<std::string> words = tries < fussyTries ? wordsOf(name) : std::vector{fold(name)};
        if (std::ranges::none_of(words, [&](const std::string& word) { return used.contains(word); })) break;
    }
    return name;
}

CountedName countedName(const std::string& typed) {
    // The matcher's stack grows with the text.
    constexpr std::size_t longestCounted = 200;
    static const std::regex counted(R"(([1-9]\d{0,3}) ?(?:x|×) +(\S.*)|(.*\S) +(?:x|×) ?([1-9]\d{0,3}))");
    std::smatch match;
    if (typed.size() > longestCounted || !std::regex_match(typed, match, counted)) return {1, typed};
    return {std::stoi(match.str(1) + match.str(4)), match.str(2) + match.str(3)};
}

}  // namespace lonestar
