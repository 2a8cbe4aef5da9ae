#include "core/rules/bullets_and_boots/aim.h"

#include <algorithm>
#include <numbers>

namespace lonestar::bullets_and_boots {
namespace {

void addSaddle(const Tables& tables, FigureId rider, Aim& aim) {
    const int penalty = tables.boxesFor(Factor::Mounted);
    aim.add(Factor::Mounted, penalty);
    aim.add(Factor::Riding, std::clamp(-penalty, 0, tables[rider].riding));
}

}  // namespace

Factor rangeFactor(const Tables& tables, const WeaponRules& weapon, double range) {
    if (range <= tables.reach.pointBlank && weapon.firearm()) return Factor::PointBlank;
    if (range <= weapon.ranges[0]) return Factor::Short;
    return range <= weapon.ranges[1] ? Factor::Medium : Factor::Long;
}

std::vector<ShotModifier> Aim::listed() const {
    std::vector<ShotModifier> modifiers;
    for (int factor = 0; factor < factorCount; ++factor) {
        if (parts[factor] != 0) modifiers.push_back({static_cast<Factor>(factor), parts[factor]});
    }
    return modifiers;
}

Aim targetAim(const Tables& tables, const tactics::Mark& mark, bool mounted) {
    Aim aim;
    const auto add = [&](Factor factor) { aim.add(factor, tables.boxesFor(factor)); };
    aim.legsHidden = mark.cover == Cover::Wall;
    if (mark.cover != Cover::Open) add(aim.legsHidden ? Factor::Wall : Factor::Cover);
    if (mark.woods) add(Factor::Woods);
    if (mark.down) add(Factor::Down);
    if (mounted) add(Factor::TargetMounted);
    return aim;
}

Aim targetAim(Table& table, const Tables& tables, FigureId shooter, FigureId target) {
    return targetAim(tables, tactics::markOf(table, shooter, target, 0), table.state[target].mounted);
}

Aim knifeAim(Table& table, const Tables& tables, FigureId thrower, int slot, FigureId target) {
    const WeaponRules& knife = tables[thrower].weapons[slot];
    Aim aim = targetAim(table, tables, thrower, target);
    aim.heavier = static_cast<std::int16_t>(knife.heavier);
    if (table.state[thrower].mounted) addSaddle(tables, thrower, aim);
    if (armHinders(tables, table.state, thrower, knife)) aim.add(Factor::Arm, tables.boxesFor(Factor::Arm));
    return aim;
}

Aim weaponAim(Table& table, const Tables& tables, FigureId shooter, int slot, Enemy target,
              const lone_star::Intent* intent) {
    Aim aim = targetAim(table, tables, shooter, target.figure);
    addWeapon(tables, table.state, shooter, slot, target.range, aim, intent);
    return aim;
}

void addWeapon(const Tables& tables, const State& state, FigureId shooter, int slot, double range, Aim& aim,
               const lone_star::Intent* intent) {
    const FigureState& self = state[shooter];
    const WeaponRules& weapon = tables[shooter].weapons[slot];
    const Factor band = rangeFactor(tables, weapon, range);
    aim.add(band, tables.boxesFor(band));
    aim.add(Factor::Weapon, weapon.bonus);
    aim.add(Factor::Class, tables[shooter].shooting);
    aim.add(Factor::Scenario, std::clamp(self.modifiers.shooting, -20, 20));
    aim.heavier = static_cast<std::int16_t>(weapon.heavier);
    if (self.mounted) addSaddle(tables, shooter, aim);

    int arm = armHinders(tables, state, shooter, weapon) ? tables.boxesFor(Factor::Arm) : 0;
    int order = intent != nullptr ? intent->shotModifier : 0;
    // A wounded bystander takes the worse of the two books' penalties, never both.
    if (intent != nullptr && intent->wounded) (arm < order ? order : arm) = 0;
    aim.add(Factor::Arm, arm);
    aim.add(Factor::Order, order);
}

int bestWeapon(const Tables& tables, const State& state, FigureId figure, double range, int points, bool longGunOnly) {
    const FigureState& self = state[figure];
    const std::vector<WeaponRules>& weapons = tables[figure].weapons;
    int best = none;
    int bestScore = 0;
    for (int slot = 0; slot < std::ssize(weapons); ++slot) {
        const WeaponRules& weapon = weapons[slot];
        if (!weapon.missile() || !holds(self, weapon, slot) || range > weapon.reach()) continue;
        if (points < (weapon.firearm() ? 1 : weapon.cost - pointsPrepared(self, weapon, slot)) ||
            (longGunOnly && weapon.type != WeaponType::Longarm))
            continue;
        const int boxes = tables.boxesFor(rangeFactor(tables, weapon, range)) + weapon.bonus +
                          (armHinders(tables, state, figure, weapon) ? tables.boxesFor(Factor::Arm) : 0);
        const int score = 2 * boxes + static_cast<int>(weapon.firearm());
        if (best == none || score > bestScore) {
            best = slot;
            bestScore = score;
        }
    }
    return best;
}

bool withinSpread(const Tables& tables, const State& state, FigureId shooter, FigureId target, FigureId other) {
    const Point from = state[shooter].at;
    return state.range(target, other) <= tables.reach.spread &&
           dot(direction(from, state[target].at), direction(from, state[other].at)) >= 1 / std::numbers::sqrt2;
}

int heavierBlow(const Tables& tables, const State& state, FigureId figure) {
    return tables[figure].heavy == Heavy::BowsAndBlades && edgedWeapons(tables, state, figure) > 0 ? tables.heavier : 0;
}

int edgedWeapons(const HarmTables& tables, const State& state, FigureId figure) {
    const std::vector<WeaponRules>& weapons = tables[figure].weapons;
    int count = 0;
    for (int slot = 0; slot < std::ssize(weapons); ++slot)
        count += static_cast<int>(weapons[slot].edged() && holds(state[figure], weapons[slot], slot));
    return count;
}

Arms armsOf(const HarmTables& tables, const State& state, FigureId figure) {
    const FigureState& self = state[figure];
    const std::vector<WeaponRules>& weapons = tables[figure].weapons;
    Arms arms;
    for (int slot = 0; !self.unarmed && slot < std::ssize(weapons); ++slot) {
        const WeaponRules& weapon = weapons[slot];
        const bool ready = holds(self, weapon, slot);
        arms.edged = arms.edged || (ready && weapon.edged());
        if (!weapon.missile()) continue;
        arms.missile = arms.missile || ready || self.ammo[slot].spare > 0;
        arms.emptyGun = arms.emptyGun || weapon.firearm();
        if (ready) arms.reach = std::max(arms.reach, weapon.reach());
        if (ready && weapon.type == WeaponType::Longarm)
            arms.longGunReach = std::max(arms.longGunReach, weapon.reach());
    }
    arms.emptyGun = arms.emptyGun && arms.reach == 0;
    return arms;
}

}  // namespace lonestar::bullets_and_boots
