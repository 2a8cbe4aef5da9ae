#include "app/screens/rule_editor/clause_kinds.h"

#include <QObject>
#include <boost/describe/members.hpp>

#include "core/rules/special/names.h"
#include "core/rules/special/vocabulary.h"

namespace lonestar {
namespace {

template <class Entry>
std::string firstName(const std::vector<Entry>& entries) {
    return entries.empty() ? std::string() : entries.front().name;
}

std::string usualItem(Scenario& scenario) {
    const std::vector<std::string*> items = itemNamesIn(scenario);
    return items.empty() ? QObject::tr("the loot").toStdString() : *items.front();
}

GroupNames lastSideOf(const Scenario& scenario) {
    return {scenario.sides.empty() ? special::everybodyWord : scenario.sides.back().name};
}

/// `usual` has a value for each key that some kind needs.
template <class Entry, class Kind>
void fitKeys(Entry& entry, Kind kind, const Entry& usual) {
    static const Entry blank;
    boost::mp11::mp_for_each<boost::describe::describe_members<Entry, boost::describe::mod_public>>([&](auto field) {
        const special::KeyUse use = special::useOf(kind, separateWords(field.name, '_'));
        auto& value = entry.*field.pointer;
        if (use == special::KeyUse::Never) value = blank.*field.pointer;
        if (use == special::KeyUse::Must && value == blank.*field.pointer) value = usual.*field.pointer;
    });
}

}  // namespace

void changeKind(ConditionEntry& condition, ConditionKind kind, Scenario& scenario) {
    const bool wasNumber = condition.is == ConditionKind::Round || condition.is == ConditionKind::Roll;
    const bool isNumber = kind == ConditionKind::Round || kind == ConditionKind::Roll;
    const bool counted = special::countsFigures(condition);
    condition.is = kind;
    fitKeys(condition, kind,
            {.inches = 6,
             .of = {special::enemiesWord},
             .place = firstName(scenario.places),
             .item = usualItem(scenario),
             .rule = firstName(scenario.specialRules),
             .text = QObject::tr("It has happened").toStdString(),
             .dice = "d6"});
    if (wasNumber || isNumber) {
        condition.least = isNumber ? std::optional(4) : std::nullopt;
        condition.most.reset();
    }
    if (!counted && special::countsFigures(condition) && !isNumber) condition.who = lastSideOf(scenario);
}

void changeKind(EffectEntry& effect, EffectKind kind, Scenario& scenario) {
    const bool hadFigures = effect.do_ && special::useOf(*effect.do_, "who") != special::KeyUse::Never;
    effect.do_ = kind;
    effect.amount.reset();
    fitKeys(effect, kind,
            {.to = {scenario.sides.empty() ? special::everybodyWord : scenario.sides.front().name},
             .place = firstName(scenario.places),
             .item = usualItem(scenario),
             .rule = firstName(scenario.specialRules),
             .dice = "d6",
             .inches = 6,
             .roll = ModifiedRoll::Action,
             .amount = kind == EffectKind::Movement ? 50 : 1,
             .attitude = Attitude::Aggressive,
             .control = Control::Acc,
             .grade = Grade::Win,
             .text = QObject::tr("Something happens.").toStdString(),
             .choices = {QObject::tr("Left").toStdString(), QObject::tr("Right").toStdString()},
             .weapon = "dynamite"});
    if (kind == EffectKind::Wound) effect.amount = 1;
    const bool wantsFigures = special::useOf(kind, "who") != special::KeyUse::Never && kind != EffectKind::Trigger;
    if (wantsFigures && !hadFigures) effect.who = lastSideOf(scenario);
}

}  // namespace lonestar
