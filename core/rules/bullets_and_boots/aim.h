#pragma once

#include <algorithm>
#include <cstdint>

#include "core/rules/bullets_and_boots/wounds.h"
#include "core/rules/lone_star/intent.h"

// A shot's modifiers, and the choice of weapon.
namespace lonestar::bullets_and_boots {

/// The boxes that a shot adds to the hit table's, with where each comes from.
struct Aim {
    std::array<std::int8_t, factorCount> parts{};
    int total = 0;
    bool legsHidden = false;
    std::int16_t heavier = 0;  ///< More boxes for a roll that wounds.

    /// What the hit table's boxes come to.
    int boxes(int printed) const { return printed + total > 0 ? printed + total + heavier : 0; }
    void add(Factor factor, int boxes) {
        parts[static_cast<int>(factor)] += static_cast<std::int8_t>(boxes);
        total += boxes;
    }
    std::vector<ShotModifier> listed() const;
};

/// The part of the modifiers that differs from shot to shot in a turn.
struct Haste {
    bool moved = false;
    bool lastPoint = false;
    bool opportunity = false;
};

/// What the target's cover, stance and horse take off any missile.
Aim targetAim(Table& table, const Tables& tables, FigureId shooter, FigureId target);

/// The same, of a target who would be placed so.
Aim targetAim(const Tables& tables, const tactics::Mark& mark, bool mounted);

/// With the thrower's arm, horse and class.
Aim knifeAim(Table& table, const Tables& tables, FigureId thrower, int slot, FigureId target);

/// The band that a range falls in.
Factor rangeFactor(const Tables& tables, const WeaponRules& weapon, double range);

/// With range, weapon, class, wounds and any penalty from the NPC table.
Aim weaponAim(Table& table, const Tables& tables, FigureId shooter, int slot, Enemy target,
              const lone_star::Intent* intent = nullptr);

/// Adds those to targetAim's modifiers.
void addWeapon(const Tables& tables, const State& state, FigureId shooter, int slot, double range, Aim& aim,
               const lone_star::Intent* intent = nullptr);

/// Turns weaponAim's modifiers into the whole of one shot's.
inline void addHaste(const Tables& tables, FigureId shooter, int slot, Aim& aim, Haste haste) {
    const Fighter& fighter = tables[shooter];
    if (haste.moved && !fighter.cool) aim.add(Factor::Moved, tables.boxesFor(Factor::Moved));
    if (haste.lastPoint) aim.add(Factor::LastPoint, tables.boxesFor(Factor::LastPoint));
    if (haste.opportunity) aim.add(Factor::Opportunity, tables.boxesFor(Factor::Opportunity));
    const bool steady = fighter.steady == Steady::All ||
                        (fighter.steady == Steady::Bow && fighter.weapons[slot].type == WeaponType::Bow);
    // Lone Star's own penalty stands.
    if (steady && aim.total - aim.parts[static_cast<int>(Factor::Order)] < 0) aim.add(Factor::Steady, 1);
}

inline Aim shotAim(const Tables& tables, FigureId shooter, int slot, Aim aim, Haste haste) {
    addHaste(tables, shooter, slot, aim, haste);
    return aim;
}

inline bool canWound(const Tables& tables, const Profile& target, const Aim& aim) {
    return aim.boxes(aim.legsHidden ? tables.heaviestAboveLegs : tables.heaviestHit) >= std::max(1, target.killedBy);
}

/// What a die does with this aim.
inline Hit hitFor(const HarmTables& tables, const Profile& target, bool mounted, const Aim& aim, int die) {
    const HitRow& row = tables.hits[die - 1];
    return hitOn(target, mounted, aim.legsHidden, row.area, aim.boxes(row.boxes));
}

/// The points already paid towards this weapon's next arrow or throw.
inline int pointsPrepared(const FigureState& figure, const WeaponRules& weapon, int slot) {
    return std::min(fields(figure).paidTowards(Task::Prepare, slot), weapon.cost - 1);
}

/// For a choice of weapon in which points do not count.
inline constexpr int anyCost = 100;

/// The loaded missile weapon that does most at this range for no more than `points`; `none` if none will do.
int bestWeapon(const Tables& tables, const State& state, FigureId figure, double range, int points,
               bool longGunOnly = false);

/// Whether a shell or burst at one target can catch another: within 3″ of him and 45° of the line.
bool withinSpread(const Tables& tables, const State& state, FigureId shooter, FigureId target, FigureId other);

/// Whether the figure has the weapon in hand: not thrown, and not taken away.
inline bool holds(const FigureState& figure, const WeaponRules& weapon, int slot) {
    return !figure.unarmed && (weapon.load == 0 || figure.ammo[slot].loaded > 0);
}
/// What its class adds to a wound that it deals in melee.
int heavierBlow(const Tables& tables, const State& state, FigureId figure);
int edgedWeapons(const HarmTables& tables, const State& state, FigureId figure);
Arms armsOf(const HarmTables& tables, const State& state, FigureId figure);

}  // namespace lonestar::bullets_and_boots
