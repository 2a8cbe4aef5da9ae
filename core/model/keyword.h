#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include "core/model/key_path.h"
#include "core/model/sentence.h"

namespace lonestar {

/// Lower case, with nothing but letters and digits: two spellings of one keyword fold to the same text.
std::string fold(std::string_view text);
/// The folded words of a text.
std::vector<std::string> wordsOf(std::string_view text);
/// "HighWall" or "highWall" with '-' gives "high-wall".
std::string separateWords(std::string_view identifier, char separator);

/// Without the spaces, hard spaces and byte-order marks at either end.
std::string trimmed(std::string_view text);
template <class Named>
std::vector<std::string> namesOf(const std::vector<Named>& entries) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Named& entry : entries) names.push_back(entry.name);
    return names;
}

/// The index of the keyword that the text spells, or `none`.
int findKeyword(std::string_view text, std::span<const std::string> keywords);
/// `Unknown class "hero". Did you mean "heroes"?`
Sentence unknownKeyword(std::string_view what, std::string_view text, std::span<const std::string> keywords);
/// As findKeyword, but throws an InputError with the key.
int requireKeyword(std::string_view what, std::string_view text, std::span<const std::string> keywords,
                   const KeyPath& key = {});

/// A described enumeration's keywords, by value.
template <class Enum>
const std::vector<std::string>& keywordsOf() {
    static const std::vector<std::string> keywords = [] {
        std::vector<std::string> names;
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
            [&](auto enumerator) { names.push_back(separateWords(enumerator.name, '-')); });
        return names;
    }();
    return keywords;
}

template <class Enum>
const std::string& keywordOf(Enum value) {
    return keywordsOf<Enum>().at(static_cast<std::size_t>(value));
}

}  // namespace lonestar
