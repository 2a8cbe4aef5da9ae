#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/sentence.h"
#include "core/rules/common/chance.h"

namespace lonestar {

/// The ranges that a rule set tells apart.
struct RangeBands {
    std::vector<double> behaviour;  ///< The last range of each band of an automatic figure's table.
    int weaponMultiples = 1;        ///< A weapon's ranges count once, twice and so on up to this.
    double pointBlank = 0;          ///< Of a firearm, where there is one.
};

/// One rule set's rules with its tables read. It is immutable, so threads share it.
class Rules {
public:
    virtual ~Rules() = default;

    /// Deals the cards, fills the bag or the like. State::round has gone up, and every `acted` is clear.
    virtual void beginRound(Table& table) const = 0;
    virtual bool roundOver(const State& state) const { return actor(state) == nobody; }
    /// Plays one figure's turn, or one phase. It should change no state before its first question.
    virtual void step(Table& table) const = 0;
    /// What must wait until the special rules have heard of the step.
    virtual void afterStep(Table& /*table*/) const {}
    /// Whose turn it is, or nobody.
    virtual FigureId actor(const State& state) const = 0;

    /// A wound that a special rule gives. `area` is in Catalogue::areas, or `none` to roll for it.
    virtual void wound(Table& table, FigureId figure, int area, int boxes) const = 0;
    /// Draws the consequences of the player's correction, such as a death from the boxes that they ticked.
    virtual void settle(const State& before, State& after) const = 0;
    /// A broken invariant of this rule set's own.
    virtual Fault violation(const State& /*state*/) const { return {}; }
    /// Takes from a copy of the state what the player must not know, such as the order of a bag's markers.
    virtual void hideSecrets(State& /*state*/) const {}
    /// The chances that go with a legal draft, from the functions and tables that resolve play.
    virtual std::vector<Chance> odds(const OddsQuery& /*query*/) const { return {}; }
    virtual RangeBands rangeBands() const { return {}; }
    /// Why its games cannot be simulated.
    virtual Fault simulationObstacle() const { return {}; }
};

/// A folder in core/rules with a rule_set.cpp that defines `const RuleSet& lonestar::FOLDER::ruleSet()`.
struct RuleSet {
    std::string id;
    std::string name;
    std::string family;               ///< A scenario can be switched to another rule set of its family.
    std::vector<std::string> tables;  ///< Files in resources/rules; a later one's cells replace an earlier one's.
    /// Reads the tables for this roster, and may add to `setup.start`. The Setup outlives the Rules.
    std::shared_ptr<const Rules> (*prepare)(Setup& setup, RuleData& data) = nullptr;
    /// How a simulation plays the player's figures in a plain fight, as a sentence.
    std::string policy =
        "Your figures fight as steady, seasoned men do, and go looking for an enemy when the fight goes quiet.";
    bool judgesAtRoundEnd = false;  ///< Nobody wins in mid-round, whatever the scenario's conditions say.
    bool usesLoneStar = true;       ///< Its sides can have our wits and nerve in place of the book's behaviour.
};

/// The build makes this list from the folders.
const std::vector<const RuleSet*>& ruleSets();
/// Throws an InputError with the key `rules`.
const RuleSet& ruleSetNamed(std::string_view id);

}  // namespace lonestar
