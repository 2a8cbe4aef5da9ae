#pragma once

#include <boost/container/static_vector.hpp>
#include <climits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/state.h"
#include "core/rules/special/vocabulary.h"

// Special rules with their names resolved. Each keeps the index that its entry has in the scenario.
namespace lonestar::special {

inline constexpr int maxRules = 200;

/// The figures that a condition has found, or that an effect falls on.
using Subjects = boost::container::static_vector<FigureId, maxFigures>;

/// Whom a list of names means. A side means whoever is on it now.
struct Group {
    FigureSet figures;
    SideSet sides;
    bool yours = false;
    bool them = false;
    bool enemies = false;  ///< Of the figure being tested.

    bool names(const State& state, FigureId id) const {
        return sides[state[id].side] || figures[id] || (yours && state[id].control == Control::Human);
    }
};

/// As `those`, but it never allocates.
template <class Figures, class Test>
Subjects subjectsWhere(const Figures& list, const Test& test) {
    Subjects found;
    for (const FigureId id : list) {
        if (test(id)) found.push_back(id);
    }
    return found;
}

inline Subjects subjectsIn(const FigureSet& figures, const State& state) {
    return subjectsWhere(boost::irange(figures.any() ? state.count() : 0), [&](FigureId id) { return figures[id]; });
}

inline FigureSet setOf(const Subjects& list) {
    FigureSet figures;
    for (const FigureId id : list) figures.set(id);
    return figures;
}

struct Condition {
    const ConditionEntry* entry = nullptr;
    ConditionKind kind = ConditionKind::Round;
    bool counts = false;
    Group who;
    Group of;
    Span span{1, INT_MAX};
    int place = none;
    int item = none;  ///< In ScriptMemory::items.
    int rule = none;
    Dice dice;
    int fact = none;       ///< In ScriptMemory::facts, if only the player may be able to judge it.
    bool lasting = false;  ///< A victory or a timed rule reads the fact, so no rule uses it up.
    int onceFor = none;    ///< The once-for-each rule whose done figures it passes over.
    std::string subject;   ///< Of the question that asks who meets it.

    /// A secret rule's test of range, place or sight. It asks nothing, and goes by the estimates.
    bool unasked() const { return fact == none && isGeometric(kind); }
    bool said(const State& state, FigureId figure) const { return state.memory.facts[fact].figures[figure]; }
};

struct Effect {
    const EffectEntry* entry = nullptr;
    EffectKind kind = EffectKind::Say;
    Group who;
    Group to;
    std::optional<Span> on;
    int index = none;  ///< Its place, plan, rule or item.
    Dice dice;
    std::vector<int> areas;  ///< A wound goes to one of them, by lot.
};

struct Rule {
    const RuleEntry* entry = nullptr;
    int index = 0;
    bool inForce = false;
    std::string purpose;  ///< Of its dice.
    std::vector<Condition> conditions;
    std::optional<Dice> wait;
    std::vector<Effect> effects;

    bool keepsDone = false;  ///< It repeats, and remembers for whom it has fired.
    bool geometric = false;
    bool declared = false;
    bool onlyTells = false;  ///< Its effects change nothing but what the player knows.

    const RuleMemory& memory(const State& state) const { return state.memory.rules[index]; }
    RuleMemory& memory(State& state) const { return state.memory.rules[index]; }
    bool needsPlayer(const State& state) const { return declared || (geometric && !state.onMap); }
    /// Whether it cannot fire now, having fired its once or being on the clock.
    bool spent(const State& state) const {
        return !inForce || memory(state).dueRound || (entry->repeat == RuleRepeat::Once && memory(state).happened);
    }
};

struct EventCard;

/// A card that is in this game's deck of events.
struct Card {
    const EventCard* entry = nullptr;
    Rule rule;  ///< Its index follows those of the scenario's rules, and it has no memory.
    FigureId stranger = nobody;
};

struct Leads;

struct Victory {
    const VictoryEntry* entry = nullptr;
    int index = 0;
    std::vector<Condition> conditions;
    Group winner;
};

}  // namespace lonestar::special

namespace lonestar {

/// It points into the Setup's scenario.
class Script {
public:
    std::vector<special::Rule> rules;
    std::vector<special::Victory> victories;  ///< Those in force.
    std::vector<special::Card> cards;
    FigureSet secretFigures;  ///< Those that only a secret rule brings on.

    // The rules in force, by when they are tested.
    std::vector<int> atStart;
    std::vector<int> atRoundStart;
    std::vector<int> atRoundEnd;
    std::vector<int> watched;
    std::vector<int> clocks;

    std::shared_ptr<const special::Leads> leads;  ///< Never null.

    /// Whether the player has yet to hear of this figure. One who waits under a marker or in the fog has come on.
    bool keepsBack(const State& state, FigureId id) const {
        return id != nobody && secretFigures[id] && state[id].status == Status::Waiting && !state[id].hidden() &&
               !state[id].unseen;
    }
};

}  // namespace lonestar
