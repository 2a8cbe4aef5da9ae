#include "core/model/keyword.h"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>

#include "core/model/edit_distance.h"
#include "core/model/ids.h"
#include "core/model/input_error.h"

namespace lonestar {
namespace {

constexpr std::size_t longestQuoted = 80;

std::string_view shortened(std::string_view text) {
    std::size_t length = std::min(text.size(), longestQuoted);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    return text.substr(0, length);
}

/// Case-folded and in normal form KC. Text that is not UTF-8 has no letters.
std::vector<utf8proc_int32_t> foldedLetters(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    std::vector<utf8proc_int32_t> letters(text.size());
    const auto decompose = [&] {
        return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                  letters.data(), std::ssize(letters), options);
    };
    const utf8proc_ssize_t count = decompose();
    if (count <= 0) return {};
    if (count > std::ssize(letters)) {
        letters.resize(count);
        decompose();
    }
    letters.resize(utf8proc_normalize_utf32(letters.data(), count, options));
    return letters;
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words(1);
    for (const utf8proc_int32_t letter : foldedLetters(text)) {
        const utf8proc_category_t category = utf8proc_category(letter);
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) {
            utf8proc_uint8_t bytes[4];
            words.back().append(bytes, bytes + utf8proc_encode_char(letter, bytes));
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

std::string fold(std::string_view text) {
    std::string folded;
    for (const std::string& word : wordsOf(text)) folded += word;
    return folded;
}

std::string separateWords(std::string_view identifier, char separator) {
    std::string words;
    for (const unsigned char letter : identifier) {
        if (letter == '_') continue;
        if (std::isupper(letter) != 0 && !words.empty()) words += separator;
        words += static_cast<char>(std::tolower(letter));
    }
    return words;
}

std::string trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0", "\ufeff"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return std::string(text);
}

int findKeyword(std::string_view text, std::span<const std::string> keywords) {
    auto found = std::ranges::find(keywords, text);
    if (found == keywords.end()) {
        const std::string folded = fold(text);
        if (!folded.empty()) found = std::ranges::find(keywords, folded, fold);
    }
    return found == keywords.end() ? none : static_cast<int>(found - keywords.begin());
}

Sentence unknownKeyword(std::string_view what, std::string_view text, std::span<const std::string> keywords) {
    const std::string_view quoted = shortened(text);
    const Sentence unknown{"unknown-word", "Unknown %1 \"%2\".", Sentence::term(what), quoted};
    if (keywords.empty()) return unknown + Sentence{"no-choices", "There are none to choose from."};

    const std::string folded = fold(quoted);
    const auto halfEditsTo = [&](const std::string& keyword) {
        const std::string other = fold(shortened(keyword));
        // A keyword cut short, or with a word added, is nearer than its count of edits says.
        const bool nested = other.size() > 2 && folded.size() > 2 &&
                            (other.starts_with(folded) || folded.find(other) != std::string::npos);
        // So is a slip in its last word, as a figure is often called by that alone.
        const std::string lastWord = fold(shortened(std::string_view(keyword).substr(keyword.find_last_of("- ") + 1)));
        const bool slip = lastWord.size() > 3 && editDistance(folded, lastWord) <= 1;
        return std::min(2 * editDistance(folded, other), nested ? 3 : (slip ? 4 : 1000));
    };
    const auto nearest = std::ranges::min_element(keywords, {}, halfEditsTo);
    const int halfEdits = halfEditsTo(*nearest);
    const bool likely = halfEdits <= std::max(4, static_cast<int>(folded.size()));
    Sentence advice = likely ? unknown + Sentence{"nearest-word", "Did you mean \"%1\"?", *nearest} : unknown;
    constexpr std::size_t mostListed = 8;
    if (keywords.size() > mostListed || (likely && (keywords.size() < 2 || halfEdits <= 6))) return advice;
    std::string list;
    for (const std::string& keyword : keywords)
        list.append(&keyword == keywords.data() ? "" : ", ").append(shortened(keyword));
    return advice + Sentence{"choices", "The choices are %1.", list};
}

int requireKeyword(std::string_view what, std::string_view text, std::span<const std::string> keywords,
                   const KeyPath& key) {
    const int index = findKeyword(text, keywords);
    if (index == none) throw InputError(unknownKeyword(what, text, keywords), key);
    return index;
}

}  // namespace lonestar
