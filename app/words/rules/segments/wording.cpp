#include "app/words/names.h"
#include "app/words/narrator.h"
#include "app/words/rules/bullets_and_boots/words.h"
#include "app/words/rules/lone_star/words.h"
#include "app/words/rules/segments/words.h"
#include "core/rules/segments/events.h"
#include "core/rules/segments/firing.h"
#include "core/rules/segments/melee.h"
#include "core/rules/segments/movement.h"

namespace lonestar::segments {
namespace {

Prompt segmentPrompt(const Setup& setup, const State& state) {
    const int segment = fields(state).segment;
    QStringList due;
    for (FigureId id = 0; id < state.count(); ++id) {
        const FigureState& man = state[id];
        if (firesIn(man, segment) && markOf(man) != nobody) {
            due << Words::tr("%1 fires at %2").arg(labelOf(setup, id), labelOf(setup, markOf(man)));
        }
        if (strikesIn(state, id, segment))
            due << Words::tr("%1 fights %2").arg(labelOf(setup, id), labelOf(setup, man.engaged));
    }
    const QString button = Words::tr("Play segment %1").arg(segment);
    if (due.size() == 1) return {Words::tr("Segment %1: %2").arg(QString::number(segment), due.front()), button};
    return {Words::tr("Segment %1").arg(segment), button, due.isEmpty() ? QString() : due.join("; ") + '.'};
}

Prompt intentionPrompt(const Question& question, const Setup& setup, const State& state, const Units& units) {
    const QString name = labelOf(setup, question.figure);
    const FigureState& man = state[question.figure];
    if (question.subject == "melee") return {Words::tr("%1 won the last round: fight on?").arg(name)};
    QString hint;
    if (fields(man).aimed > 0 && markOf(man) != nobody) {
        hint = Words::tr("Aiming at %2: %1 so far.")
                   .arg(perCent(aimBonus(tablesOf(setup), fields(man).aimed), true), labelOf(setup, markOf(man)));
    } else if (routeOf(man) == Route::Charge) {
        hint = Words::tr("Charging %1.").arg(labelOf(setup, markOf(man)));
    } else if (routeOf(man) != Route::None) {
        hint = Words::tr("On the way, with %1 to go.").arg(units.distance(wayLeft(state, question.figure)));
    }
    if (fields(man).underway && !tablesOf(setup).secondThoughts)
        return {Words::tr("%1 must finish the move").arg(name), {}, hint};
    return {Words::tr("%1: what will it be this move?").arg(name), {}, hint};
}

OptionText weaponText(const Question& question, const Option& option, const Setup& setup) {
    const Tables& tables = tablesOf(setup);
    const QString weapon = QString::fromStdString(setup[question.figure].weapons.at(option.weapon).name);
    if (option.verb == verbs::fire)
        return {Words::tr("Fire: %1").arg(weapon), {}, Words::tr("One shot, in the segment on the counter.")};
    if (option.verb == verbs::reload)
        return {Words::tr("Reload: %1").arg(weapon), {}, Words::tr("Takes the whole move.")};
    const auto usable = std::ranges::count(question.options, option.verb, &Option::verb);
    const QString suffix = usable > 1 ? ": " + weapon : QString();
    if (option.verb == verbs::aim) {
        return {Words::tr("Aim") + suffix,
                {},
                Words::tr("Adds %1 to the next shot at this target.").arg(perCent(aimBonus(tables, 2)))};
    }
    return {Words::tr("Fire and move") + suffix,
            {},
            Words::tr("A %1 chance of a shot in each segment on the way.").arg(perCent(tables.moveFireChance))};
}

}  // namespace

QString treadVerb(Tread tread) {
    return wordFor(
        tread,
        {{Tread::Run, Words::tr("runs")}, {Tread::Walk, Words::tr("walks")}, {Tread::Crawl, Words::tr("crawls")}});
}

QString moveCount(int moves) { return moves == 1 ? Words::tr("1 move") : Words::tr("%1 moves").arg(moves); }

QString perCent(int points, bool sign) {
    return Words::tr("%1\u00a0%").arg(sign ? signedNumber(points) : QString::number(points));
}

Prompt Words::prompt(const Question& question, const Setup& setup, const State& state, const Units& units) const {
    if (question.subject == "segment") return segmentPrompt(setup, state);
    if (question.figure == nobody) return {};
    const QString name = labelOf(setup, question.figure);
    if (question.kind == asks::action) return intentionPrompt(question, setup, state, units);
    if (question.kind == asks::arrival) {
        Prompt prompt = sharedPrompt(question, setup, state, units);
        prompt.title = tr("Segment %1: %2").arg(QString::number(fields(state).segment), prompt.title);
        return prompt;
    }
    if (question.kind == asks::leavesCover) {
        return {tr("Does this step take %1 out from behind the wall, as %2 sees it?")
                    .arg(name, labelOf(setup, question.other)),
                tr("Continue"), tr("The shot has hit a leg, which the wall would stop.")};
    }
    if (question.kind == asks::destination) {
        const QString onTape = wordFor(question.subject, {{"run", tr("%1 runs: where to, and how far is it?")},
                                                          {"walk", tr("%1 walks: where to, and how far is it?")},
                                                          {"crawl", tr("%1 crawls: where to, and how far is it?")}});
        return {(state.onMap ? tr("%1: where to?") : onTape).arg(name),
                {},
                state.onMap ? tr("A destination may be more than one move away.")
                            : tr("It may be more than one move away. Slow ground counts for what it costs.")};
    }
    if (question.kind == asks::number) {
        return {
            tr("%1: in which segment?").arg(name),
            {},
            tr("A low number acts first. A shot in 4, 5 or 6 gains %1.").arg(perCent(aimBonus(tablesOf(setup), 1)))};
    }
    if (question.kind == asks::sight && firesIn(state[question.figure], fields(state).segment)) {
        return {tr("Segment %1: how far is %2 from %3 now?")
                    .arg(QString::number(fields(state).segment), name, labelOf(setup, question.other)),
                tr("Fire")};
    }
    return lone_star::Words::prompt(question, setup, units);
}

OptionText Words::option(const Question& question, const Option& option, const Setup& setup, const Units& units) const {
    const std::string& verb = option.verb;
    if (option.weapon != none) return weaponText(question, option, setup);
    const QString pace = tr("Up to %1 a move.").arg(units.distance(option.pace));
    if (verb == verbs::run || verb == verbs::walk || verb == verbs::crawl) {
        return {wordFor(verb, {{"run", tr("Run")}, {"walk", tr("Walk")}, {"crawl", tr("Crawl")}}), {}, pace};
    }
    if (question.kind == asks::destination) {
        return {wordFor(verb, {{"open", tr("Open ground")},
                               {"cover", tr("Cover")},
                               {"wall", tr("A wall")},
                               {"advance", tr("At the enemy")},
                               {"retreat", tr("Away")},
                               {"stay", tr("Stay here")}}),
                {},
                option.pace > 0 ? pace : QString()};
    }
    if (verb == verbs::done) {
        if (question.subject.empty()) return {tr("Wait")};
        if (question.subject == "aiming") return {tr("Keep aiming")};
        return {question.subject == "melee" ? tr("Fight on") : tr("Carry on")};
    }
    if (verb == verbs::ceaseFire) return {tr("Cease fire"), {}, tr("Goes on at full pace.")};
    if (verb == verbs::act) return {tr("Other action"), {}, tr("A door, a wall, anything that takes the whole move.")};
    if (verb == verbs::charge) return {tr("Charge"), {}, tr("Runs on, move after move, until the two clash.")};
    if (verb == verbs::breakOff) return {tr("Break off"), {}, tr("Costs one wound.")};
    if (verb == verbs::segment) return {tr("Write it down"), tr("Segment")};
    if (verb == verbs::deal) return {tr("Draw a counter"), {}, tr("It may be the 0.")};
    return {wordFor(verb, {{"stand", tr("Get up")},
                           {"drop", tr("Lie flat")},
                           {"halt", tr("Halt")},
                           {"seen", tr("In sight")},
                           {"hidden", tr("Out of sight")}})};
}

QString Words::purpose(const std::string& purpose) const {
    const QString own = wordFor(purpose, {{toHitDie.purpose, tr("to hit")},
                                          {moveFireDie.purpose, tr("for a shot on the move")},
                                          {firstShotDie.purpose, tr("to fire first")}});
    return own + bullets_and_boots::Words::purpose(purpose) + lone_star::Words::purpose(purpose);
}

QString Words::chance(const Chance& chance, const Setup& setup) const {
    if (chance.of == "note") return lone_star::Words::noteChance(tablesOf(setup).star.acc, chance.number);
    return wordFor(chance.of, {{"hits", tr("hits")},
                               {"kills", tr("kills")},
                               {"early", tr("hits in segments 1–3")},
                               {"early-next", tr("hits next move in segments 1–3")},
                               {"late", tr("in 4–6")}}) +
           bullets_and_boots::Words::chance(chance.of);
}

const Wording& wording() {
    static const Words words;
    return words;
}

}  // namespace lonestar::segments
