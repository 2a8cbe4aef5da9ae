#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>
#include "core/model/keyword.h"

namespace lonestar {

class RuleData;

/// One `[class.ID]`, `[trait.ID]` and so on in a rule set's tables: `name`, and optionally `text` and `aliases`.
struct CatalogueItem {
    std::string id;
    std::string name;
    std::string text;
    std::vector<std::string> spellings;  ///< The id, the name and the comma-separated aliases.
};

/// `[weapon.ID]`
struct WeaponKind : CatalogueItem {
    int load = 0;  ///< 0: it keeps no count of ammunition.
    int spare = 0;
    std::vector<double> ranges;  ///< Those of `short`, `medium`, `long` and `range` that it has.
    std::string type;            ///< Its `type` or, in a rule set that gives none, its id.
    int bundle = 1;              ///< How many of the thing one weapon stands for: grenades come by the load.
};

inline const WeaponKind concealedGun{{.id = "concealed", .name = "Long gun"}};

/// What a word or phrase in a weapon's name says of its kind.
struct WeaponWord {
    int kind = 0;
    bool noun = false;  ///< "Carbine". Otherwise it is a maker or a model, such as "Colt".
};

/// `[stat.ID]`: a number that each class gives, and that a figure may replace.
struct StatKind : CatalogueItem {
    int least = 0;
    int most = 0;
};

/// `[area.ID]`: a row of wound boxes. A stat with the same id replaces `boxes`.
struct AreaKind : CatalogueItem {
    int boxes = 0;
};

/// What rosters are made from, in a form that is the same for every rule set.
struct Catalogue {
    std::vector<CatalogueItem> classes;
    int usualClass = 0;  ///< The one marked `usual`.
    std::vector<WeaponKind> weapons;
    std::map<std::string, WeaponWord> weaponWords;  ///< Their spellings, `nouns` and `makers`, folded.
    std::vector<CatalogueItem> traits;
    std::vector<StatKind> stats;
    std::vector<AreaKind> areas;
    std::vector<CatalogueItem> switches;  ///< House rules for the briefing, each set by `switch.ID.on`.

    // Each throws an InputError with the key and the nearest valid word.
    int classNamed(std::string_view text, const KeyPath& key = {}) const;
    int traitNamed(std::string_view text, const KeyPath& key = {}) const;
    int statNamed(std::string_view text, const KeyPath& key = {}) const;
};

/// The index of the class, trait or stat that the text spells, or `none`.
template <class Item>
int findItem(const std::vector<Item>& items, std::string_view text) {
    for (int index = 0; index < std::ssize(items); ++index) {
        if (findKeyword(text, items[index].spellings) != none) return index;
    }
    return none;
}

Catalogue readCatalogue(RuleData& data);

/// The table cell that turns a switch on.
inline std::string switchPath(const std::string& id) { return "switch." + id + ".on"; }

}  // namespace lonestar
