#include "core/rules/special/names.h"

namespace lonestar {
namespace {

struct Mentions {
    std::vector<std::string*> found;

    void add(std::string& name) {
        if (!name.empty()) found.push_back(&name);
    }
    void add(std::vector<std::string>& names) {
        for (std::string& name : names) add(name);
    }
    template <class Field>
    void inConditions(Scenario& scenario, Field ConditionEntry::*field) {
        for (RuleEntry& rule : scenario.specialRules) {
            for (ConditionEntry& condition : rule.if_) add(condition.*field);
        }
        for (VictoryEntry& victory : scenario.victories) {
            for (ConditionEntry& condition : victory.if_) add(condition.*field);
        }
    }
    template <class Field>
    void inEffects(Scenario& scenario, Field EffectEntry::*field) {
        for (RuleEntry& rule : scenario.specialRules) {
            for (EffectEntry& effect : rule.then) add(effect.*field);
        }
    }
    template <class Field>
    Mentions& inBoth(Scenario& scenario, Field ConditionEntry::*ofCondition, Field EffectEntry::*ofEffect) {
        inConditions(scenario, ofCondition);
        inEffects(scenario, ofEffect);
        return *this;
    }
};

}  // namespace

std::vector<std::string*> placeNamesIn(Scenario& scenario) {
    Mentions mentions;
    mentions.inBoth(scenario, &ConditionEntry::place, &EffectEntry::place);
    for (PlanEntry& plan : scenario.plans) mentions.add(plan.route);
    return mentions.found;
}

std::vector<std::string*> planNamesIn(Scenario& scenario) {
    Mentions mentions;
    mentions.inEffects(scenario, &EffectEntry::plan);
    for (SideEntry& side : scenario.sides) {
        mentions.add(side.plan);
        for (FigureEntry& figure : side.figures) mentions.add(figure.plan);
    }
    return mentions.found;
}

std::vector<std::string*> optionNamesIn(Scenario& scenario) {
    Mentions mentions;
    const auto addGates = [&](auto& entries) {
        for (auto& entry : entries) {
            mentions.add(entry.option);
            mentions.add(entry.unless);
        }
    };
    addGates(scenario.specialRules);
    addGates(scenario.victories);
    return mentions.found;
}

std::vector<std::string*> ruleNamesIn(Scenario& scenario) {
    return Mentions().inBoth(scenario, &ConditionEntry::rule, &EffectEntry::rule).found;
}

std::vector<std::string*> itemNamesIn(Scenario& scenario) {
    return Mentions().inBoth(scenario, &ConditionEntry::item, &EffectEntry::item).found;
}

}  // namespace lonestar
