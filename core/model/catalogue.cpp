#include "core/model/catalogue.h"

#include <algorithm>
#include <sstream>

#include "core/model/ids.h"
#include "core/model/input_error.h"
#include "core/model/rule_data.h"

namespace lonestar {
namespace {

std::vector<std::string> commaList(const std::string& text) {
    std::vector<std::string> items;
    std::istringstream stream(text);
    for (std::string item; std::getline(stream >> std::ws, item, ',');) items.push_back(item);
    return items;
}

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
        item.spellings = commaList(data.text(path + ".aliases"));
        item.spellings.insert(item.spellings.begin(), {id, item.name});
    }
    return items;
}

template <class Item>
int requireItem(std::string_view what, const std::vector<Item>& items, std::string_view text, const KeyPath& key) {
    if (const int index = findItem(items, text); index != none) return index;
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const Item& item : items) ids.push_back(item.id);
    throw InputError(unknownKeyword(what, text, ids), key);
}

/// Spellings come first, so that a house rule's alias takes a word from the kind that lists it as a noun or a maker.
void addWeaponWords(Catalogue& catalogue, const RuleData& data) {
    std::map<std::string, WeaponWord>& words = catalogue.weaponWords;
    for (int kind = 0; kind < std::ssize(catalogue.weapons); ++kind) {
        for (const std::string& name : catalogue.weapons[kind].spellings) words.insert({fold(name), {kind, true}});
    }
    for (int kind = 0; kind < std::ssize(catalogue.weapons); ++kind) {
        const std::string path = "weapon." + catalogue.weapons[kind].id;
        for (const std::string& noun : commaList(data.text(path + ".nouns"))) words.insert({fold(noun), {kind, true}});
        for (const std::string& maker : commaList(data.text(path + ".makers"))) {
            WeaponWord& word = words.insert({fold(maker), {kind}}).first->second;
            if (word.kind == kind) word.noun = false;
        }
    }
    words.erase("");
}

}  // namespace

int Catalogue::classNamed(std::string_view text, const KeyPath& key) const {
    return requireItem("class", classes, text, key);
}

int Catalogue::traitNamed(std::string_view text, const KeyPath& key) const {
    return requireItem("trait", traits, text, key);
}

int Catalogue::statNamed(std::string_view text, const KeyPath& key) const {
    return requireItem("stat", stats, text, key);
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
        weapon.type = data.text(path + "type").empty() ? weapon.id : data.text(path + "type");
        if (data.text(path + "type") == "grenade") weapon.bundle = std::max(weapon.load, 1);
        for (const char* band : {"short", "medium", "long", "range"}) {
            if (data.find(path + band) == nullptr) continue;
            weapon.ranges.push_back(data.number(path + band, weapon.ranges.empty() ? 0 : weapon.ranges.back(), 400));
        }
    }
    addWeaponWords(catalogue, data);
    for (StatKind& stat : catalogue.stats) {
        stat.least = data.integer("stat." + stat.id + ".least", -1000, 1000);
        stat.most = data.integer("stat." + stat.id + ".most", stat.least, 1000);
    }
    for (AreaKind& area : catalogue.areas) area.boxes = data.integer("area." + area.id + ".boxes", 1, 8);
    return catalogue;
}

}  // namespace lonestar
