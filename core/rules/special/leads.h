#pragma once

#include <memory>
#include <vector>

#include "core/rules/special/compiled.h"

// What leads to what in a scenario's special rules, worked out once for each Setup.
namespace lonestar::special {

/// One effect of a rule in force.
struct Cause {
    const Rule* rule = nullptr;
    const Effect* effect = nullptr;
};

/// A victory condition, or a rule that ends the game.
struct Aim {
    const std::vector<Condition>* conditions = nullptr;
    const Group* winner = nullptr;
    const Rule* rule = nullptr;  ///< Null for a victory condition.
    Grade grade = Grade::Win;
    bool sends = false;  ///< It may send figures somewhere. One that only counts casualties or rounds does not.
};

/// A place where figures are hurt when a rule's wait is over.
struct Hazard {
    const Rule* clock = nullptr;
    int place = none;
};

/// It points into the Script.
struct Leads {
    std::vector<Aim> aims;                     ///< Those with a winner, the full wins first.
    std::vector<std::vector<Cause>> triggers;  ///< By the rule that they set off.
    std::vector<Cause> gifts;                  ///< Of items.
    std::vector<Cause> exits;                  ///< Withdrawals by a rule that names a place.
    std::vector<Cause> rousings;               ///< Whatever may set an idle figure going.
    std::vector<Hazard> hazards;
    int lastRound = INT_MAX;               ///< After which a victory condition ends the game, come what may.
    std::vector<const Rule*> finalClocks;  ///< Those that end the game, and that the player can see.
    bool sends = false;                    ///< Some aim does.
};

/// Whether it is met by more figures passing, as opposed to a limit or a `not`.
inline bool asksForMore(const Condition& condition) { return !condition.entry->not_ && condition.span.least > 0; }

std::shared_ptr<const Leads> findLeads(const Script& script);

}  // namespace lonestar::special
