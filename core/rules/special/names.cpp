#include "core/rules/special/names.h"

namespace lonestar {
namespace {

/// One field of every condition and another of every effect. Either may be null.
template <class Field>
std::vector<Field*> inClauses(Scenario& scenario, Field ConditionEntry::*ofCondition, Field EffectEntry::*ofEffect) {
    std::vector<Field*> found;
    const auto add = [&](auto& clauses, auto field) {
        for (auto& clause : clauses) {
            if (field != nullptr && !(clause.*field).empty()) found.push_back(&(clause.*field));
        }
    };
    for (RuleEntry& rule : scenario.specialRules) add(rule.if_, ofCondition);
    for (VictoryEntry& victory : scenario.victories) add(victory.if_, ofCondition);
    for (RuleEntry& rule : scenario.specialRules) add(rule.then, ofEffect);
    return found;
}

std::vector<std::string*> withoutBlanks(std::vector<std::string*> names) {
    std::erase_if(names, [](const std::string* name) { return name->empty(); });
    return names;
}

}  // namespace

std::vector<std::string*> placeNamesIn(Scenario& scenario) {
    std::vector<std::string*> names = inClauses(scenario, &ConditionEntry::place, &EffectEntry::place);
    for (PlanEntry& plan : scenario.plans) {
        for (std::string& stop : plan.route) names.push_back(&stop);
    }
    for (SideEntry& side : scenario.sides) names.push_back(&side.zone);
    return withoutBlanks(names);
}

std::vector<std::string*> planNamesIn(Scenario& scenario) {
    std::vector<std::string*> names = inClauses<std::string>(scenario, nullptr, &EffectEntry::plan);
    for (SideEntry& side : scenario.sides) {
        names.push_back(&side.plan);
        for (FigureEntry& figure : side.figures) names.push_back(&figure.plan);
    }
    return withoutBlanks(names);
}

std::vector<std::string*> optionNamesIn(Scenario& scenario) {
    std::vector<std::string*> names;
    for (RuleEntry& rule : scenario.specialRules) names.insert(names.end(), {&rule.option, &rule.unless});
    for (VictoryEntry& victory : scenario.victories) names.insert(names.end(), {&victory.option, &victory.unless});
    return withoutBlanks(names);
}

std::vector<std::string*> ruleNamesIn(Scenario& scenario) {
    return inClauses(scenario, &ConditionEntry::rule, &EffectEntry::rule);
}

std::vector<std::string*> itemNamesIn(Scenario& scenario) {
    return inClauses(scenario, &ConditionEntry::item, &EffectEntry::item);
}

std::vector<GroupNames*> groupNamesIn(Scenario& scenario) {
    std::vector<GroupNames*> lists = inClauses(scenario, &ConditionEntry::who, &EffectEntry::who);
    for (GroupNames* list : inClauses(scenario, &ConditionEntry::of, &EffectEntry::to)) lists.push_back(list);
    for (VictoryEntry& victory : scenario.victories) lists.push_back(&victory.winner);
    return lists;
}

}  // namespace lonestar
