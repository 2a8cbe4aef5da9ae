#include "core/rules/special/script.h"

#include <algorithm>

#include "core/rules/common/consequences.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/special/conditions.h"
#include "core/rules/special/effects.h"
#include "core/rules/special/event_draw.h"
#include "core/rules/special/standing.h"
#include "core/rules/special/timed_effects.h"
#include "core/table/table.h"

namespace lonestar {
namespace {

using special::Asking;
using special::Rule;
using special::Subjects;

void tryEach(const Script& script, const std::vector<int>& rules, Table& table) {
    for (const int index : rules) {
        const Rule& rule = script.rules[index];
        if (!table.state.outcome && !rule.spent(table.state)) tryRule(script, rule, table, {}, Asking::Always);
    }
}

void ringClocks(const Script& script, Table& table) {
    State& state = table.state;
    for (const int index : script.clocks) {
        const Rule& rule = script.rules[index];
        RuleMemory& memory = rule.memory(state);
        if (state.outcome || !memory.dueRound || *memory.dueRound > state.round) continue;
        memory.dueRound.reset();
        carryOut(script, rule, table, special::subjectsIn(memory.subjects, state));
    }
}

bool tryWatched(const Script& script, const Rule& rule, Table& table, Asking asking) {
    const State& state = table.state;
    if (state.outcome || rule.spent(state)) return false;
    if (rule.entry->when == RuleTime::AnyTime) {
        if (rule.onlyTells) asking = Asking::Estimate;
        return tryRule(script, rule, table, {}, rule.geometric ? asking : Asking::Never);
    }
    return rule.memory(state).openUntil != 0 && rule.needsPlayer(state) &&
           tryRule(script, rule, table, special::subjectsIn(rule.memory(state).subjects, state), Asking::Never);
}

using Buttons = std::vector<special::Fact>;

bool lackedButton(const Rule& rule, const Buttons& shown) {
    return std::ranges::any_of(rule.conditions, [&](const special::Condition& condition) {
        const auto stoodFor = [&](const special::Fact& fact) { return fact.urgent && fact.index == condition.fact; };
        return special::isGeometric(condition.kind) && !condition.unasked() && std::ranges::none_of(shown, stoodFor);
    });
}

/// One rule may make another due, but none fires twice in a row of them: two that undo each other cannot loop.
/// `shown` are the buttons that the player had last, if he will have no others before the next round.
void watch(const Script& script, Table& table, Asking asking, const std::optional<Buttons>& shown = {}) {
    std::bitset<special::maxRules> fired;
    const ScriptMemory& now = table.state.memory;
    const ScriptMemory before = asking == Asking::LastChance ? now : ScriptMemory();
    // A rule that another has only now made possible has had no button, so it asks even about those who stood still.
    const auto justOpened = [&](const special::Condition& condition) {
        const int rule = condition.rule;
        if (rule != none && before.rules[rule].happened != now.rules[rule].happened) return true;
        return condition.item != none && before.items[condition.item] != now.items[condition.item];
    };
    for (bool again = true; again;) {
        again = false;
        for (const int index : script.watched) {
            const Rule& rule = script.rules[index];
            const bool opened =
                (asking == Asking::LastChance && fired.any() && std::ranges::any_of(rule.conditions, justOpened)) ||
                (shown && lackedButton(rule, *shown));
            if (!fired[index] && tryWatched(script, rule, table, opened ? Asking::Always : asking))
                again = fired[index] = true;
        }
    }
    if (fired.none()) return;
    for (const int index : script.watched) {
        if (fired[index]) useUpFacts(script.rules[index], table);
    }
}

/// What was said of a figure that has moved on lapses, if no button is left by which to take it back.
void dropHiddenFacts(const Script& script, Table& table) {
    for (const Rule& rule : script.rules) {
        for (const special::Condition& condition : rule.conditions) {
            if (condition.fact == none || !special::isGeometric(condition.kind)) continue;
            auto& said = table.state.memory.facts[condition.fact].figures;
            for (FigureId id = 0; id < table.state.count(); ++id) {
                const auto shows = [&](const special::Fact& fact) {
                    return fact.index == condition.fact && std::ranges::count(fact.figures, id) > 0;
                };
                if (said[id] && table.justMoved(id) && std::ranges::none_of(special::openFacts(table), shows))
                    said[id] = false;
            }
        }
    }
}

void closeOpenRules(const Script& script, State& state) {
    for (const int index : script.watched) {
        int& lastRound = script.rules[index].memory(state).openUntil;
        if (lastRound <= state.round) lastRound = 0;
    }
}

bool gameIsDecided(const Script& script, Table& table, Moment moment) {
    const auto won = [&](const special::Victory& victory) {
        Subjects them;
        return (moment == Moment::RoundEnd || victory.entry->when == RuleTime::AnyTime) &&
               conditionsHold(victory.conditions, nullptr, table, them, Asking::Never);
    };
    return lastSideStanding(table.state) || std::ranges::any_of(script.victories, won);
}

/// How to ask for what is watched all the time. It has buttons, but the player needs a moment to press them.
Asking askingAt(const Script& script, Table& table, Moment moment) {
    if (table.state.onMap) return Asking::Never;
    const bool roundEnds = moment == Moment::AfterStep && table.setup.rules->roundOver(table.state);
    return roundEnds || gameIsDecided(script, table, moment) ? Asking::LastChance : Asking::IfLikely;
}

void judge(const Script& script, Table& table, Moment moment, Asking watching) {
    if (table.setup.ruleSet->judgesAtRoundEnd && moment != Moment::RoundEnd) return;
    for (const special::Victory& victory : script.victories) {
        if (table.state.outcome) return;
        if (victory.entry->when == RuleTime::RoundEnd && moment != Moment::RoundEnd) continue;
        Subjects them;
        const Asking asking = victory.entry->when == RuleTime::RoundEnd ? Asking::Always : watching;
        if (!conditionsHold(victory.conditions, nullptr, table, them, asking)) continue;
        const SideSet winners = sidesOf(victory.winner, table.state, them);
        table.state.outcome = Outcome{winners.any() ? victory.entry->grade : Grade::Tie, winners, victory.index};
    }
}

/// After a step, or at the end of a round.
void takeStock(const Script& script, Table& table, Moment moment) {
    if (moment == Moment::AfterStep && !table.state.onMap) dropHiddenFacts(script, table);
    std::optional<Buttons> shown;
    if (moment == Moment::RoundEnd) {
        if (!table.state.onMap && table.playerPresent()) shown = special::openFacts(table);
        closeOpenRules(script, table.state);
        special::wearOff(table);
        tryEach(script, script.atRoundEnd, table);
        ringClocks(script, table);
    }
    const Asking asking = askingAt(script, table, moment);
    if (!script.watched.empty()) watch(script, table, asking, shown);
    // A rule has just taken away the last figure who was to act, and with him the moment for other buttons.
    if (asking == Asking::IfLikely && moment == Moment::AfterStep && table.setup.rules->roundOver(table.state) &&
        !gameIsDecided(script, table, moment)) {
        watch(script, table, Asking::Always);
    }
    judge(script, table, moment, asking);
    if (moment == Moment::RoundEnd && !script.cards.empty() && !table.state.outcome && !lastSideStanding(table.state))
        special::drawEvent(script, table);
}

}  // namespace

void runScript(const Script& script, Table& table, Moment moment) {
    if (moment == Moment::Start) return tryEach(script, script.atStart, table);
    if (moment == Moment::RoundStart) return tryEach(script, script.atRoundStart, table);
    if (moment == Moment::RoundEnd) return takeStock(script, table, moment);
    if (!table.state.onMap || !script.watched.empty() || !script.victories.empty()) takeStock(script, table, moment);
}

}  // namespace lonestar
