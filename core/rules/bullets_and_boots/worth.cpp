#include "core/rules/bullets_and_boots/worth.h"

namespace lonestar::bullets_and_boots {

double shotWorth(const HarmTables& tables, const Profile& profile, const FigureState& target, const Aim& aim) {
    // Few men live through seven boxes.
    constexpr double perBox = 1.0 / 7;
    double sum = 0;
    for (int die = 1; die <= hitDie.sides; ++die) {
        const Hit hit = hitFor(tables, profile, target.mounted, aim, die);
        if (hit.boxes == 0) continue;
        Boxes wounds = target.wounds;
        markBoxes(wounds, profile, hit);
        sum += deathFrom(wounds, profile) != Death::No ? 1 : std::min(1.0, hit.boxes * perBox);
    }
    return sum / hitDie.sides;
}

ShotWorths::ShotWorths(const Setup& setup, const HarmTables& tables) {
    Profile anybody;
    for (int area = 0; area < maxAreas; ++area) anybody.boxes[area] = setup.catalogue.areas[area].boxes;
    for (int total = -span; total <= span; ++total) {
        for (const bool legsHidden : {false, true})
            worths_[total + span][legsHidden ? 1 : 0] =
                shotWorth(tables, anybody, {}, {.total = total, .legsHidden = legsHidden});
    }
}

}  // namespace lonestar::bullets_and_boots
