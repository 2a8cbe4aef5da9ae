#include "app/words/special_wording.h"

#include <QObject>
#include <algorithm>

#include "app/words/event_words.h"
#include "app/words/narrator.h"
#include "app/words/special_phrases.h"
#include "app/words/spots.h"
#include "app/words/telling.h"
#include "core/rules/special/event_cards.h"
#include "core/rules/special/special_events.h"
#include "core/rules/special/standing.h"
#include "core/rules/special/vocabulary.h"
#include "core/terrain/terrain.h"
#include "core/view/secrets.h"

namespace lonestar {
namespace {

/// Null for an index that a damaged save has made up.
template <class Entry>
const Entry* entryAt(const std::vector<Entry>& entries, int index) {
    return index >= 0 && index < std::ssize(entries) ? &entries[index] : nullptr;
}

QString specialRuleName(const Setup& setup, int index) {
    const RuleEntry* rule = special::ruleEntryAt(setup, index);
    return rule != nullptr ? QString::fromStdString(rule->name) : QString();
}

void giveRuleReason(Telling& telling, int rule, const QString& text, std::vector<ShownDie> dice = {}) {
    telling.reason(QObject::tr("Special"), QObject::tr("%1: %2").arg(specialRuleName(telling.setup, rule), text),
                   scenarioTopic, std::move(dice));
}

void tellRuleRoll(const special::RuleRolled& roll, Telling& telling) {
    std::vector<ShownDie> dice;
    dice.reserve(roll.dice.size());
    int plus = roll.total;
    for (const int face : roll.dice) {
        dice.push_back({roll.sides, face});
        plus -= face;
    }
    QString text = (dice.size() > 1 ? QString::number(dice.size()) : QString()) + 'd' + QString::number(roll.sides);
    text += (plus != 0 ? signedNumber(plus) : QString()) + " = " + QString::number(roll.total);
    const RuleEntry* rule = entryAt(telling.setup.scenario->specialRules, roll.rule);
    if (const ConditionEntry* test = rule != nullptr ? entryAt(rule->if_, roll.condition) : nullptr) {
        if (roll.figure != nobody) text = QObject::tr("%1 for %2").arg(text, telling.name(roll.figure));
        text = (roll.passed ? QObject::tr("%1, which makes %2") : QObject::tr("%1, but it takes %2"))
                   .arg(text, spanPhrase(test->least, test->most));
    }
    if (roll.use == special::RollUse::Wait)
        text = (roll.total == 1 ? QObject::tr("%1 round") : QObject::tr("%1 rounds")).arg(text);
    if (roll.use == special::RollUse::Distance)
        text = QObject::tr("%1, for %2").arg(text, telling.units.distance(roll.total));
    giveRuleReason(telling, roll.rule, text, std::move(dice));
}

QString clockText(const Setup& setup, int rule, int lastRound) {
    return QObject::tr("%1 after round %2").arg(specialRuleName(setup, rule), QString::number(std::max(lastRound, 1)));
}

/// "Saloon", or where it stands if it has no name.
QString buildingName(const Setup& setup, int index, const Units& units) {
    const TerrainPiece* piece = entryAt(setup.terrain->pieces(), index);
    if (piece == nullptr || piece->doors.empty()) return {};
    if (!piece->name.empty()) return QObject::tr("the building “%1”").arg(QString::fromStdString(piece->name));
    return QObject::tr("the building with a door %1").arg(spotFromEdges(piece->doors.front(), setup.tableSize, units));
}

QString sightSentence(double inches, const Units& units) {
    return inches > 0 ? QObject::tr("Nobody can now see beyond %1.").arg(units.distance(inches))
                      : QObject::tr("The whole table can now be seen.");
}

QString goingSentence(int perCent) {
    return perCent == 100 ? QObject::tr("Moves cover their usual distance again.")
                          : QObject::tr("Moves now cover %1 % of their usual distance.").arg(perCent);
}

/// What one effect did, as a sentence.
class EffectSentence {
    Q_DECLARE_TR_FUNCTIONS(EffectSentence)

public:
    EffectSentence(const special::EffectDone& done, const EffectEntry& entry, const Telling& telling)
        : done_(done),
          entry_(entry),
          telling_(telling),
          who_(telling.names(FigureList(done.figures.begin(), done.figures.end()))) {}

    QString text() const {
        using enum EffectKind;
        switch (entry_.do_.value_or(Say)) {
        case Say:
            return telling_.units.inProse(entry_.text).replace("{side}", sides(done_.sides)).replace("{them}", who_);
        case Hostile: return tr("%1 and %2 are now enemies.").arg(sides(done_.sides), sides(done_.toSides));
        case Peace: return tr("%1 and %2 stop fighting.").arg(sides(done_.sides), sides(done_.toSides));
        case Expose: return tr("%1 may now attack %2.").arg(sides(done_.toSides), who_);
        case Visibility: return sightSentence(entry_.inches.value_or(0), telling_.units);
        case Movement: return goingSentence(entry_.amount.value_or(100));
        case Unload: return tr("%1’s %2 counts as empty until it is reloaded.").arg(who_, gun());
        case Reload: return tr("%1 reloads the %2, at no cost.").arg(who_, gun());
        case Bolt: return tr("The riderless horse nearest to %1 bolts %2.").arg(who_, way());
        case SmokeOut: return smokedOut();
        case Run:
            return done_.inches < 0.1 ? tr("%1 has no room to run.").arg(who_) : tr("%1 runs %2.").arg(who_, way());
        case RunBack: return tr("%1 runs %2 back the same way.").arg(who_, telling_.units.distance(done_.inches));
        case Unhorse:
            return done_.inches > 0 ? tr("%1 is thrown and down, and the horse bolts %2.").arg(who_, way())
                                    : tr("%1 is thrown and down.").arg(who_);
        case Give: return tr("%1 has %2.").arg(who_, QString::fromStdString(entry_.item));
        case Spend: return tr("%1 uses up one %2.").arg(who_, QString::fromStdString(entry_.weapon));
        case Noise: return tr("Everybody hears it.");
        case Reveal: return revealed();
        default: return change();
        }
    }

private:
    QString agreeing(const QString& one, const QString& several, const QString& object = {}) const {
        const QString pattern = done_.figures.size() == 1 ? one : several;
        return pattern.contains("%2") ? pattern.arg(who_, object) : pattern.arg(who_);
    }

    QString sides(const SideSet& set) const { return listOf(sideNames(telling_.setup, set)); }

    QString way() const {
        const QString inches = telling_.units.distance(done_.inches);
        if (done_.hour % 3 != 0) {
            return tr("%1 towards %2 o’clock (12 is north)").arg(inches, QString::number(done_.hour));
        }
        const QStringList points{tr("north"), tr("east"), tr("south"), tr("west")};
        return inches + ' ' + points.value(done_.hour / 3 % 4);
    }

    QString gun() const {
        return done_.figures.empty() ? QString() : telling_.weapon(done_.figures.front(), done_.weapon);
    }

    QString smokedOut() const {
        if (done_.figures.empty())
            return tr("Smoke fills %1.").arg(buildingName(telling_.setup, done_.building, telling_.units));
        return agreeing(tr("%1 is driven out: put the figure just outside the nearest door."),
                        tr("%1 are driven out: put each just outside the nearest door."));
    }

    QString arrived() const {
        const QString place = QString::fromStdString(entry_.place);
        QStringList sentences{place.isEmpty() ? agreeing(tr("%1 arrives."), tr("%1 arrive."))
                                              : agreeing(tr("%1 comes on at %2."), tr("%1 come on at %2."), place)};
        for (std::size_t index = 0; index < std::min(done_.spots.size(), done_.figures.size()); ++index) {
            sentences << tr("Put %1 %2.")
                             .arg(telling_.name(done_.figures[index]),
                                  spotFromEdges(done_.spots[index], telling_.setup.tableSize, telling_.units));
        }
        return sentences.join(' ');
    }

    QString revealed() const {
        QStringList sentences;
        for (const FigureId id : done_.figures) {
            sentences << tr("%1 is seen to carry: %2.").arg(telling_.name(id), listOf(weaponNames(telling_.setup, id)));
        }
        return sentences.join(' ');
    }

    QString planned() const {
        const std::vector<Plan>& plans = telling_.setup.plans;
        const auto plan = std::ranges::find(plans, fold(entry_.plan), [](const Plan& one) { return fold(one.name); });
        if (plan == plans.end()) return agreeing(tr("%1 drops the plan."), tr("%1 drop the plan."));
        return agreeing(tr("%1 now makes for %2."), tr("%1 now make for %2."),
                        QString::fromStdString(telling_.setup.places[plan->route.back()].name));
    }

    QString change() const {
        using enum EffectKind;
        const QString place = QString::fromStdString(entry_.place);
        switch (entry_.do_.value_or(Say)) {
        case Wake: return agreeing(tr("%1 wakes."), tr("%1 wake."));
        case Sleep: return agreeing(tr("%1 falls asleep."), tr("%1 fall asleep."));
        case Stand: return agreeing(tr("%1 stands up."), tr("%1 stand up."));
        case Release: return agreeing(tr("%1 is free to act."), tr("%1 are free to act."));
        case Hold: return agreeing(tr("%1 is held back."), tr("%1 are held back."));
        case Arm: return agreeing(tr("%1 is now armed."), tr("%1 are now armed."));
        case Disarm: return agreeing(tr("%1 is disarmed."), tr("%1 are disarmed."));
        case Trip: return agreeing(tr("%1 falls, and is down."), tr("%1 fall, and are down."));
        case Arrive: return arrived();
        case Place: return agreeing(tr("%1 is now at %2."), tr("%1 are now at %2."), place);
        case Remove: return agreeing(tr("%1 is out of the game."), tr("%1 are out of the game."));
        case Plan: return planned();
        case Mount: return agreeing(tr("%1 mounts."), tr("%1 mount."));
        case Dismount: return agreeing(tr("%1 dismounts."), tr("%1 dismount."));
        case Modify:
            return agreeing(tr("%1 has %2."), tr("%1 have %2."),
                            tr("%1 to %2")
                                .arg(signedNumber(entry_.amount.value_or(0)),
                                     rollName(entry_.roll.value_or(ModifiedRoll::Action))));
        case Attitude:
            if (entry_.attitude == Attitude::Panic) return agreeing(tr("%1 panics."), tr("%1 panic."));
            return agreeing(tr("%1 turns %2."), tr("%1 turn %2."),
                            nameOf(entry_.attitude.value_or(Attitude::Neutral)).toLower());
        case Control:
            return (entry_.control == Control::Human ? tr("You now play %1.") : tr("The program now plays %1."))
                .arg(who_);
        case Join: return agreeing(tr("%1 goes over to %2."), tr("%1 go over to %2."), sides(done_.toSides));
        default: return {};  // A figure that goes out is told of by its own event.
        }
    }

    const special::EffectDone& done_;
    const EffectEntry& entry_;
    const Telling& telling_;
    QString who_;
};

void tellEffect(special::EffectDone done, Telling& telling) {
    const EffectEntry* entry = special::effectEntryAt(telling.setup, done.rule, done.effect);
    const auto known = [&](FigureId id) { return entryAt(telling.setup.figures, id) != nullptr; };
    if (entry == nullptr || !std::ranges::all_of(done.figures, known)) return;
    if (entry->do_ == EffectKind::Plan) {
        // The player's own figures follow a plan only in a simulation, and a stranger may be his.
        std::erase_if(done.figures, [&](FigureId id) {
            return telling.setup.start[id].control == Control::Human || telling.setup[id].stranger != nullptr;
        });
        if (done.figures.empty()) return;
    }
    QString sentence = EffectSentence(done, *entry, telling).text();
    if (sentence.isEmpty()) return;
    if (done.lastRound > 0) sentence += ' ' + QObject::tr("That lasts until the end of round %1.").arg(done.lastRound);
    // What the player must do with the miniatures, or must not miss, goes in the order; bookkeeping goes beneath it.
    using enum EffectKind;
    constexpr std::array orders{Say, Wake, Arrive, Place, Run, RunBack, Unhorse, Join, Trip, Bolt, SmokeOut};
    if (std::ranges::find(orders, entry->do_) != orders.end()) {
        telling.announce(sentence);
    } else {
        telling.outcome(sentence);
    }
}

void tellEnding(const special::EffectEnded& ended, Telling& telling) {
    const EffectEntry* entry = special::effectEntryAt(telling.setup, ended.rule, ended.effect);
    if (entry == nullptr) return;
    QStringList sentences{QObject::tr("“%1” is over.").arg(specialRuleName(telling.setup, ended.rule))};
    if (entry->do_ == EffectKind::Visibility) sentences << sightSentence(ended.now, telling.units);
    if (entry->do_ == EffectKind::Movement) sentences << goingSentence(qRound(ended.now * 100));
    telling.outcome(sentences.join(' '));
}

void tellFiring(int index, Telling& telling) {
    const RuleEntry* rule = entryAt(telling.setup.scenario->specialRules, index);
    if (rule != nullptr && rule->secret && rule->text.empty())
        return giveRuleReason(telling, index, QObject::tr("This rule was a secret until now."));
    if (rule == nullptr || (rule->hidden && rule->text.empty())) return;
    giveRuleReason(telling, index,
                   rule->text.empty() ? ruleSentence(*rule, *telling.setup.scenario, telling.units)
                                      : telling.units.inProse(rule->text));
}

void tellAwaited(int index, Telling& telling) {
    const RuleEntry* rule = entryAt(telling.setup.scenario->specialRules, index);
    if (rule == nullptr) return;
    const auto asked = std::ranges::find_if(rule->if_, [](const ConditionEntry& condition) {
        return condition.is && (special::isGeometric(*condition.is) || condition.is == ConditionKind::Declared);
    });
    if (asked == rule->if_.end()) return;
    const QString question = asked->is == ConditionKind::Declared ? QObject::tr("Who %1?") : QObject::tr("Who is %1?");
    telling.prompt(QObject::tr("%1 Name each one now, with the button of that name.")
                       .arg(question.arg(predicatePhrase(*asked, telling.units))));
}

/// "at the vault corner, within 3″ of the safe". A smaller place on the same spot names the middle.
QString withRadius(const QString& predicate, const ConditionEntry& condition, const Setup& setup, const Units& units) {
    const auto place =
        std::ranges::find(setup.places, fold(condition.place), [](const Place& one) { return fold(one.name); });
    if (condition.is != ConditionKind::At || place == setup.places.end() || place->edge) return predicate;
    const auto middle = std::ranges::find_if(setup.places, [&](const Place& other) {
        return !other.edge && other.at == place->at && other.radius < place->radius;
    });
    const QString radius = units.distance(place->radius);
    if (middle == setup.places.end()) return QObject::tr("%1, within %2 of its middle").arg(predicate, radius);
    return QObject::tr("%1, within %2 of %3").arg(predicate, radius, QString::fromStdString(middle->name));
}

const EffectEntry* choiceOf(const Question& question, const Setup& setup) {
    const QString subject = QString::fromStdString(question.subject);
    const RuleEntry* rule = entryAt(setup.scenario->specialRules, subject.section('.', 0, 0).toInt());
    return rule != nullptr ? entryAt(rule->then, subject.section('.', 1).toInt()) : nullptr;
}

}  // namespace

bool tellSpecial(const Event& event, Telling& telling) {
    if (const auto roll = event.as<special::RuleRolled>()) {
        tellRuleRoll(*roll, telling);
    } else if (const auto done = event.as<special::EffectDone>()) {
        tellEffect(*done, telling);
    } else if (const auto fired = event.as<special::RuleFired>()) {
        tellFiring(fired->rule, telling);
    } else if (const auto ended = event.as<special::EffectEnded>()) {
        tellEnding(*ended, telling);
    } else if (const auto drawn = event.as<special::CardDrawn>()) {
        tellCard(*drawn, telling);
    } else if (const auto awaited = event.as<special::RuleAwaits>()) {
        tellAwaited(awaited->rule, telling);
    } else if (const auto clock = event.as<special::ClockStarted>()) {
        telling.outcome(clockText(telling.setup, clock->rule, clock->lastRound) + '.');
    } else {
        return false;
    }
    return true;
}

QString specialPurpose(const std::string& purpose, const Setup& setup) {
    if (!purpose.starts_with(special::purposePrefix)) return {};
    const int rule = QString::fromStdString(purpose.substr(special::purposePrefix.size())).toInt();
    return QObject::tr("for “%1”").arg(specialRuleName(setup, rule));
}

Prompt choicePrompt(const Question& question, const Setup& setup, const Units& units) {
    const EffectEntry* choice = choiceOf(question, setup);
    if (choice == nullptr) return {};
    const QString text = units.inProse(choice->text);
    if (question.figure == nobody) return {.title = text};
    return {.title = QObject::tr("%1: %2").arg(labelOf(setup, question.figure), text)};
}

QString causeOfFact(const RuleEntry* rule) {
    if (rule == nullptr) return QObject::tr("Victory");
    return rule->secret ? QObject::tr("This scenario") : QString::fromStdString(rule->name);
}

Prompt factPrompt(const Question& question, const Setup& setup, const Units& units) {
    const QString subject = QString::fromStdString(question.subject);
    if (question.subject.starts_with(special::buildingPrefix)) {
        const QString building = buildingName(setup, subject.section('-', 1).toInt(), units);
        return {QObject::tr("Who is in %1, or on its roof?").arg(building), QObject::tr("Continue")};
    }
    const int index = subject.section('[', 1).section(']', 0, 0).toInt();
    const RuleEntry* rule = subject.startsWith("rule") ? entryAt(setup.scenario->specialRules, index) : nullptr;
    const std::vector<ConditionEntry>& conditions = rule != nullptr ? rule->if_ : setup.scenario->victories[index].if_;
    const ConditionEntry& asked = conditions[subject.section('.', 1).toInt()];
    const QString predicate =
        predicatePhrase(asked, units, question.other == nobody ? QString() : labelOf(setup, question.other));
    QString title = QObject::tr("%1: who is %2?");
    if (asked.is == ConditionKind::Declared) title = QObject::tr("%1: who %2?");
    return {title.arg(causeOfFact(rule), withRadius(predicate, asked, setup, units)), QObject::tr("Continue"),
            rule != nullptr ? units.inProse(briefedText(*rule)) : QString()};
}

OptionText choiceText(const Question& question, const Option& option, const Setup& setup, const Units& units) {
    const EffectEntry* choice = choiceOf(question, setup);
    const int index = choice != nullptr ? findKeyword(option.verb, choice->choices) : none;
    return {.label = units.inProse(index == none ? option.verb : choice->choices[index])};
}

QStringList clockTexts(const Setup& setup, const State& state) {
    QStringList texts;
    for (const special::Clock& clock : special::runningClocks(setup, state)) {
        texts << clockText(setup, clock.rule, clock.lastRound);
    }
    for (const TimedEffect& timed : state.memory.timed) {
        const QString text = QObject::tr("%1 until the end of round %2")
                                 .arg(specialRuleName(setup, timed.rule), QString::number(timed.lastRound));
        if (!texts.contains(text)) texts << text;
    }
    for (const ItemMemory& item : state.memory.items) {
        if (item.carrier == nobody) continue;
        const bool fallen = state[item.carrier].subdued();
        texts << (fallen ? QObject::tr("%1 has dropped %2") : QObject::tr("%1 has %2"))
                     .arg(labelOf(setup, item.carrier), QString::fromStdString(item.name));
    }
    return texts;
}

}  // namespace lonestar
