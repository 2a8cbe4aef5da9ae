#include "core/roster/counted_name.h"

#include <regex>

namespace lonestar {

CountedName countedName(const std::string& typed) {
    // The matcher's stack grows with the text.
    constexpr std::size_t longestCounted = 200;
    static const std::regex counted(R"(([1-9]\d{0,3}) ?(?:x|×) +(\S.*)|(.*\S) +(?:x|×) ?([1-9]\d{0,3}))");
    std::smatch match;
    if (typed.size() > longestCounted || !std::regex_match(typed, match, counted)) return {1, typed};
    return {std::stoi(match.str(1) + match.str(4)), match.str(2) + match.str(3)};
}

}  // namespace lonestar
