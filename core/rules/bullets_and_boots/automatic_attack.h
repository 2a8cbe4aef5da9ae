#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// How an automatic figure attacks and reloads.
namespace lonestar::bullets_and_boots {

/// The points to keep back from a move that will end at this range; 0 if no attack would be legal there.
int pointsToAttack(const Turn& turn, const lone_star::Intent& intent, double range, int points);

/// The points to keep back for a grenade at this range, if he has nothing else loaded; otherwise 0.
int pointsToThrow(const Turn& turn, const lone_star::Intent& intent, double range);

/// armsOf, with a spare knife or a grenade that he could safely throw at an enemy so far off.
Arms armsAgainst(const Turn& turn, double range);

/// Spends what it usefully can on its enemy, or reports why it does not.
void attack(Turn& turn, const lone_star::Intent& intent);

/// Ours: finishes a part-paid reload, or fills an empty gun if no loaded weapon reaches.
void reloadIfUrgent(Turn& turn, const lone_star::Intent& intent);
/// Ours: with spare points, a gun that is half empty or less.
void reloadWithSpare(Turn& turn, const lone_star::Intent& intent);

}  // namespace lonestar::bullets_and_boots
