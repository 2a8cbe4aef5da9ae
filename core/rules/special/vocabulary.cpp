#include "core/rules/special/vocabulary.h"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <optional>
#include <vector>

#include "core/model/input_error.h"

namespace lonestar::special {
namespace {

/// Keys parted by spaces.
struct Keys {
    std::string_view must;
    std::string_view may;
};

Keys keysOf(ConditionKind kind) {
    using enum ConditionKind;
    constexpr std::string_view counting = "who not least most all";
    switch (kind) {
    case Round: return {"", "least most"};
    case Roll: return {"dice", "least most each"};
    case Shot: return {"", "who not"};
    case Happened: return {"rule", "not"};
    case Declared: return {"text", counting};
    case Within: return {"inches of", counting};
    case Nearest: return {"inches of", "who"};
    case Sees: return {"of", counting};
    case At: return {"place", counting};
    case Carrying: return {"item", counting};
    default: return {"", counting};
    }
}

Keys keysOf(EffectKind kind) {
    using enum EffectKind;
    constexpr std::string_view figures = "who pick on";
    switch (kind) {
    case Say: return {"text", "on"};
    case Roll: return {"dice", "on"};
    case Choose: return {"text choices", "who on"};
    case Trigger: return {"rule", figures};
    case Arrive: return {"", "who pick on place"};
    case Place: return {"place", figures};
    case Plan: return {"", "who pick on plan"};
    case Run: return {"dice", figures};
    case RunBack: return {"inches", figures};
    case Unhorse: return {"", "who pick on dice"};
    case Wound: return {"", "who pick on amount area"};
    case Modify: return {"roll amount", figures};
    case Attitude: return {"attitude", figures};
    case Control: return {"control", figures};
    case Join: return {"to", figures};
    case Hostile:
    case Peace:
    case Expose: return {"to", "who on"};
    case Give: return {"item", figures};
    case Spend: return {"weapon", figures};
    case Visibility: return {"", "inches on"};
    case Movement: return {"amount", "on"};
    case End: return {"grade", "who on"};
    default: return {"", figures};
    }
}

KeyUse useIn(const Keys& keys, std::string_view key) {
    const auto lists = [&](std::string_view list) {
        return (' ' + std::string(list) + ' ').find(' ' + std::string(key) + ' ') != std::string::npos;
    };
    if (lists(keys.must)) return KeyUse::Must;
    return lists(keys.may) ? KeyUse::May : KeyUse::Never;
}

/// In lower case, with no spaces and with plain hyphens for the dashes that word processors put in.
std::string squeezed(std::string_view typed) {
    std::string text = boost::to_lower_copy(std::string(typed.substr(0, 40)));
    for (const char* dash : {"–", "—", "−"}) boost::replace_all(text, dash, "-");
    for (const char* space : {" ", "\t", "\u00a0"}) boost::erase_all(text, space);
    return text;
}

std::optional<int> wholeNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < -1000 || number > 1000) return {};
    return number;
}

}  // namespace

KeyUse useOf(ConditionKind kind, std::string_view key) { return key == "is" ? KeyUse::Must : useIn(keysOf(kind), key); }
KeyUse useOf(EffectKind kind, std::string_view key) { return key == "do" ? KeyUse::Must : useIn(keysOf(kind), key); }

bool countsFigures(const ConditionEntry& condition) {
    using enum ConditionKind;
    switch (condition.is.value_or(Round)) {
    case Round:
    case Happened: return false;
    case Roll: return condition.each;
    case Shot:
    case Declared: return !condition.who.empty();
    default: return true;
    }
}

bool suitsSetup(EffectKind kind) {
    using enum EffectKind;
    constexpr std::array inPlayOnly{Say,     Roll,  Choose, Trigger,  Run, RunBack,
                                    Unhorse, Wound, Kill,   Withdraw, End, Noise};
    return std::ranges::find(inPlayOnly, kind) == inPlayOnly.end();
}

Dice parseDice(std::string_view typed, const KeyPath& key) {
    const std::string text = squeezed(typed);
    const std::size_t letter = text.find('d');
    if (letter == std::string::npos) {
        if (const auto number = wholeNumber(text); number && *number >= 0) return {.plus = *number};
    } else {
        const std::size_t sign = std::min(text.find_first_of("+-", letter), text.size());
        const auto count = letter == 0 ? 1 : wholeNumber(text.substr(0, letter));
        const auto sides = wholeNumber(text.substr(letter + 1, sign - letter - 1));
        const auto plus = sign == text.size() ? 0 : wholeNumber(text.substr(text[sign] == '+' ? sign + 1 : sign));
        if (count && sides && plus && Span{1, 20}.contains(*count) && Span{2, 100}.contains(*sides)) {
            return {*count, *sides, *plus};
        }
    }
    throw InputError(
        {"not-dice", R"(Write dice like "d20", "3d6" or "2d6+1" (up to 20 dice of 100 sides), or a number to 1000.)"},
        key);
}

Span amountsOf(EffectKind kind) {
    if (kind == EffectKind::Movement) return {10, 400};
    return {kind == EffectKind::Wound ? 1 : -20, 20};
}

Span parseSpan(std::string_view typed, const KeyPath& key) {
    const std::string text = squeezed(typed);
    const std::size_t dash = text.find('-', 1);
    const auto least = wholeNumber(text.substr(0, dash));
    const auto most = dash == std::string::npos ? least : wholeNumber(text.substr(dash + 1));
    if (!least || !most || *least > *most)
        throw InputError({"not-a-result", R"(Write a result like "6" or "1-2".)"}, key);
    return {*least, *most};
}

}  // namespace lonestar::special
