#pragma once

#include <span>
#include <string>

#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/common/chance.h"

// Exact chances, from the functions that resolve play.
namespace lonestar::bullets_and_boots {

struct Fraction {
    std::string text;  ///< Reduced: "19/50", "0/1".
    double value = 0;
};

/// Each includes those after it.
struct VolleyOdds {
    Fraction wounded;
    Fraction down;
    Fraction dead;
};

/// What these shots do to one target as he stands. `earlierBoxes` are from the same attacker in this round.
VolleyOdds volleyOdds(const HarmTables& tables, const Profile& profile, const FigureState& target,
                      std::span<const PendingShot> shots, int earlierBoxes = 0);

/// Chance{"wins"}, {"ties"} and {"loses"} for the first of two men in one dice-off.
std::vector<Chance> exchangeChances(const MeleeScore& first, const MeleeScore& second);

/// For a drafted shot, throw or melee.
std::vector<Chance> attackChances(const OddsQuery& query, const Tables& tables);

}  // namespace lonestar::bullets_and_boots
