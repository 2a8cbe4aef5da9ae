#include "core/storage/first_weapon_reading.h"

#include <algorithm>

#include "core/model/input_error.h"
#include "core/model/keyword.h"
#include "core/model/weapon_names.h"

namespace lonestar {

Weapon weaponAsFirstRead(const std::string& text, const Catalogue& catalogue) {
    const std::string name = trimmed(text);
    const std::vector<std::string> words = wordsOf(name);
    int best = none;
    std::size_t bestScore = 0;
    for (int index = 0; index < std::ssize(catalogue.weapons); ++index) {
        const WeaponKind& kind = catalogue.weapons[index];
        if (findKeyword(name, kind.spellings) != none) return {tidyWeaponName(name, kind), index};
        // More words beat fewer, and a kind's id beats its other spellings.
        for (const std::string& spelling : kind.spellings) {
            const std::vector<std::string> phrase = wordsOf(spelling);
            const std::size_t score = 2 * phrase.size() + (spelling == kind.id ? 1 : 0);
            if (score <= bestScore || std::ranges::search(words, phrase).empty()) continue;
            best = index;
            bestScore = score;
        }
    }
    if (best == none) throw InputError("The weapon \"" + name + "\" is unknown.");
    return {name, best};
}

}  // namespace lonestar
