#include "core/model/weapon_names.h"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <set>
#include <variant>

#include "core/model/edit_distance.h"
#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/weapon_words.h"

namespace lonestar {
namespace {

constexpr std::size_t longestWeaponText = 400;
/// A larger number before a name is its calibre or its year.
constexpr int largestBareCount = 20;

using Mentions = std::vector<WeaponMention>;

/// What may part the weapons of a list.
struct ListBreak {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool strong = false;  ///< A comma parts more surely than an "and".
};

std::vector<ListBreak> listBreaksIn(std::string_view text) {
    std::vector<ListBreak> breaks;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        for (const std::string_view mark :
             {", and ", ",", ";", "\n", "&", "+", " w/", "/", " and ", " with ", " plus "}) {
            if (depth > 0 || !boost::istarts_with(text.substr(at), mark)) continue;
            breaks.push_back({at, at + mark.size(), mark.find_first_of(",;\n") == 0});
            at += mark.size() - 1;
            break;
        }
        if (text[at] == '(' || text[at] == '[') ++depth;
        if (text[at] == ')' || text[at] == ']') depth = std::max(depth - 1, 0);
    }
    return breaks;
}

/// "Musket (with bayonet)" names no kind in its brackets, but another weapon, and so does "Musket (bayonet)".
std::string withAdditionsUnbracketed(const std::string& typed) {
    const std::string text = boost::ireplace_first_copy(typed, "(bayonet)", "(with bayonet)");
    for (const std::string_view opening : {"(with ", "(w/", "(and ", "(+"}) {
        const std::size_t at = text.find(opening);
        if (at == std::string::npos || !text.ends_with(')')) continue;
        return text.substr(0, at) + ' ' + text.substr(at + 1, text.size() - at - 2);
    }
    return typed;
}

/// Parts the text once between each two known words, so that "Colt with ivory grips" stays whole.
std::vector<std::string> listItemsIn(const std::string& typed, const Catalogue& catalogue) {
    const std::string text = withAdditionsUnbracketed(typed);
    Mentions mentions = weaponMentionsIn(text, catalogue);
    std::erase_if(mentions, [](const WeaponMention& mention) { return mention.weight < plainMention; });
    const std::vector<ListBreak> breaks = listBreaksIn(text);
    std::vector<std::string> items;
    std::size_t begin = 0;
    for (std::size_t next = 1; next < mentions.size(); ++next) {
        const ListBreak* chosen = nullptr;
        for (const ListBreak& candidate : breaks) {
            const bool between = candidate.begin >= mentions[next - 1].end && candidate.end <= mentions[next].begin;
            if (between && (chosen == nullptr || candidate.strong)) chosen = &candidate;
        }
        if (chosen == nullptr) continue;
        items.push_back(trimmed(text.substr(begin, chosen->begin - begin)));
        begin = chosen->end;
    }
    items.push_back(items.empty() ? typed : boost::trim_copy_if(text.substr(begin), boost::is_any_of(" ,;\n")));
    return items;
}

bool isMentioned(const NameWord& word, const Mentions& mentions) {
    return std::ranges::any_of(mentions,
                               [&](const WeaponMention& m) { return m.begin <= word.begin && word.end <= m.end; });
}

/// In "Colt and Winchster" the second weapon would pass for a remark on the first.
std::optional<Sentence> misspeltPart(const std::string& item, const Mentions& mentions, const Catalogue& catalogue) {
    const std::vector<ListBreak> breaks = listBreaksIn(item);
    const auto partOf = [&](std::size_t at) {
        return std::ranges::count_if(breaks, [&](const ListBreak& mark) { return mark.end <= at; });
    };
    for (const NameWord& word : nameWordsIn(item)) {
        const auto inItsPart = [&](const WeaponMention& mention) {
            return partOf(mention.begin) == partOf(word.begin);
        };
        if (word.folded.size() < 4 || isMentioned(word, mentions) || std::ranges::any_of(mentions, inItsPart)) continue;
        for (const auto& [known, meaning] : catalogue.weaponWords) {
            const int slips = known.size() < 8 ? 1 : 2;
            if (known.size() < 5 || known[0] != word.folded[0] || editDistance(known, word.folded) > slips) continue;
            return unknownKeyword("weapon", item.substr(word.begin, word.end - word.begin), {&known, 1}) +
                   Sentence{"bracket-remark", "If it is only a remark, put it in brackets."};
        }
    }
    return std::nullopt;
}

std::variant<int, Sentence> kindOrFault(const std::string& item, const Catalogue& catalogue) {
    const Mentions mentions = weaponMentionsIn(item, catalogue);
    if (mentions.empty()) {
        std::vector<std::string> known;
        for (const WeaponKind& kind : catalogue.weapons)
            known.insert(known.end(), kind.spellings.begin(), kind.spellings.end());
        // Among so many, only one that begins alike is worth suggesting.
        const std::string beginning = fold(item).substr(0, 3);
        for (const auto& [word, meaning] : catalogue.weaponWords) {
            if (word.starts_with(beginning)) known.push_back(word);
        }
        return unknownKeyword("weapon", item, known) +
               Sentence{"bracket-kind", "Any name will do with its kind in brackets, like \"Old Betsy (%1)\".",
                        catalogue.weapons.front().id};
    }
    if (const std::optional<Sentence> fault = misspeltPart(item, mentions, catalogue)) return *fault;
    const WeaponMention best = std::ranges::max(mentions, {}, &WeaponMention::weight);
    // "Colt (knife in boot)" does not say that the Colt is a knife.
    const std::vector<NameWord> words = nameWordsIn(item);
    const bool inRemark = std::ranges::find(words, best.begin, &NameWord::begin)->bracketed &&
                          std::ranges::any_of(words, [&](const NameWord& word) {
                              return word.bracketed && !isMentioned(word, mentions);
                          });
    for (const WeaponMention& rival : mentions) {
        if (rival.weight < (inRemark ? plainMention : best.weight) || rival.kind == best.kind) continue;
        return Sentence{"ambiguous-weapon",
                        "\"%1\" could be of the kind %2 or %3. Put one kind in brackets after the name, or a comma "
                        "between two weapons.",
                        item, catalogue.weapons[best.kind].id, catalogue.weapons[rival.kind].id};
    }
    return best.kind;
}

struct CountedItem {
    int count = 1;
    std::string name;
};

/// 0 unless the word is a number of one or two digits.
int smallNumberIn(const NameWord& word) {
    int number = 0;
    std::from_chars(word.folded.data(), word.folded.data() + word.folded.size(), number);
    return word.folded.size() <= 2 ? number : 0;
}

/// "2x Colt", "Colt × 2", "Colt (x2)" and "Colt (2)".
std::optional<CountedItem> multipliedItem(std::string item) {
    for (const char* times : {"×", "*"}) boost::replace_all(item, times, " x ");
    const std::vector<NameWord> words = nameWordsIn(item);
    if (words.size() < 2) return std::nullopt;
    const auto without = [&](int count, const NameWord& first, const NameWord& last) -> std::optional<CountedItem> {
        const bool enclosed = first.begin > 0 && item[first.begin - 1] == '(' && item[last.end] == ')';
        const std::size_t margin = enclosed ? 1 : 0;
        const std::string rest = trimmed(item.substr(0, first.begin - margin)) + item.substr(last.end + margin);
        if (count == 0 || count > largestBareCount) return std::nullopt;
        return {{count, trimmed(rest)}};
    };
    if (words[1].folded == "x" && smallNumberIn(words[0]) > 0)
        return without(smallNumberIn(words[0]), words[0], words[1]);
    for (std::size_t index = 0; index + 1 < words.size(); ++index) {
        const NameWord& word = words[index];
        const NameWord& next = words[index + 1];
        // "Mauser 7x57" and "rifle with 4x scope" hold no count.
        const bool joinedToNumber = index > 0 && words[index - 1].end == word.begin;
        if (word.folded == "x" && !joinedToNumber && smallNumberIn(next) > 0)
            return without(smallNumberIn(next), word, next);
        if (next.folded == "x" && index + 2 == words.size()) return without(smallNumberIn(word), word, next);
    }
    const NameWord& last = words.back();
    const bool alone = item.ends_with('(' + last.folded + ')');
    if (alone && last.folded == "pair") return without(2, last, last);
    // "Colt (6)" is more likely to give its rounds.
    return alone && smallNumberIn(last) <= 4 ? without(smallNumberIn(last), last, last) : std::nullopt;
}

/// "2 Colts", "two pistols", "a brace of pistols"; but not "12 gauge", "six shooter" or "Two Moons' lance".
std::optional<CountedItem> numberedItem(const std::string& item, const Catalogue& catalogue) {
    static const std::map<std::string, int> numbers{{"two", 2},  {"three", 3}, {"four", 4}, {"five", 5}, {"six", 6},
                                                    {"pair", 2}, {"brace", 2}, {"twin", 2}, {"dual", 2}};
    static const std::set<std::string> measures{"band", "barrel", "barreled", "barrelled", "bore", "foot", "ft",
                                                "ga",   "gauge",  "handed",   "in",        "inch", "mm",   "shot"};
    const std::vector<NameWord> words = nameWordsIn(item);
    std::size_t at = 0;
    while (at < words.size() && (words[at].folded == "a" || words[at].folded == "matched")) ++at;
    if (at + 1 >= words.size() || words.front().begin > 0) return std::nullopt;
    const auto spelt = numbers.find(words[at].folded);
    const int count = spelt != numbers.end() ? spelt->second : smallNumberIn(words[at]);
    const Mentions mentions = weaponMentionsIn(item, catalogue);
    if (count == 0 || count > largestBareCount || item[words[at].end] != ' ' ||
        measures.contains(words[at + 1].folded) || mentions.empty() || mentions.front().begin < words[at].end) {
        return std::nullopt;
    }
    if (words[at + 1].folded.starts_with("stick") && at + 2 < words.size()) ++at;
    if (words[at + 1].folded == "of" && at + 2 < words.size()) ++at;
    const bool plural = std::ranges::any_of(mentions, &WeaponMention::plural) || boost::iends_with(item, "s");
    if (!plural && mentions.front().begin != words[at + 1].begin) return std::nullopt;
    // The point of ".45 Colts" belongs to the name.
    return {{count, trimmed(item.substr(words[at].end))}};
}

/// "Colts" and "Colt 45s" lose their ending, and "Sharps" keeps it.
std::string nameOfOne(std::string name, const Catalogue& catalogue) {
    const std::vector<NameWord> words = nameWordsIn(name);
    const std::size_t last = words.size() - 1;
    if (words.size() > 1 && words[last].folded == "s" && words[last].begin == words[last - 1].end) {
        return name.erase(words[last].begin, 1);
    }
    const Mentions mentions = weaponMentionsIn(name, catalogue);
    const auto plural = std::ranges::find_if(mentions, &WeaponMention::plural);
    if (plural == mentions.end()) return name;
    const std::string stem = name.substr(0, plural->end);
    return singularOf(stem).value_or(stem) + name.substr(plural->end);
}

std::variant<std::vector<Weapon>, Sentence> weaponsOrFault(std::string_view text, const Catalogue& catalogue) {
    const std::string whole = trimmed(text);
    if (whole.empty()) return Sentence{"needs-name", "A %1 needs a name.", Sentence::term("weapon")};
    if (whole.size() > longestWeaponText)
        return Sentence{"long-name", "This %1's name is too long.", Sentence::term("weapon")};
    if (const auto known = catalogue.weaponWords.find(fold(whole));
        known != catalogue.weaponWords.end() && whole.find_first_of(",;/+\n([") == std::string::npos) {
        return std::vector<Weapon>{{whole, known->second.kind}};
    }
    std::vector<Weapon> weapons;
    for (const std::string& item : listItemsIn(whole, catalogue)) {
        std::optional<CountedItem> counted = multipliedItem(item);
        if (!counted) counted = numberedItem(item, catalogue);
        const auto found = kindOrFault(counted ? counted->name : item, catalogue);
        if (const auto* fault = std::get_if<Sentence>(&found)) return *fault;
        const int kind = std::get<int>(found);
        const int bundle = catalogue.weapons[kind].bundle;
        const int count = counted ? (counted->count + bundle - 1) / bundle : 1;
        weapons.insert(weapons.end(), count, {counted ? nameOfOne(counted->name, catalogue) : item, kind});
    }
    return weapons;
}

}  // namespace

std::vector<Weapon> readWeapons(std::string_view text, const Catalogue& catalogue, const KeyPath& key) {
    auto read = weaponsOrFault(text, catalogue);
    if (const auto* fault = std::get_if<Sentence>(&read)) throw InputError(*fault, key);
    return std::get<std::vector<Weapon>>(std::move(read));
}

int findWeapon(const Catalogue& catalogue, std::string_view text) {
    const auto read = weaponsOrFault(text, catalogue);
    const auto* weapons = std::get_if<std::vector<Weapon>>(&read);
    return weapons == nullptr ? none : weapons->front().kind;
}

void requireCarriable(std::size_t weapons, const KeyPath& key) {
    if (weapons > maxWeapons)
        throw InputError({"too-many-weapons", "A figure carries at most %1 weapons.", maxWeapons}, key);
}

std::string tidyWeaponName(const std::string& name, const WeaponKind& kind) {
    const int spelling = findKeyword(name, kind.spellings);
    return spelling == none ? name : kind.spellings[std::max(spelling, 1)];
}

}  // namespace lonestar
