#include "core/model/weapon_words.h"

#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <set>
#include <span>

#include "core/model/keyword.h"

namespace lonestar {
namespace {

constexpr std::size_t mostWordsInAMention = 5;

enum class Glyph { Other, Letter, Digit };

Glyph glyphOf(utf8proc_int32_t letter) {
    const utf8proc_category_t category = utf8proc_category(letter);
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO) return Glyph::Other;
    return category == UTF8PROC_CATEGORY_ND ? Glyph::Digit : Glyph::Letter;
}

/// "Winchester Model 1897" and "Winchester M1897" are the Winchester 1897.
bool isModelMark(const NameWord& word) { return word.folded == "model" || word.folded == "m"; }

std::optional<WeaponMention> mentionOf(std::span<const NameWord> words, const Catalogue& catalogue) {
    std::string phrase;
    for (const NameWord& word : words) {
        if (&word == &words.front() || &word == &words.back() || !isModelMark(word)) phrase += word.folded;
    }
    auto known = catalogue.weaponWords.find(phrase);
    const bool plural = known == catalogue.weaponWords.end();
    // The "s" of "Henry's" makes no plural.
    if (plural && words.back().folded != "s") known = catalogue.weaponWords.find(singularOf(phrase).value_or(""));
    if (known == catalogue.weaponWords.end()) return std::nullopt;
    const int weight = plainMention + (known->second.noun ? 2 : 0) + (words.front().bracketed ? 1 : 0);
    return {{known->second.kind, weight, words.front().begin, words.back().end, plural}};
}

/// Whether the words after a mention make it an owner, or part of another thing's name.
bool tellsOfSomethingElse(std::string_view text, std::span<const NameWord> after, std::size_t end) {
    static const std::set<std::string> fittings{"ammo",     "ammunition", "barrel", "belt",       "butt",   "caliber",
                                                "calibre",  "grip",       "grips",  "case",       "handle", "holster",
                                                "scabbard", "sheath",     "stock",  "cartridges", "rounds", "shells"};
    if (after.empty()) return false;
    const std::string_view gap = text.substr(end, after.front().begin - end);
    if (gap == "'" || gap == "’") return after.front().folded == "s" && after.size() > 1;
    return (gap == " " || gap == "-") && fittings.contains(after.front().folded);
}

}  // namespace

std::vector<NameWord> nameWordsIn(std::string_view text) {
    std::vector<NameWord> words;
    Glyph before = Glyph::Other;
    int depth = 0;
    for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                                                         static_cast<utf8proc_ssize_t>(text.size() - at), &letter);
        next = at + static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 1));
        if (letter == '(' || letter == '[') ++depth;
        if (letter == ')' || letter == ']') depth = std::max(depth - 1, 0);
        const Glyph glyph = length > 0 ? glyphOf(letter) : Glyph::Other;
        if (glyph != Glyph::Other && glyph != before) words.push_back({.begin = at, .bracketed = depth > 0});
        if (glyph != Glyph::Other) words.back().end = next;
        before = glyph;
    }
    for (NameWord& word : words) word.folded = fold(text.substr(word.begin, word.end - word.begin));
    return words;
}

std::vector<WeaponMention> weaponMentionsIn(std::string_view text, const Catalogue& catalogue) {
    const std::vector<NameWord> words = nameWordsIn(text);
    std::vector<WeaponMention> mentions;
    for (std::span<const NameWord> rest = words; !rest.empty();) {
        std::size_t count = 1;
        // A phrase does not run on into a bracket, or over a comma: "Springfield (rifle)", "rifle, musket".
        while (count < std::min(rest.size(), mostWordsInAMention) && rest[count].bracketed == rest[0].bracketed &&
               text.find_first_of(",;/+\n", rest[0].end) >= rest[count].begin) {
            ++count;
        }
        std::optional<WeaponMention> mention = mentionOf(rest.first(count), catalogue);
        while (!mention && count > 1) mention = mentionOf(rest.first(--count), catalogue);
        rest = rest.subspan(count);
        if (!mention) continue;
        if (tellsOfSomethingElse(text, rest, mention->end)) mention->weight = plainMention - 1;
        // A "pistol-carbine" is a carbine.
        if (!mentions.empty() && mentions.back().weight == mention->weight &&
            text.substr(mentions.back().end, mention->begin - mentions.back().end) == "-") {
            mentions.back().weight = plainMention - 1;
        }
        mentions.push_back(*mention);
    }
    return mentions;
}

std::optional<std::string> singularOf(std::string_view word) {
    if (boost::iends_with(word, "ives")) return std::string(word.substr(0, word.size() - 3)) + "fe";
    if (boost::iends_with(word, "sses")) return std::string(word.substr(0, word.size() - 2));
    if (boost::iends_with(word, "s")) return std::string(word.substr(0, word.size() - 1));
    return std::nullopt;
}

}  // namespace lonestar
