#include "app/words/actions.h"

#include <map>
#include <string_view>

namespace lonestar {

ActionHabit habitOf(const Option& action) {
    using enum ActionHabit::Kind;
    // No rule set has two actions of one key, unless they are two ways of doing one thing.
    static const std::map<std::string_view, ActionHabit> habits{
        {"shoot", {u'1', Shot}},  {"fire", {u'1', Shot}},    {"throw", {u'1', Rare}},   {"lob", {u'1'}},
        {"actions", {u'1'}},      {"wound", {u'1', Result}}, {"down", {u'2', Result}},  {"kill", {u'3', Result}},
        {"miss", {u'5', Result}}, {"move", {u'4'}},          {"run", {u'4'}},           {"gallop", {u'4'}},
        {"fight", {u'5', Blow}},  {"ambush", {u'5', Blow}},  {"attack", {u'5', Blow}},  {"power", {u'5', Blow}},
        {"charge", {u'5'}},       {"reload", {u'6'}},        {"stand", {u'7'}},         {"drop", {u'7', Rare}},
        {"aim", {u'8'}},          {"rest", {u'8'}},          {"close", {u'8'}},         {"mount", {u'9'}},
        {"dismount", {u'9'}},     {"volley", {u'9'}},        {"fire-and-move", {u'9'}}, {"done", {u'0'}},
        {"crossed", {u'X'}},      {"call", {u'Y'}},          {"walk", {u'W', Rare}},    {"crawl", {u'C', Rare}},
        {"leave", {u'L', Rare}},  {"spend", {u'O', Rare}},   {"act", {u'O', Rare}},     {"menace", {u'M', Rare}},
        {"climb", {u'R', Rare}},  {"descend", {u'R'}},       {"toss", {u'T', Rare}},    {"prepare", {u'G'}},
        {"order", {u'G'}},        {"halt", {u'H'}},          {"cease-fire", {u'H'}},    {"break-off", {u'B'}},
        {"jump", {u'J', Rare}},   {"door", {u'D', Rare}},    {"pick-up", {u'P', Rare}}, {"put-down", {u'P', Rare}},
        {"pass", {u'V', Rare}},   {"share", {u'S', Rare}},   {"push", {u'U', Rare}},    {"discharge", {u'A', Rare}},
        {"advance", {{}, Typed}}, {"retreat", {{}, Typed}}};
    constexpr int weaponsWithKeys = 3;
    const auto found = habits.find(action.verb);
    ActionHabit habit = found == habits.end() ? ActionHabit{} : found->second;
    if (action.verb == verbs::fire && action.weapon == none) return {u'F'};
    // Each of the first three weapons on the sheet has its digit.
    if (habit.key == u'1' && action.weapon != none)
        habit.key = action.weapon < weaponsWithKeys ? QChar(u'1' + action.weapon) : QChar();
    return habit;
}

}  // namespace lonestar
