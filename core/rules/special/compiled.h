#pragma once

#include <array>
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

using Cast = boost::container::static_vector<FigureId, maxFigures>;

/// Whom a list of names means. A side means whoever is on it now.
struct Group {
    std::bitset<maxFigures> figures;
    SideSet sides;
    bool yours = false;
    bool them = false;
    bool enemies = false;  ///< Of the figure being tested.

    bool names(const State& state, FigureId id) const {
        return sides[state[id].side] || figures[id] || (yours && state[id].control == Control::Human);
    }
};

/// A set of figures kept in State::marks. It has room for every id, so that a new figure moves no mark.
struct MarkedFigures {
    static constexpr int bits = 30;
    static constexpr int size = maxFigures / bits;

    int first = none;

    bool exists() const { return first != none; }
    bool has(const State& state, FigureId id) const { return (state.marks[first + id / bits] >> id % bits & 1) != 0; }
    void set(State& state, FigureId id, bool on = true) const {
        int& mark = state.marks[first + id / bits];
        mark = on ? mark | 1 << id % bits : mark & ~(1 << id % bits);
    }
    void clear(State& state) const { std::fill_n(state.marks.begin() + first, size, 0); }
    void assign(State& state, const Cast& cast) const {
        clear(state);
        for (const FigureId id : cast) set(state, id);
    }
    Cast all(const State& state) const {
        Cast cast;
        for (FigureId id = 0; id < state.count(); ++id) {
            if (has(state, id)) cast.push_back(id);
        }
        return cast;
    }
};

struct Condition {
    const ConditionEntry* entry = nullptr;
    ConditionKind kind = ConditionKind::Round;
    bool counts = false;
    Group who;
    Group of;
    Span span{1, INT_MAX};
    int place = none;
    int mark = none;  ///< An item's carrier, or whether a rule has happened.
    Dice dice;
    MarkedFigures fact;     ///< What the player has said of it. A fact about nobody is kept as figure 0.
    bool lasting = false;   ///< A victory or a timed rule reads the fact, so no rule uses it up.
    MarkedFigures skipped;  ///< Those for whom a once-for-each rule has already fired.
    std::string subject;    ///< Of the question that asks who meets it.
};

struct Effect {
    const EffectEntry* entry = nullptr;
    EffectKind kind = EffectKind::Say;
    Group who;
    Group to;
    std::optional<Span> on;
    int index = none;  ///< Its place, plan, rule, or item's mark.
    Dice dice;
    std::vector<int> areas;  ///< A wound goes to one of them, by lot.
};

/// A rule's own marks, from Rule::marks on.
enum RuleMark {
    HasHappened,
    DueRound,  ///< One more than the round at whose end its wait is over; 0 if it is not waiting.
    Holding,   ///< Its conditions held when last tested.
    Open,      ///< It was triggered, and waits until the end of this round for the player to say what he sees.
    RuleMarks
};

struct Rule {
    const RuleEntry* entry = nullptr;
    int index = 0;
    bool inForce = false;
    std::string purpose;  ///< Of its dice.
    std::vector<Condition> conditions;
    std::optional<Dice> wait;
    std::vector<Effect> effects;

    int marks = 0;
    MarkedFigures done;      ///< For whom it has fired, if it repeats.
    MarkedFigures subjects;  ///< "Them", while it waits or is open.
    bool geometric = false;
    bool declared = false;
    bool onlyTells = false;  ///< Its effects change nothing but what the player knows.

    int mark(const State& state, RuleMark which) const { return state.marks[marks + which]; }
    int& mark(State& state, RuleMark which) const { return state.marks[marks + which]; }
    bool needsPlayer(const State& state) const { return declared || (geometric && !state.onMap); }
    /// Whether it cannot fire now, having fired its once or being on the clock.
    bool spent(const State& state) const {
        return !inForce || mark(state, DueRound) != 0 ||
               (entry->repeat == RuleRepeat::Once && mark(state, HasHappened) != 0);
    }
};

struct Victory {
    const VictoryEntry* entry = nullptr;
    int index = 0;
    std::vector<Condition> conditions;
    Group winner;
};

struct Item {
    std::string name;
    int mark = 0;  ///< One more than its carrier's id.
};

}  // namespace lonestar::special

namespace lonestar {

namespace goals {
struct Leads;
}

/// It points into the Setup's scenario.
class Script {
public:
    std::vector<special::Rule> rules;
    std::vector<special::Victory> victories;  ///< Those in force.
    std::vector<special::Item> items;

    // The rules in force, by when they are tested.
    std::vector<int> atStart;
    std::vector<int> atRoundStart;
    std::vector<int> atRoundEnd;
    std::vector<int> watched;
    std::vector<int> clocks;

    std::shared_ptr<const goals::Leads> leads;  ///< Never null.
};

}  // namespace lonestar
