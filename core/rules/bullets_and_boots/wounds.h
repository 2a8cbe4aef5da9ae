#pragma once

#include "core/rules/bullets_and_boots/events.h"
#include "core/table/table.h"

// The hit table, wound boxes and their effects.
namespace lonestar::bullets_and_boots {

inline constexpr Die hitDie{"hit", 20};
inline constexpr Die woundDie{"wound", 20};

using Boxes = std::array<int, maxAreas>;

struct Hit {
    int area = Body;
    int boxes = 0;
    HitResult result = HitResult::Miss;
};

/// What boxes to an area do to this target: a wall may take a leg hit, and a horse a head hit.
inline Hit hitOn(const Profile& profile, bool mounted, bool legsHidden, int area, int boxes) {
    if (boxes <= 0) return {area, 0, HitResult::Miss};
    if (legsHidden && area >= LeftLeg) return {area, 0, HitResult::Wall};
    if (boxes < profile.killedBy) return {area, 0, HitResult::Graze};
    if (mounted && area == Head) return {Body, 1, HitResult::Horse};
    return {area, profile.killedBy > 0 ? profile.boxes[area] : boxes, HitResult::Wound};
}

inline void markBoxes(Boxes& wounds, const Profile& profile, const Hit& hit) {
    wounds[hit.area] = std::min(wounds[hit.area] + hit.boxes, profile.boxes[hit.area]);
}

Death deathFrom(const Boxes& wounds, const Profile& profile);

/// Reports the roll, marks the boxes, and draws the consequences: a fall, a knock-down, death. `by` may be nobody.
void applyHit(Table& table, const HarmTables& tables, HitRolled& rolled, const Hit& hit);

/// Boxes to an area that the D20 picks, Miss rows included, or to the one given.
void woundAnywhere(Table& table, const HarmTables& tables, FigureId figure, FigureId by, HarmSource source,
                   int boxes = 1, int area = none, int heavier = 0);

/// After a correction: boxes that kill, and a revived figure's boxes that no longer do.
void settleWounds(const Setup& setup, const State& before, State& after);

inline bool isHampered(const HarmTables& tables, const FigureState& figure, Area area) {
    return figure.wounds[area] >= tables.hampered;
}
inline bool isLame(const HarmTables& tables, const FigureState& figure) {
    return isHampered(tables, figure, LeftLeg) || isHampered(tables, figure, RightLeg);
}
inline int badArms(const HarmTables& tables, const FigureState& figure) {
    return static_cast<int>(isHampered(tables, figure, LeftArm)) +
           static_cast<int>(isHampered(tables, figure, RightArm));
}
/// Whether a wounded arm spoils this weapon's aim.
inline bool armHinders(const HarmTables& tables, const State& state, FigureId figure, const WeaponRules& weapon) {
    if (!tables.changeHands) return isHampered(tables, state[figure], tables[figure].firingArm);
    const bool oneHanded = weapon.type == WeaponType::Handgun || !weapon.missile();
    return badArms(tables, state[figure]) > (oneHanded ? 1 : 0);
}
inline int actionsLost(const HarmTables& tables, const FigureState& figure) {
    return static_cast<int>(isHampered(tables, figure, Head)) + static_cast<int>(isHampered(tables, figure, Body));
}

}  // namespace lonestar::bullets_and_boots
