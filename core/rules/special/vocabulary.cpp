#include "core/rules/special/vocabulary.h"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <optional>
#include <vector>

#include "core/model/toml_reader.h"

namespace lonestar::special {
namespace {

/// One kind's line in resources/special/vocabulary.toml.
struct KindEntry {
    std::string label;
    std::vector<std::string> must;
    std::vector<std::string> may;
    bool inPlay = false;
};
BOOST_DESCRIBE_STRUCT(KindEntry, (), (label, must, may, inPlay))

struct Vocabulary {
    std::map<std::string, KindEntry> condition;
    std::map<std::string, KindEntry> effect;
};
BOOST_DESCRIBE_STRUCT(Vocabulary, (), (condition, effect))

template <class Kind>
const KindEntry& kindEntry(Kind kind) {
    static const auto vocabulary = toml_reader::readEmbedded<Vocabulary>("resources/special/vocabulary.toml");
    return (std::is_same_v<Kind, ConditionKind> ? vocabulary.condition : vocabulary.effect).at(keywordOf(kind));
}

KeyUse useIn(const KindEntry& kind, std::string_view key) {
    if (std::ranges::count(kind.must, key) > 0) return KeyUse::Must;
    return std::ranges::count(kind.may, key) > 0 ? KeyUse::May : KeyUse::Never;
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

KeyUse useOf(ConditionKind kind, std::string_view key) {
    return key == "is" ? KeyUse::Must : useIn(kindEntry(kind), key);
}
KeyUse useOf(EffectKind kind, std::string_view key) { return key == "do" ? KeyUse::Must : useIn(kindEntry(kind), key); }

Sentence kindLabel(ConditionKind kind) { return Sentence::term(kindEntry(kind).label); }
Sentence kindLabel(EffectKind kind) { return Sentence::term(kindEntry(kind).label); }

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

bool suitsSetup(EffectKind kind) { return !kindEntry(kind).inPlay; }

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
