#include "core/rules/bullets_and_boots/tables.h"

#include <algorithm>

namespace lonestar::bullets_and_boots {
namespace {

void readHits(HarmTables& tables, RuleData& data) {
    const std::vector<std::string> areas = data.children("area");
    for (std::size_t row = 0; row < tables.hits.size(); ++row) {
        const std::string path = "hit." + std::to_string(row + 1);
        const HitRow hit{data.choice(path + ".area", areas), data.integer(path + ".boxes", 0, 8)};
        tables.hits[row] = hit;
        tables.heaviestHit = std::max(tables.heaviestHit, hit.boxes);
        if (hit.area < LeftLeg) tables.heaviestAboveLegs = std::max(tables.heaviestAboveLegs, hit.boxes);
    }
}

void readShotModifiers(Tables& tables, RuleData& data) {
    for (int factor = 0; factor <= static_cast<int>(Factor::Down); ++factor) {
        std::string key = keywordsOf<Factor>()[factor];
        std::ranges::replace(key, '-', '_');
        tables.shot[factor] = data.integer("shot." + key, -8, 8);
    }
    tables.shot[static_cast<int>(Factor::TargetMounted)] = tables.boxesFor(Factor::Mounted);
}

void readNumbers(Tables& tables, RuleData& data) {
    const auto cost = [&](const std::string& key) { return data.integer("cost." + key, 1, 20); };
    const auto inches = [&](const char* path) { return data.number(path, 0.25, 100); };
    const int least = data.integer("actions.least", 1, 20);
    tables.actions = {data.integer("actions.divisor", 1, 20), least, data.integer("actions.most", least, 20)};
    tables.cost = {cost("shoot"),       cost("arrow"),  cost("throw"), cost("grenade"),  cost("melee"), cost("reload"),
                   cost("slow_reload"), cost("stance"), cost("mount"), cost("dismount"), cost("rest"),  cost("menace")};
    tables.move = {inches("move.foot"), inches("move.down"), inches("move.horse"), inches("move.gallop")};
    const double knifeLeast = inches("reach.knife_least");
    tables.reach = {inches("reach.point_blank"),
                    knifeLeast,
                    data.number("reach.knife_most", knifeLeast, 100),
                    inches("reach.break_off"),
                    inches("reach.horse"),
                    inches("reach.spread")};
    tables.grenade = {inches("grenade.blast"), inches("grenade.prone_range"), inches("grenade.woods_range"),
                      data.integer("grenade.rolls", 1, 10), data.integer("grenade.scatter", 3, 40)};
    tables.heavier = data.integer("shot.heavier", 0, 8);
    tables.secondCard = data.flag("switch.second-card.on");
}

WeaponRules readWeapon(RuleData& data, const WeaponKind& kind) {
    using enum WeaponType;
    // A house rule may change the type only to one that needs the same cells.
    std::vector<WeaponType> types{Knife, Blade};
    if (kind.ranges.size() == 3) types = {Handgun, Longarm, Scattergun, Bow};
    if (kind.ranges.size() == 1) types = {Grenade};
    if (kind.load == 0) types = {Blade};
    WeaponRules weapon{.type = lone_star::readOneOf(data, "weapon." + kind.id + ".type", types), .load = kind.load};
    std::ranges::copy_backward(kind.ranges, weapon.ranges.end());
    return weapon;
}

void readMarksmanship(Fighter& fighter, RuleData& data, const std::string& classId) {
    const std::string path = "class." + classId + ".";
    fighter.shooting = data.integer(path + "shooting", -8, 8);
    fighter.steady = data.keyword<Steady>(path + "steady");
    fighter.heavy = data.keyword<Heavy>(path + "heavy");
    fighter.riding = data.integer(path + "riding", 0, 8);
    fighter.cool = data.flag(path + "cool");
    fighter.quick = data.flag(path + "quick");
}

void readGunnery(WeaponRules& weapon, const Tables& tables, RuleData& data, const std::string& id) {
    if (weapon.missile()) {
        weapon.bonus = data.integer("weapon." + id + ".bonus", -8, 8);
        weapon.targets = data.integer("weapon." + id + ".targets", 1, 6);
        weapon.cost = weapon.firearm() ? tables.cost.shoot : tables.cost.arrow;
    } else {
        weapon.cost = weapon.type == WeaponType::Grenade ? tables.cost.grenade : tables.cost.throwKnife;
    }
}

bool hitsHarder(Heavy heavy, const WeaponRules& weapon) {
    if (heavy == Heavy::Shots) return weapon.missile();
    return heavy == Heavy::BowsAndBlades && (weapon.type == WeaponType::Bow || weapon.edged());
}

}  // namespace

HarmTables::HarmTables(const Setup& setup, RuleData& data)
    : hampered(data.integer("wounds.hampered", 1, 8)),
      knockDown(data.integer("wounds.knock_down", 1, 30)),
      changeHands(data.flag("switch.change-hands.on")) {
    readHits(*this, data);
    const auto bonus = [&](const std::string& key) { return data.integer("melee." + key, -20, 20); };
    melee = {bonus("bonus"),
             bonus("edged"),
             bonus("frail"),
             bonus("down"),
             bonus("surprised"),
             bonus("arm"),
             data.integer("melee.exchanges", 1, 10)};
    std::vector<WeaponRules> kinds;
    kinds.reserve(setup.catalogue.weapons.size());
    for (const WeaponKind& kind : setup.catalogue.weapons) kinds.push_back(readWeapon(data, kind));
    std::vector<int> skills;
    skills.reserve(setup.catalogue.classes.size());
    for (const CatalogueItem& each : setup.catalogue.classes)
        skills.push_back(data.integer("class." + each.id + ".melee", -20, 20));

    for (FigureId id = 0; id < std::ssize(setup.figures); ++id) {
        Fighter& fighter = fighters.emplace_back();
        fighter.melee = skills[setup[id].figureClass];
        fighter.warrior = setup.hasTrait(id, "warrior");
        fighter.frail = setup.hasTrait(id, "frail");
        if (setup.hasTrait(id, "left-handed")) fighter.firingArm = LeftArm;
        if (fighter.warrior || setup.hasTrait(id, "strong")) fighter.melee = std::max(fighter.melee, melee.bonus);
        for (const Weapon& weapon : setup[id].weapons) fighter.weapons.push_back(kinds[weapon.kind]);
    }
}

Tables::Tables(const Setup& setup, RuleData& data) : HarmTables(setup, data) {
    readShotModifiers(*this, data);
    readNumbers(*this, data);
    // Cells that no figure uses are read too, so that a bad house rule is found before one is added.
    for (const WeaponKind& kind : setup.catalogue.weapons) {
        WeaponRules unused = readWeapon(data, kind);
        readGunnery(unused, *this, data, kind.id);
    }
    for (const CatalogueItem& each : setup.catalogue.classes) {
        Fighter unused;
        readMarksmanship(unused, data, each.id);
    }
    for (FigureId id = 0; id < std::ssize(setup.figures); ++id) {
        Fighter& fighter = fighters[id];
        fighter.action = setup.stat(id, "action");
        readMarksmanship(fighter, data, setup.catalogue.classes[setup[id].figureClass].id);
        for (int slot = 0; slot < std::ssize(fighter.weapons); ++slot) {
            WeaponRules& weapon = fighter.weapons[slot];
            readGunnery(weapon, *this, data, setup.weaponKind(id, slot).id);
            if (hitsHarder(fighter.heavy, weapon)) weapon.heavier = heavier;
        }
    }
}

}  // namespace lonestar::bullets_and_boots
