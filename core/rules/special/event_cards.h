#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/scenario.h"

namespace lonestar {
struct RuleSet;
struct Setup;
}  // namespace lonestar

// Ours: the deck of events, as resources/special/events.toml has it.
namespace lonestar::special {

struct EventCard {
    RuleEntry rule;                     ///< Its "them" are the figures that the card befalls.
    std::vector<std::string> ruleSets;  ///< Ids or families. Empty: all.
    bool wholeSide = false;             ///< Otherwise it befalls one figure of the side.
    std::optional<FigureEntry> figure;  ///< A stranger who joins the side, and is "them".

    bool suits(const RuleSet& ruleSet) const;
};

struct EventCards {
    int die = 0;  ///< Rolled after each round. A card is drawn on `needs` or more.
    int needs = 0;
    std::vector<EventCard> cards;
};

const EventCards& eventCards();
/// The figures that the cards may bring on under this rule set.
std::vector<const FigureEntry*> strangersOf(const RuleSet& ruleSet);

/// What an event's `rule` counts: the scenario's rules, and after them the cards. Null for an index that a damaged save
/// has made up.
const RuleEntry* ruleEntryAt(const Setup& setup, int index);
const EffectEntry* effectEntryAt(const Setup& setup, int rule, int effect);

}  // namespace lonestar::special
