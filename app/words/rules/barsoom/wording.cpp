#include <algorithm>

#include "app/words/names.h"
#include "app/words/rules/barsoom/words.h"
#include "app/words/rules/lone_star/words.h"
#include "core/rules/barsoom/actions.h"
#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/events.h"

namespace lonestar::barsoom {
namespace {

Prompt famePrompt(const Question& question, const Setup& setup, const State& state, const Units& units) {
    const bool ally = state[question.figure].side == state[question.other].side;
    const int points = question.options.front().least;
    const QString title = ally ? Words::tr("%1 fails the roll %2 by %3. Spend Fame?")
                               : Words::tr("%1 makes the roll %2. Spend %3 Fame to spoil it?");
    QString hint = Words::tr("%1 has %2 Fame left for the whole game.")
                       .arg(labelOf(setup, question.figure), QString::number(fields(state[question.figure]).fame));
    if (!state.onMap && question.other != question.figure) {
        hint += ' ' + Words::tr("The two must be within %1.").arg(units.distance(tablesOf(setup).fameRange));
    }
    return {title.arg(labelOf(setup, question.other), Words().purpose(question.subject), QString::number(points)),
            {},
            hint,
            Words::tr("%1 Fame on %2’s die").arg(QString::number(points), labelOf(setup, question.other))};
}

OptionText attackText(const Question& question, const Option& option, const Setup& setup) {
    const Arm& arm = tablesOf(setup).arm(question.figure, option.weapon);
    const QString weapon = weaponName(setup, question.figure, option.weapon);
    return {arm.gun() ? Words::tr("Club: %1").arg(weapon) : Words::tr("Attack: %1").arg(weapon), Words::tr("Blows"),
            Words::tr("Each blow that lands does %1.").arg(woundCount(arm.blowDamage))};
}

OptionText choreText(const std::string& verb, const Setup& setup) {
    if (verb == verbs::jump) return {Words::tr("Jump"), {}, Words::tr("Pays for a leap over a gap or an obstacle.")};
    if (verb == verbs::door) return {Words::tr("Door"), {}, Words::tr("Opens or closes a door.")};
    if (verb == verbs::pickUp) return {Words::tr("Pick up")};
    if (verb == verbs::putDown) return {Words::tr("Put down")};
    if (verb == verbs::pass) return {Words::tr("Pass"), {}, Words::tr("The friend who takes it pays as much.")};
    if (verb == verbs::share) {
        return {Words::tr("Share points"), Words::tr("Points"),
                Words::tr("He may defend with them, or add them to his next activation in this round.")};
    }
    if (verb == verbs::push) {
        return {Words::tr("Spend a wound"),
                {},
                Words::tr("Gains %1. The wound never heals.").arg(pointCount(tablesOf(setup).pushPoints))};
    }
    return {};
}

}  // namespace

QString weaponName(const Setup& setup, FigureId figure, int slot) {
    const std::vector<Weapon>& weapons = setup[figure].weapons;
    return slot >= 0 && slot < std::ssize(weapons) ? QString::fromStdString(weapons[slot].name) : Words::tr("Hands");
}

QString pointCount(int points) {
    return points == 1 ? Words::tr("1 action point") : Words::tr("%1 action points").arg(points);
}

Prompt Words::prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const {
    if (question.figure == nobody) return {};
    const QString name = labelOf(setup, question.figure);
    if (question.kind == asks::action) {
        return {tr("%1: your activation").arg(name), {}, tr("Unspent points are kept for defence.")};
    }
    if (question.kind == asks::defend) {
        return {tr("%1 is about to hit %2").arg(labelOf(setup, question.other), name),
                {},
                tr("The blow does %1. %2 has %3 and %4 left.")
                    .arg(woundCount(question.options.back().least), name, pointCount(question.points),
                         woundCount(woundsLeft(tablesOf(setup), state, question.figure))),
                tr("next blow")};
    }
    if (question.kind == asks::counter) {
        const QString title = wordFor(question.subject, {{"parried", tr("%1 parries. Strike back?")},
                                                         {"hurt", tr("%1 is hurt. Strike back?")},
                                                         {"again", tr("%1: strike again?")}});
        return {title.arg(name),
                {},
                tr("The same points pay for the next defence against %1.").arg(labelOf(setup, question.other)),
                tr("in reply")};
    }
    if (question.kind == asks::fameReach) {
        return {tr("Is %1 within %2 of %3?")
                    .arg(name, units.distance(tablesOf(setup).fameRange), labelOf(setup, question.other)),
                tr("Continue"), tr("If so, his Fame turns the roll."),
                tr("Fame reaches %1").arg(labelOf(setup, question.other))};
    }
    if (question.kind == asks::fame) return famePrompt(question, setup, state, units);
    if (question.kind == asks::proceed && state[question.figure].status == Status::Incapacitated) {
        const Tables& tables = tablesOf(setup);
        QString hint = tr("A d6 of %1 or less brings back one wound.").arg(tables.recoveryRoll);
        const auto hasFame = [&](FigureId id) { return state[id].active() && fields(state[id]).fame > 0; };
        if (std::ranges::any_of(tables.famous, hasFame)) {
            hint += ' ' + tr("A big man of either side within %1 may turn the roll with his Fame.")
                              .arg(units.distance(tables.fameRange));
        }
        return {tr("%1 lies stunned").arg(name), tr("Roll for recovery"), hint};
    }
    return {};
}

OptionText Words::option(const Question& question, const Option& option, const Setup& setup, const Units& units) const {
    const std::string& verb = option.verb;
    const Tables& tables = tablesOf(setup);
    if (verb == verbs::attack) return attackText(question, option, setup);
    if (verb == verbs::shoot) {
        const Arm& gun = tables.arm(question.figure, option.weapon);
        return {tr("Shoot: %1").arg(weaponName(setup, question.figure, option.weapon)), tr("Shots"),
                tr("Reaches %1 and does %2.").arg(units.distance(gun.range), woundCount(gun.shotDamage))};
    }
    if (verb == verbs::reload) return {tr("Reload: %1").arg(weaponName(setup, question.figure, option.weapon))};
    if (verb == verbs::discharge) {
        return {tr("Fire in the air: %1").arg(weaponName(setup, question.figure, option.weapon)),
                {},
                tr("A shot at nobody, as a signal.")};
    }
    if (verb == verbs::close) {
        return {tr("Close in"), {}, tr("Moves towards base contact, as far as the points allow.")};
    }
    if (verb == verbs::done) return {tr("End activation"), {}, tr("Keeps the points that are left for defence.")};
    if (verb == verbs::defend) {
        return {tr("Defend"),
                {},
                tr("Holds on a d6 of %1 or less, and allows a counter-attack.").arg(tables[question.figure].dodge)};
    }
    if (verb == verbs::withdraw) {
        return {tr("Step back"),
                {},
                tr("Moves %1 out of contact, which ends the attack.")
                    .arg(units.distance(tables[question.figure].movement))};
    }
    if (verb == verbs::take) return {tr("Take the blow"), {}, tr("Saves the points.")};
    if (verb == verbs::hold) return {tr("Hold back"), {}, tr("Keeps the points for defence.")};
    if (verb == verbs::spend) return {tr("Spend %1 Fame").arg(option.least)};
    if (verb == verbs::keep) return {tr("Keep it")};
    return choreText(verb, setup);
}

QString Words::purpose(const std::string& purpose) const {
    if (purpose == shootDie.purpose) return tr("to hit");
    if (purpose == strengthDie.purpose) return tr("against Strength");
    if (purpose == fightDie.purpose) return tr("to attack");
    if (purpose == dodgeDie.purpose) return tr("to defend");
    if (purpose == recoveryDie.purpose) return tr("to recover");
    return lone_star::Words::purpose(purpose);
}

QString Words::chance(const Chance& chance, const Setup& setup) const {
    if (chance.of == "note") return lone_star::Words::noteChance(tablesOf(setup).acc, chance.number);
    return wordFor(chance.of, {{"wounded", tr("wounded")},
                               {"out", tr("stunned or dead")},
                               {"dead", tr("dead")},
                               {"hit", tr("hit by each blow")},
                               {"first-blow", tr("wounded by the next")},
                               {"holds", tr("holds")},
                               {"recovers", tr("recovers")}});
}

const Wording& wording() {
    static const Words words;
    return words;
}

}  // namespace lonestar::barsoom
