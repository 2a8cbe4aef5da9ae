#include "app/words/special_phrases.h"

#include <QObject>
#include <algorithm>
#include <utility>

#include "app/words/narrator.h"
#include "app/words/telling.h"
#include "core/rules/special/vocabulary.h"

namespace lonestar {
namespace {

QString orGap(const std::string& text) { return text.empty() ? QStringLiteral("…") : QString::fromStdString(text); }

bool isSecretRule(const std::string& name, const Scenario& scenario) {
    return std::ranges::any_of(scenario.specialRules,
                               [&](const RuleEntry& rule) { return rule.secret && fold(rule.name) == fold(name); });
}

bool isOneFigure(const GroupNames& names, const Scenario& scenario) {
    if (names.size() != 1) return false;
    const std::string word = fold(names.front());
    if (word == special::everybodyWord || word == special::yoursWord || word == special::themWord) return false;
    std::ptrdiff_t namesakes = 0;
    for (const SideEntry& side : scenario.sides) {
        if (fold(side.name) == word) return side.figures.size() == 1;
        namesakes += std::ranges::count(side.figures, word, [](const FigureEntry& entry) { return fold(entry.name); });
    }
    return namesakes <= 1;
}

/// "any of Apaches is", "at least 2 of them are"
QString countedSubject(const ConditionEntry& condition, const Scenario& scenario) {
    const QString names = groupPhrase(condition.who, QObject::tr("and"));
    const bool bounded = condition.least || condition.most;
    if (!bounded && isOneFigure(condition.who, scenario)) return QObject::tr("%1 is").arg(names);
    if (condition.who.size() == 1 && fold(condition.who.front()) == special::everybodyWord && !bounded) {
        return condition.all ? QObject::tr("everybody is") : QObject::tr("anybody is");
    }
    if (condition.all) return QObject::tr("all of %1 are").arg(names);
    if (condition.most == 0) return QObject::tr("none of %1 is").arg(names);
    if (!bounded) return QObject::tr("one of %1 is").arg(names);
    return QObject::tr("%1 of %2 are").arg(spanPhrase(condition.least, condition.most), names);
}

QString statePhrase(ConditionKind kind) {
    using enum ConditionKind;
    switch (kind) {
    case Standing: return QObject::tr("standing");
    case Wounded: return QObject::tr("wounded or dead");
    case Dead: return QObject::tr("dead");
    case Fled: return QObject::tr("gone from the table");
    case Out: return QObject::tr("out of the fight");
    case Waiting: return QObject::tr("yet to arrive");
    case Moved: return QObject::tr("on the move this round");
    case Mounted: return QObject::tr("mounted");
    case Down: return QObject::tr("down");
    case Covered: return QObject::tr("in cover");
    case Asleep: return QObject::tr("asleep");
    case Held: return QObject::tr("held back");
    case Concealed: return QObject::tr("hiding a long gun");
    default: return QObject::tr("the last to have fired");
    }
}

QString movingPhrase(const EffectEntry& effect, const QString& who, const Units& units) {
    using enum EffectKind;
    const QString place = orGap(effect.place);
    switch (effect.do_.value_or(Say)) {
    case Arrive:
        return effect.place.empty() ? QObject::tr("bring %1 on").arg(who)
                                    : QObject::tr("bring %1 on at %2").arg(who, place);
    case Place: return QObject::tr("put %1 at %2").arg(who, place);
    case Withdraw: return QObject::tr("withdraw %1").arg(who);
    case Remove: return QObject::tr("leave %1 out of the game").arg(who);
    case Plan:
        return effect.plan.empty() ? QObject::tr("drop the plan of %1").arg(who)
                                   : QObject::tr("give %1 the plan “%2”").arg(who, orGap(effect.plan));
    case Run: return QObject::tr("run %1 %2 in a random direction").arg(who, units.rolled(orGap(effect.dice)));
    case RunBack: return QObject::tr("run %1 back %2").arg(who, units.distance(effect.inches.value_or(0)));
    case Stand: return QObject::tr("stand %1 up").arg(who);
    case Mount: return QObject::tr("put %1 in the saddle").arg(who);
    case Dismount: return QObject::tr("dismount %1").arg(who);
    case Unhorse: return QObject::tr("throw %1 from the saddle").arg(who);
    case Trip: return QObject::tr("knock %1 down").arg(who);
    case Bolt: return QObject::tr("run the loose horse nearest to %1 %2").arg(who, units.rolled(orGap(effect.dice)));
    case SmokeOut: return QObject::tr("drive everybody out of the building that holds %1").arg(who);
    default: return {};
    }
}

QString changingPhrase(const EffectEntry& effect, const QString& who, const Units& units) {
    using enum EffectKind;
    const QString to = groupPhrase(effect.to, QObject::tr("and"));
    const QString amount = QString::number(effect.amount.value_or(1));
    switch (effect.do_.value_or(Say)) {
    case Wake: return QObject::tr("wake %1").arg(who);
    case Sleep: return QObject::tr("put %1 to sleep").arg(who);
    case Release: return QObject::tr("release %1").arg(who);
    case Hold: return QObject::tr("hold %1 back").arg(who);
    case Arm: return QObject::tr("arm %1").arg(who);
    case Disarm: return QObject::tr("disarm %1").arg(who);
    case Reveal: return QObject::tr("reveal the long gun of %1").arg(who);
    case Wound:
        return effect.area.empty() ? QObject::tr("wound %1 for %2").arg(who, amount)
                                   : QObject::tr("wound %1 for %2 in the %3").arg(who, amount, orGap(effect.area));
    case Kill: return QObject::tr("kill %1").arg(who);
    case Modify:
        return QObject::tr("give %1 %2 to %3")
            .arg(who, signedNumber(effect.amount.value_or(0)), rollName(effect.roll.value_or(ModifiedRoll::Action)));
    case Attitude:
        return QObject::tr("make %1 %2").arg(who, nameOf(effect.attitude.value_or(Attitude::Neutral)).toLower());
    case Control:
        return effect.control == Control::Human
                   ? QObject::tr("hand %1 to you").arg(who)
                   : QObject::tr("play %1 as %2").arg(who, nameOf(effect.control.value_or(Control::Acc)));
    case Join: return QObject::tr("move %1 to the side of %2").arg(who, to);
    case Hostile: return QObject::tr("set %1 against %2").arg(who, to);
    case Peace: return QObject::tr("make peace between %1 and %2").arg(who, to);
    case Expose: return QObject::tr("let the side of %2 attack %1").arg(who, to);
    case Give: return QObject::tr("give %2 to %1").arg(who, orGap(effect.item));
    case Spend: return QObject::tr("use up one %2 of %1").arg(who, orGap(effect.weapon));
    case Unload: return QObject::tr("empty a gun of %1").arg(who);
    case Reload: return QObject::tr("fill a gun of %1").arg(who);
    case Noise: return QObject::tr("let every bystander hear %1").arg(who);
    default: return movingPhrase(effect, who, units);
    }
}

QString deedPhrase(const EffectEntry& effect, const Units& units) {
    using enum EffectKind;
    QString who = groupPhrase(effect.who, QObject::tr("and"));
    if (effect.pick) who = QObject::tr("%1 of %2").arg(QString::number(*effect.pick), who);
    switch (effect.do_.value_or(Say)) {
    case Say: return QObject::tr("say “%1”").arg(units.inProse(effect.text));
    case Roll: return QObject::tr("roll %1").arg(orGap(effect.dice));
    case Choose: return QObject::tr("choose %1").arg(groupPhrase(effect.choices, QObject::tr("or"), "…"));
    case Trigger:
        return effect.who.empty() ? QObject::tr("set off “%1”").arg(orGap(effect.rule))
                                  : QObject::tr("set off “%1” for %2").arg(orGap(effect.rule), who);
    case Visibility:
        return effect.inches ? QObject::tr("limit sight to %1").arg(units.distance(*effect.inches))
                             : QObject::tr("lift the limit on sight");
    case Movement: return QObject::tr("set movement to %1 %").arg(effect.amount.value_or(100));
    case End:
        return effect.grade == Grade::Tie ? QObject::tr("end the game in a tie")
                                          : QObject::tr("end the game as a %1 for %2")
                                                .arg(nameOf(effect.grade.value_or(Grade::Win)).toLower(), who);
    default: return changingPhrase(effect, who, units);
    }
}

QString timePhrase(const RuleEntry& rule) {
    const bool once = rule.repeat == RuleRepeat::Once;
    switch (rule.when) {
    case RuleTime::Setup:
    case RuleTime::Start: return QObject::tr("at the start");
    case RuleTime::RoundStart: return once ? QObject::tr("once, before a round") : QObject::tr("before each round");
    case RuleTime::RoundEnd: return once ? QObject::tr("once, after a round") : QObject::tr("after each round");
    case RuleTime::Triggered: return QObject::tr("when another rule sets it off");
    case RuleTime::AnyTime: break;
    }
    return {};
}

QString conditionsPhrase(const std::vector<ConditionEntry>& conditions, const Scenario& scenario, const Units& units) {
    QStringList phrases;
    bool subjectStands = false;
    for (const ConditionEntry& condition : conditions) {
        const bool ofAnyOne = special::countsFigures(condition) && condition.is != ConditionKind::Roll &&
                              condition.is != ConditionKind::Declared && !condition.least && !condition.most &&
                              !condition.all;
        // "anybody is mounted and at the ford", in place of a second "any of them is".
        const bool sameSubject = std::exchange(subjectStands, ofAnyOne) && ofAnyOne && condition.who.empty();
        phrases << (sameSubject ? (condition.not_ ? QObject::tr("not %1") : QStringLiteral("%1"))
                                      .arg(predicatePhrase(condition, units))
                                : conditionPhrase(condition, scenario, units));
    }
    return listOf(phrases);
}

}  // namespace

QString rollName(ModifiedRoll roll) {
    if (roll == ModifiedRoll::Action) return QObject::tr("the action roll");
    return roll == ModifiedRoll::Shooting ? QObject::tr("shooting") : QObject::tr("melee");
}

QString groupPhrase(const GroupNames& names, const QString& conjunction, const QString& them) {
    const QString pronoun = them.isEmpty() ? QObject::tr("them") : them;
    QStringList words;
    for (const std::string& name : names) {
        QString word = fold(name) == special::yoursWord ? QObject::tr("your figures") : orGap(name);
        if (fold(name) == special::enemiesWord) word = QObject::tr("an enemy");
        words << (fold(name) == special::themWord ? pronoun : word);
    }
    if (words.size() < 2) return words.value(0, pronoun);
    const QString last = words.takeLast();
    return words.join(", ") + ' ' + conjunction + ' ' + last;
}

QString spanPhrase(std::optional<int> least, std::optional<int> most) {
    if (least && most) return least == most ? QString::number(*least) : QObject::tr("%1 to %2").arg(*least).arg(*most);
    if (most) return QObject::tr("%1 or less").arg(*most);
    return least ? QObject::tr("%1 or more").arg(*least) : QStringLiteral("…");
}

QString predicatePhrase(const ConditionEntry& condition, const Units& units, const QString& them) {
    using enum ConditionKind;
    const QString of = groupPhrase(condition.of, QObject::tr("or"), them);
    const QString inches = units.distance(condition.inches.value_or(0));
    switch (condition.is.value_or(Standing)) {
    case Within:
    case Nearest: return QObject::tr("within %1 of %2").arg(inches, of);
    case Sees: return QObject::tr("in sight of %1").arg(of);
    case At: return QObject::tr("at %1").arg(orGap(condition.place));
    case Carrying: return QObject::tr("carrying %1").arg(orGap(condition.item));
    case Declared: return units.inProse(condition.text);
    default: return statePhrase(condition.is.value_or(Standing));
    }
}

QString conditionPhrase(const ConditionEntry& condition, const Scenario& scenario, const Units& units) {
    using enum ConditionKind;
    const QString span = spanPhrase(condition.least, condition.most);
    const bool negated = condition.not_;
    if (condition.is == Round) {
        return condition.least && !condition.most ? QObject::tr("it is round %1 or later").arg(*condition.least)
                                                  : QObject::tr("the round is %1").arg(span);
    }
    if (condition.is == Roll) {
        return (condition.each ? QObject::tr("any of them rolls %2 on %1") : QObject::tr("%1 comes up %2"))
            .arg(orGap(condition.dice), span);
    }
    if (condition.is == Happened && isSecretRule(condition.rule, scenario))
        return negated ? QObject::tr("nothing unforeseen has happened")
                       : QObject::tr("something unforeseen has happened");
    if (condition.is == Happened) {
        return (negated ? QObject::tr("“%1” has not happened") : QObject::tr("“%1” has happened"))
            .arg(orGap(condition.rule));
    }
    if (condition.is == Shot && condition.who.empty()) {
        return negated ? QObject::tr("no shot has been fired") : QObject::tr("a shot has been fired");
    }
    const QString predicate = predicatePhrase(condition, units);
    if (condition.is == Declared) {
        const QString said = (negated ? QObject::tr("you have not pressed “%1”") : QObject::tr("you press “%1”"));
        if (condition.who.empty()) return said.arg(predicate);
        return QObject::tr("%1 for %2").arg(said.arg(predicate), groupPhrase(condition.who, QObject::tr("or")));
    }
    const QString subject = countedSubject(condition, scenario);
    if (!negated) return subject + ' ' + predicate;
    return condition.is == Out ? QObject::tr("%1 left in the fight").arg(subject)
                               : QObject::tr("%1 not %2").arg(subject, predicate);
}

QString effectPhrase(const EffectEntry& effect, const Units& units) {
    QString deed = deedPhrase(effect, units);
    if (effect.rounds)
        deed = *effect.rounds == 1 ? QObject::tr("%1 for a round").arg(deed)
                                   : QObject::tr("%1 for %2 rounds").arg(deed, QString::number(*effect.rounds));
    return effect.on.empty() ? deed : QObject::tr("on %1, %2").arg(orGap(effect.on), deed);
}

QString ruleSentence(const RuleEntry& rule, const Scenario& scenario, const Units& units) {
    QStringList lead{timePhrase(rule)};
    if (!rule.if_.empty()) {
        const bool repeats = rule.repeat != RuleRepeat::Once;
        const QString moment = repeats ? QObject::tr("whenever %1") : QObject::tr("as soon as %1");
        lead << (rule.when == RuleTime::AnyTime ? moment : QObject::tr("if %1"))
                    .arg(conditionsPhrase(rule.if_, scenario, units));
    }
    lead.removeAll({});
    QStringList deeds;
    if (!rule.wait.empty()) deeds << QObject::tr("wait %1 rounds").arg(orGap(rule.wait));
    for (const EffectEntry& effect : rule.then) {
        if (rule.secret || !isSecretRule(effect.rule, scenario)) deeds << effectPhrase(effect, units);
    }
    QStringList halves{lead.join(", "), deeds.join("; ")};
    halves.removeAll({});
    const QString sentence = capitalised(halves.join(": "));
    return sentence.isEmpty() || sentence.endsWith(".”") ? sentence : sentence + '.';
}

QString victorySentence(const VictoryEntry& victory, const Scenario& scenario, const Units& units) {
    const QString conditions =
        victory.if_.empty() ? QStringLiteral("…") : conditionsPhrase(victory.if_, scenario, units);
    if (victory.when == RuleTime::RoundEnd) return QObject::tr("At the end of a round, %1.").arg(conditions);
    return capitalised(conditions) + '.';
}

QString victoryTitle(const VictoryEntry& victory) {
    const QString grade = capitalised(nameOf(victory.grade));
    if (victory.grade == Grade::Tie) return grade;
    return QObject::tr("%1: %2").arg(grade, groupPhrase(victory.winner, QObject::tr("and"), QObject::tr("that side")));
}

}  // namespace lonestar
