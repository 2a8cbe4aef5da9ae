#include "core/roster/names.h"

#include <algorithm>
#include <set>

#include "core/roster/cast.h"

namespace lonestar {
namespace {

/// A name is one word from each list.
using NameParts = std::vector<std::vector<std::string>>;

enum class Setting { West, Mars, Napoleonic };

Setting settingOf(const CatalogueItem& figureClass) {
    static const std::set<std::string> western{"townsmen", "cowboys", "lawmen", "outlaws", "heroes", "indians"};
    if (western.contains(figureClass.id)) return Setting::West;
    return figureClass.id.ends_with("-men") ? Setting::Mars : Setting::Napoleonic;
}

NameParts westernNameParts(const std::string& id) {
    static const std::vector<std::string> surnames{
        "Abbott", "Barlow", "Cordell", "Crabtree", "Delgado",  "Dunning",  "Farrow",   "Gantry", "Hatcher", "Hollis",
        "Ibarra", "Jessup", "Kincaid", "Larkin",   "Maddox",   "McCready", "Navarro",  "Oakes",  "Pruitt",  "Quill",
        "Rourke", "Sallow", "Stroud",  "Tolliver", "Urquhart", "Varga",    "Whitlock", "Yancey"};
    if (id == "indians") {
        return {{"Grey", "Swift", "Tall", "Lone", "Winter", "Morning", "Quiet", "Far", "Young", "Night"},
                {"Hawk", "Elk", "Fox", "Heron", "Badger", "Antelope", "Raven", "Otter", "Falcon", "Lynx"}};
    }
    if (id == "townsmen") {
        return {{"Doc", "Widow", "Parson", "Barber", "Banker", "Miss", "Judge", "Barkeep", "Old Man", "Grocer"},
                surnames};
    }
    if (id == "lawmen") return {{"Marshal", "Deputy", "Ranger", "Sheriff", "Agent", "Constable", "Captain"}, surnames};
    if (id == "outlaws") {
        return {{"Dutch", "Lefty", "Snake", "Ace", "Cutter", "Deacon", "Rattler", "Blackjack", "Pecos", "Whiskey",
                 "Buzzard", "Faro", "Smiler", "Cactus"},
                surnames};
    }
    return {{"Abel", "Belle", "Caleb", "Clay", "Eli", "Emmett", "Hattie", "Ike", "Josie", "Levi", "Mateo", "Nate",
             "Pearl", "Rufus", "Silas", "Tomás", "Wade", "Zeb"},
            surnames};
}

NameParts namePartsFor(const CatalogueItem& figureClass) {
    switch (settingOf(figureClass)) {
    case Setting::West: return westernNameParts(figureClass.id);
    case Setting::Mars:
        return {
            {"Dak", "Gorn", "Hal", "Jav", "Kor", "Mor", "Ptan", "Ral", "Sov", "Tur", "Vad", "Zan"},
            {"Arvok", "Dorus", "Ghal", "Hajan", "Kovas", "Lorak", "Narth", "Otor", "Thuvan", "Vask", "Xodan", "Zorl"}};
    case Setting::Napoleonic: break;
    }
    return {{"Anton", "Bastien", "Claude", "Davy", "Émile", "Franz", "Gaspard", "Hugh", "Jacob", "Luc", "Ned", "Rémy"},
            {"Aubert", "Brandt", "Carver", "Dufour", "Fletcher", "Garnier", "Holt", "Keller", "Marchand", "Pike",
             "Roche", "Vasseur"}};
}

std::string drawName(const NameParts& parts, Hat& hat) {
    std::string name;
    for (const std::vector<std::string>& words : parts) name += (name.empty() ? "" : " ") + hat.pick(words);
    return name;
}

}  // namespace

std::string freshName(const Scenario& scenario, const CatalogueItem& figureClass, Hat& hat) {
    std::set<std::string> used;
    for (const Seat seat : seatsOf(scenario)) {
        const std::string& name = figureAt(scenario, seat).name;
        used.insert(fold(name));
        for (const std::string& word : wordsOf(name)) used.insert(word);
    }
    const NameParts parts = namePartsFor(figureClass);
    constexpr int fussyTries = 40;
    std::string name;
    for (int tries = 0; tries < 2 * fussyTries; ++tries) {
        name = drawName(parts, hat);
        const std::vector<std::string> words = tries < fussyTries ? wordsOf(name) : std::vector{fold(name)};
        if (std::ranges::none_of(words, [&](const std::string& word) { return used.contains(word); })) break;
    }
    return name;
}

std::string placeName(const CatalogueItem& figureClass, Hat& hat) {
    switch (settingOf(figureClass)) {
    case Setting::West:
        return drawName(
            {{"Bitter", "Buzzard", "Coffin", "Copper", "Dry", "Mesquite", "Rattlesnake", "Sorrow", "Tin Cup"},
             {"Creek", "Crossing", "Flats", "Fork", "Gulch", "Junction", "Springs", "Wells"}},
            hat);
    case Setting::Mars:
        return drawName(
            {{"the Ochre", "the Silent", "the Sunken", "the Broken"}, {"Quays", "Canal", "Towers", "Shore"}}, hat);
    case Setting::Napoleonic: break;
    }
    return drawName({{"the Old", "the Burnt", "the Abbot's", "the Lower"}, {"Mill", "Ford", "Orchard", "Bridge"}}, hat);
}

}  // namespace lonestar
