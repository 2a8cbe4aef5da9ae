#include "core/rules/lone_shako/tables.h"

#include <algorithm>

namespace lonestar::lone_shako {
namespace {

Model readModel(const Setup& setup, FigureId id, const std::vector<int>& reloads) {
    const auto has = [&](std::string_view trait) { return setup.hasTrait(id, trait); };
    Model model{.quality = setup.stat(id, "quality"),
                .combat = setup.stat(id, "combat"),
                .points = setup.stat(id, "points"),
                .leader = has("leader"),
                .standard = has("standard"),
                .commanding = has("leader") || has("nco") || has("standard"),
                .unled = has("unled"),
                .marksman = has("marksman"),
                .skirmisher = has("light") || has("marksman") || has("weak"),
                .strong = has("strong"),
                .fear = has("fear"),
                .poorShot = has("poor-shot")};
    for (int slot = 0; slot < std::ssize(setup[id].weapons); ++slot) {
        const WeaponKind& kind = setup.weaponKind(id, slot);
        model.lance = model.lance || kind.id == "lance";
        model.pike = model.pike || kind.id == "pike";
        if (!kind.ranges.empty())
            model.guns.push_back({slot, kind.ranges.front(), reloads[setup[id].weapons[slot].kind]});
    }
    std::ranges::stable_sort(model.guns, std::greater(), &Gun::range);
    const auto identical = [&](const Profile& other) {
        const Profile& own = setup[id];
        return other.stats == own.stats && other.traits == own.traits &&
               std::ranges::is_permutation(other.weapons, own.weapons, {}, &Weapon::kind, &Weapon::kind);
    };
    model.twin = static_cast<FigureId>(std::ranges::find_if(setup.figures, identical) - setup.figures.begin());
    return model;
}

}  // namespace

std::string cellPath(Behaviour behaviour, int successes, int actionsLeft) {
    return "behaviour." + keywordOf(behaviour) + "." + std::to_string(successes) + "c." + std::to_string(actionsLeft) +
           "q";
}

Tables::Tables(const Setup& theSetup, RuleData& data) : setup(theSetup), ownBook(data.flag("switch.own-book.on")) {
    for (int table = 0; table < std::ssize(cells); ++table) {
        for (int row = 0; row <= diceCount; ++row) {
            for (int left = 1; left <= diceCount; ++left) {
                const std::string path = cellPath(static_cast<Behaviour>(table), row, left);
                cells[table][row][left - 1] = {data.keyword<Action>(path + ".action"),
                                               data.keyword<Action>(path + ".otherwise")};
            }
        }
    }
    for (std::size_t row = 0; row < diceCounted.size(); ++row) {
        for (std::size_t face = 0; face < diceCounted[row].size(); ++face) {
            diceCounted[row][face] =
                data.integer("dice.q" + std::to_string(row + 2) + "." + std::to_string(face + 1), 1, diceCount);
        }
    }
    const auto inches = [&](const std::string& key) { return data.number("distance." + key, 0.5, 60); };
    const auto bonus = [&](const std::string& key) { return data.integer("combat." + key, -6, 6); };
    const int least = data.integer("group.least", 2, 20);
    group = {least, data.integer("group.most", least, 40), data.integer("group.volley", 2, 20)};
    distance = {inches("short"), inches("medium"), inches("long"), inches("recoil")};
    patience = {data.integer("patience.ranges", 1, 3), data.integer("patience.rounds", 1, 1000)};
    cost = {data.integer("cost.power", 1, diceCount), data.integer("cost.aim", 1, diceCount)};
    combat = {bonus("extra_foe"), bonus("mounted"), bonus("against_fallen"), bonus("each_range"), bonus("cover"),
              bonus("power"),     bonus("aim"),     bonus("extra_firer")};

    std::vector<int> reloads;
    reloads.reserve(setup.catalogue.weapons.size());
    for (const WeaponKind& kind : setup.catalogue.weapons)
        reloads.push_back(kind.ranges.empty() ? 0 : data.integer("weapon." + kind.id + ".reload", 1, 12));
    for (FigureId id = 0; id < std::ssize(setup.figures); ++id) {
        models.push_back(readModel(setup, id, reloads));
        if (models.back().leader) leaders.push_back(id);
    }
}

}  // namespace lonestar::lone_shako
