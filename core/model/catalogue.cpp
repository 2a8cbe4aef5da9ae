#include "core/model/catalogue.h"

#include <algorithm>
#include <sstream>

#include "core/model/ids.h"
#include "core/model/input_error.h"
#include "core/model/rule_data.h"

namespace lonestar {
namespace {

template <class Item>
std::vector<Item> readItems(const RuleData& data, const std::string& group) {
    std::vector<Item> items;
    for (const std::string& id : data.children(group)) {
        std::string path = group;
        path += "." + id;
        Item& item = items.emplace_back();
        item.id = id;
        item.name = data.text(path + ".name");
        item.text = data.text(path + ".text");
        item.spellings = {id, item.name};
        std::istringstream aliases(data.text(path + ".aliases"));
        for (std::string alias; std::getline(aliases >> std::ws, alias, ',');) item.spellings.push_back(alias);
    }
    return items;
}

template <class Item>
int findItem(const std::vector<Item>& items, std::string_view text) {
    const auto found =
        std::ranges::find_if(items, [&](const Item& item) { return findKeyword(text, item.spellings) != none; });
    return found == items.end() ? none : static_cast<int>(found - items.begin());
}

template <class Item>
int requireItem(std::string_view what, const std::vector<Item>& items, std::string_view text, const std::string& key) {
    if (const int index = findItem(items, text); index != none) return index;
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const Item& item : items) ids.push_back(item.id);
    throw InputError(unknownKeyword(what, text, ids), key);
}

bool hasPhrase(const std::vector<std::string>& words, const std::vector<std::string>& phrase) {
    return !std::ranges::search(words, phrase).empty();
}

}  // namespace

int Catalogue::classNamed(std::string_view text, const std::string& key) const {
    return requireItem("class", classes, text, key);
}

int Catalogue::traitNamed(std::string_view text, const std::string& key) const {
    return requireItem("trait", traits, text, key);
}

int Catalogue::statNamed(std::string_view text, const std::string& key) const {
    return requireItem("stat", stats, text, key);
}

int Catalogue::weaponNamed(std::string_view text, const std::string& key) const {
    if (const int exact = findItem(weapons, text); exact != none) return exact;
    // More words beat fewer ("machine pistol"), and a kind beats a maker ("Colt rifle").
    const std::vector<std::string> words = wordsOf(text);
    int best = none;
    std::size_t bestScore = 0;
    std::vector<std::string> known;
    for (int kind = 0; kind < std::ssize(weapons); ++kind) {
        for (const std::string& spelling : weapons[kind].spellings) {
            known.push_back(spelling);
            const std::vector<std::string> phrase = wordsOf(spelling);
            const std::size_t score = 2 * phrase.size() + (spelling == weapons[kind].id ? 1 : 0);
            if (score > bestScore && hasPhrase(words, phrase)) {
                best = kind;
                bestScore = score;
            }
        }
    }
    if (best == none) throw InputError(unknownKeyword("weapon", text, known), key);
    return best;
}

Catalogue readCatalogue(RuleData& data) {
    Catalogue catalogue{.classes = readItems<CatalogueItem>(data, "class"),
                        .weapons = readItems<WeaponKind>(data, "weapon"),
                        .traits = readItems<CatalogueItem>(data, "trait"),
                        .stats = readItems<StatKind>(data, "stat"),
                        .areas = readItems<AreaKind>(data, "area"),
                        .switches = readItems<CatalogueItem>(data, "switch")};
    for (int index = 0; index < std::ssize(catalogue.classes); ++index) {
        if (data.flag("class." + catalogue.classes[index].id + ".usual")) catalogue.usualClass = index;
    }
    for (WeaponKind& weapon : catalogue.weapons) {
        const std::string path = "weapon." + weapon.id + ".";
        if (data.find(path + "load") != nullptr) weapon.load = data.integer(path + "load", 1, 50);
        if (data.find(path + "spare") != nullptr) weapon.spare = data.integer(path + "spare", 0, 200);
        for (const char* band : {"short", "medium", "long", "range"}) {
            if (data.find(path + band) == nullptr) continue;
            weapon.ranges.push_back(data.number(path + band, weapon.ranges.empty() ? 0 : weapon.ranges.back(), 400));
        }
    }
    for (StatKind& stat : catalogue.stats) {
        stat.least = data.integer("stat." + stat.id + ".least", -1000, 1000);
        stat.most = data.integer("stat." + stat.id + ".most", stat.least, 1000);
    }
    for (AreaKind& area : catalogue.areas) area.boxes = data.integer("area." + area.id + ".boxes", 1, 8);
    return catalogue;
}

}  // namespace lonestar
