#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/model/scenario.h"
#include "core/rules/play_step.h"
#include "core/rules/special/script.h"
#include "core/rules/special/special_events.h"
#include "core/rules/special/standing.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/scripted_table.h"

namespace lonestar::test {

using Names = std::vector<std::string>;

inline SetupPtr shippedWith(const std::string& id, const Names& options = {}) {
    Scenario scenario = *loadScenario(id)->scenario;
    for (const std::string& option : options) {
        scenario.options.at(std::ranges::find(scenario.options, option, &OptionEntry::name) - scenario.options.begin())
            .on = true;
    }
    return setupFor(scenario);
}

/// Plays only a scenario's script: the test moves and kills the figures itself. It is on the map, before round 1.
class Story : public ScriptedTable {
public:
    explicit Story(SetupPtr theSetup, bool onMap = true) : ScriptedTable(std::move(theSetup)) {
        state.round = 0;
        state.settingOut = false;
        if (onMap) useMap();
    }

    FigureId id(const std::string& label) const {
        const auto found = std::ranges::find(setup.figures, label, &Profile::label);
        if (found == setup.figures.end()) throw std::logic_error("No figure is called " + label);
        return static_cast<FigureId>(found - setup.figures.begin());
    }
    FigureState& operator[](const std::string& label) { return state[id(label)]; }

    Story& rolls(const std::string& rule, const std::vector<int>& values) {
        dice(purposeOf(rule), values);
        return *this;
    }
    Story& usuallyRolls(const std::string& rule, int value) {
        usually(purposeOf(rule), value);
        return *this;
    }

    Story& begin() { return nextRound(Moment::Start); }
    Story& endRound() { return nextRound(Moment::RoundEnd); }
    Story& playTo(int round) {
        while (state.round < round && !state.outcome) endRound();
        return *this;
    }
    Story& step() {
        closeStep(*this);
        return *this;
    }
    Story& set(Status status, const Names& labels) {
        for (const std::string& label : labels) (*this)[label].status = status;
        return step();
    }
    Story& kill(const Names& labels) { return set(Status::Dead, labels); }
    Story& put(const std::string& label, Point at) {
        (*this)[label].at = at;
        return step();
    }
    Story& walk(const std::string& label, const std::string& place) {
        return put(label,
                   setup.places.at(std::ranges::find(setup.places, place, &Place::name) - setup.places.begin()).at);
    }
    Story& shoot(const std::string& label) {
        state.lastShooter = id(label);
        return step();
    }
    /// Presses the one button of this kind, for a figure or for nobody.
    Story& press(ConditionKind kind, const std::string& label = {}) {
        const std::vector<special::Fact> facts = offered(kind);
        if (facts.size() != 1) throw std::logic_error(std::to_string(facts.size()) + " such buttons are offered");
        facts.front().say(state, label.empty() ? nobody : id(label));
        return step();
    }
    std::vector<special::Fact> offered(ConditionKind kind) {
        std::vector<special::Fact> facts = special::openFacts(*this);
        std::erase_if(facts, [&](const special::Fact& fact) { return fact.entry->is != kind; });
        return facts;
    }

    int timesFired(const std::string& rule) const {
        return static_cast<int>(
            std::ranges::count(all<special::RuleFired>(), indexOf(rule), &special::RuleFired::rule));
    }
    std::string planOf(const std::string& label) {
        return (*this)[label].plan == none ? "" : setup.plans[(*this)[label].plan].name;
    }
    std::string carrier() const {
        for (const ItemMemory& item : state.memory.items) {
            if (item.carrier != nobody) return setup[item.carrier].label;
        }
        return "";
    }
    /// "marginal-win Cavalry", "tie", or "" while the game goes on.
    std::string result() const {
        if (!state.outcome) return {};
        std::string text = keywordOf(state.outcome->grade);
        for (std::size_t side = 0; side < setup.sides.size(); ++side) {
            if (state.outcome->winners[side]) text += ' ' + setup.sides[side].name;
        }
        return text;
    }

private:
    int indexOf(const std::string& rule) const {
        const std::vector<RuleEntry>& rules = setup.scenario->specialRules;
        const auto found = std::ranges::find(rules, rule, &RuleEntry::name);
        if (found == rules.end()) throw std::logic_error("No rule is called " + rule);
        return static_cast<int>(found - rules.begin());
    }
    std::string purposeOf(const std::string& rule) const {
        return std::string(special::purposePrefix) + std::to_string(indexOf(rule));
    }

    Story& nextRound(Moment ending) {
        runScript(*setup.script, *this, ending);
        if (state.outcome) return *this;
        ++state.round;
        for (FigureState& figure : state.figures) figure.moved = false;
        runScript(*setup.script, *this, Moment::RoundStart);
        return step();
    }
};

/// Ann and Abe of the Law, the player's, against Bo, Bud and Bix of the Gang. What is added starts on line 11.
inline std::string smallScenario(const std::string& more) {
    return R"(format = 1
place = [{ name = "the well", at = [18, 12] }, { name = "the north edge", edge = "north" }]
plan = [{ name = "Drink", route = ["the well"] }]
option = [{ name = "Rain" }, { name = "Wind", on = true }]
side = [
  { name = "Law", control = "human", figure = [{ name = "Ann", at = [2, 10] }, { name = "Abe", at = [2, 14] }] },
  { name = "Gang", figure = [
    { name = "Bo", at = [30, 8] }, { name = "Bud", at = [30, 12] }, { name = "Bix", at = [30, 16] }] },
]

)" + more;
}

inline SetupPtr smallSetup(const std::string& more) {
    return setupFor(readScenario(smallScenario(more), "small.toml"));
}

}  // namespace lonestar::test
