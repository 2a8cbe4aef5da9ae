#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/catalogue.h"

// The words of a weapon's typed name, and which of them the catalogue knows.
namespace lonestar {

/// A run of letters or of digits.
struct NameWord {
    std::string folded;
    std::size_t begin = 0;  ///< In the text.
    std::size_t end = 0;
    bool bracketed = false;
};

/// Neighbouring words that the catalogue knows.
struct WeaponMention {
    int kind = 0;
    int weight = 0;  ///< The heaviest mention decides.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool plural = false;
};

/// Below this weight a word tells of something else: "Henry's", "pistol grip".
inline constexpr int plainMention = 1;

std::vector<NameWord> nameWordsIn(std::string_view text);
/// From left to right, each as long as it can be.
std::vector<WeaponMention> weaponMentionsIn(std::string_view text, const Catalogue& catalogue);

/// "Knives" gives "Knife". Nothing if the word does not end as a plural does.
std::optional<std::string> singularOf(std::string_view word);

}  // namespace lonestar
