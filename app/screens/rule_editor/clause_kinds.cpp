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

CastNames lastSideOf(const Scenario& scenario) {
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

QString kindLabel(ConditionKind kind) {
    using enum ConditionKind;
    switch (kind) {
    case Round: return QObject::tr("The round");
    case Roll: return QObject::tr("A die roll");
    case Shot: return QObject::tr("A shot heard");
    case Happened: return QObject::tr("A rule has happened");
    case Declared: return QObject::tr("You press a button");
    case Within: return QObject::tr("Within a distance");
    case Nearest: return QObject::tr("The nearest one");
    case Sees: return QObject::tr("In sight");
    case At: return QObject::tr("At a place");
    case Carrying: return QObject::tr("Carrying an item");
    case Standing: return QObject::tr("Standing");
    case Wounded: return QObject::tr("Wounded or dead");
    case Dead: return QObject::tr("Dead");
    case Fled: return QObject::tr("Left the table");
    case Out: return QObject::tr("Dead or gone");
    case Waiting: return QObject::tr("Yet to arrive");
    case Moved: return QObject::tr("Moved this round");
    case Mounted: return QObject::tr("Mounted");
    case Down: return QObject::tr("Down");
    case Covered: return QObject::tr("In cover");
    case Asleep: return QObject::tr("Asleep");
    case Held: return QObject::tr("Held back");
    case Concealed: return QObject::tr("Hiding a long gun");
    }
    return {};
}

QString kindLabel(EffectKind kind) {
    using enum EffectKind;
    switch (kind) {
    case Say: return QObject::tr("Show a reminder");
    case Roll: return QObject::tr("Roll dice");
    case Choose: return QObject::tr("Make a choice");
    case Trigger: return QObject::tr("Set off a rule");
    case Wake: return QObject::tr("Wake");
    case Sleep: return QObject::tr("Put to sleep");
    case Stand: return QObject::tr("Stand up");
    case Release: return QObject::tr("Release");
    case Hold: return QObject::tr("Hold back");
    case Arm: return QObject::tr("Arm");
    case Disarm: return QObject::tr("Disarm");
    case Reveal: return QObject::tr("Reveal long guns");
    case Arrive: return QObject::tr("Arrive");
    case Place: return QObject::tr("Put at a place");
    case Withdraw: return QObject::tr("Withdraw");
    case Remove: return QObject::tr("Leave out");
    case Plan: return QObject::tr("Follow a plan");
    case Run: return QObject::tr("Run at random");
    case RunBack: return QObject::tr("Run back");
    case Mount: return QObject::tr("Mount");
    case Dismount: return QObject::tr("Dismount");
    case Unhorse: return QObject::tr("Throw the rider");
    case Wound: return QObject::tr("Wound");
    case Kill: return QObject::tr("Kill");
    case Modify: return QObject::tr("Add a modifier");
    case Attitude: return QObject::tr("Change attitude");
    case Control: return QObject::tr("Change who plays");
    case Join: return QObject::tr("Change sides");
    case Hostile: return QObject::tr("Make enemies");
    case Peace: return QObject::tr("Make peace");
    case Expose: return QObject::tr("Allow attacks on");
    case Give: return QObject::tr("Give an item");
    case Visibility: return QObject::tr("Limit sight");
    case Movement: return QObject::tr("Change the going");
    case End: return QObject::tr("End the game");
    case Spend: return QObject::tr("Use up ammunition");
    case Noise: return QObject::tr("Make a loud noise");
    }
    return {};
}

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
