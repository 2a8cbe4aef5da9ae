#include "core/rules/barsoom/tables.h"

#include "core/model/rule_data.h"
#include "core/model/weapon_names.h"

namespace lonestar::barsoom {
namespace {

int readCost(RuleData& data, const std::string& path) { return data.integer(path, 1, 12); }

Arm readArm(RuleData& data, const WeaponKind& kind) {
    const std::string path = "weapon." + kind.id + ".";
    const int damage = data.integer(path + "damage", 1, 8);
    Arm arm{.attackCost = readCost(data, path + "attack"), .blowDamage = damage, .load = kind.load};
    if (kind.ranges.empty()) {
        arm.defendCost = readCost(data, path + "defend");
    } else {
        arm.range = kind.ranges.back();
        arm.shootCost = readCost(data, path + "shoot");
        arm.longGun = data.flag(path + "long_gun");
        arm.shotDamage = damage;
        arm.blowDamage = data.integer("club.damage", 1, 8);
    }
    return arm;
}

}  // namespace

Tables::Tables(const Setup& setup, RuleData& data)
    : acc(data, data.number("automatic.bands", 0.1, 4)),
      reloadCost(readCost(data, "cost.reload")),
      jumpCost(readCost(data, "cost.jump")),
      doorCost(readCost(data, "cost.door")),
      handleCost(readCost(data, "cost.handle")),
      contact(data.number("contact.inches", 1, 3)),
      leastMarkers(data.integer("bag.least", 1, 30)),
      markersPerEnd(data.integer("bag.per_end", 2, 240)),
      recoveryRoll(data.integer("recovery.roll", 0, 6)),
      pushPoints(readCost(data, "push.points")),
      leaderPoints(data.integer("big_man.points", 0, 12)),
      fameRange(data.number("big_man.fame_range", 0, 400)),
      leaderRow(data.choice("big_man.behaves_as", acc.classIds)),
      reserve(data.integer("automatic.reserve", 0, 6)),
      woundsSlow(data.flag("switch.wounds-slow.on")),
      pushing(data.flag("switch.push.on")) {
    for (const WeaponKind& kind : setup.catalogue.weapons) arms.push_back(readArm(data, kind));
    bareHands = arms[findWeapon(setup.catalogue, "hands")];
    std::vector<Warrior> peoples;
    for (const CatalogueItem& people : setup.catalogue.classes) {
        const std::string path = "class." + people.id + ".";
        for (const StatKind& stat : setup.catalogue.stats) data.integer(path + stat.id, stat.least, stat.most);
        peoples.push_back(
            {.worth = data.integer(path + "worth", 1, 10), .row = data.choice(path + "behaves_as", acc.classIds)});
    }
    for (FigureId id = 0; id < std::ssize(setup.figures); ++id) {
        const Warrior& people = peoples[setup[id].figureClass];
        warriors.push_back({.shoot = setup.stat(id, "shoot"),
                            .strength = setup.stat(id, "strength"),
                            .fight = setup.stat(id, "fight"),
                            .dodge = setup.stat(id, "dodge"),
                            .wounds = setup.stat(id, "wounds"),
                            .actions = setup.stat(id, "actions"),
                            .movement = setup.stat(id, "movement"),
                            .fame = setup.stat(id, "fame"),
                            .worth = people.worth,
                            .row = people.row,
                            .bornLeader = setup.hasTrait(id, "big-man")});
        for (const Weapon& weapon : setup[id].weapons) warriors.back().arms.push_back(arms[weapon.kind]);
        if (warriors.back().fame > 0) famous.push_back(id);
    }
}

}  // namespace lonestar::barsoom
