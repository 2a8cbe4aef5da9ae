#include "core/rules/special/standing.h"

#include <algorithm>

#include "core/rules/special/conditions.h"
#include "core/rules/special/whereabouts.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

bool asksPlayer(const Condition& condition, const State& state) {
    return condition.fact != none && (condition.kind == ConditionKind::Declared || !state.onMap);
}

void offer(std::vector<Fact>& facts, const Condition& condition, const Table& table, const Subjects& them,
           const Subjects& figures, bool needsName, bool urgent) {
    auto fact = std::ranges::find(facts, condition.fact, &Fact::index);
    if (fact == facts.end()) {
        fact = facts.insert(fact, {condition.entry, condition.fact, {}, {them.begin(), them.end()}});
        fact->condition = &condition;
    } else if (!std::ranges::is_permutation(fact->figures, figures)) {
        needsName = true;
    }
    fact->needsName = fact->needsName || needsName;
    fact->urgent = fact->urgent || (urgent && condition.kind != ConditionKind::Declared);
    for (const FigureId id : figures) {
        if (std::ranges::find(fact->figures, id) == fact->figures.end()) fact->figures.push_back(id);
    }
    const State& state = table.state;
    std::ranges::stable_sort(fact->figures, {}, [&](FigureId id) {
        return condition.place == none ? gapOf(condition, state, id, them)
                                       : distance(state[id].at, table.setup.places[condition.place].at);
    });
}

/// Walks a list of conditions, supposing that its dice and facts come out well. `usesThem`: what follows it does.
void offerFacts(std::vector<Fact>& facts, const std::vector<Condition>& conditions, Table& table, Subjects them,
                bool usesThem, bool urgent) {
    const State& state = table.state;
    for (auto condition = conditions.begin(); condition != conditions.end(); ++condition) {
        if (condition->kind == ConditionKind::Roll) continue;
        if (!asksPlayer(*condition, state)) {
            if (!holds(*condition, table, them)) return;
            continue;
        }
        Subjects figures;
        if (condition->counts) {
            const auto active = [&](FigureId id) { return state[id].active(); };
            figures = subjectsWhere(candidatesOf(*condition, state, them), active);
            if (figures.empty() && condition->span.least > 0) return;
            if (figures.empty()) continue;
        }
        const auto next = std::find_if(condition + 1, conditions.end(), [](const Condition& c) { return c.counts; });
        const bool handedOn = next == conditions.end() ? usesThem : next->who.them || next->of.them;
        const ConditionEntry& entry = *condition->entry;
        offer(facts, *condition, table, them, figures, handedOn || entry.all || entry.not_ || entry.least || entry.most,
              urgent);
        if (condition->counts) them = figures;
    }
}

bool actsOnThem(const Rule& rule) {
    return rule.entry->repeat == RuleRepeat::EachFigure || std::ranges::any_of(rule.effects, [](const Effect& effect) {
               const bool takesFigures = useOf(effect.kind, "who") != KeyUse::Never;
               return effect.to.them || (takesFigures && effect.who.them) ||
                      effect.entry->text.find("{them}") != std::string::npos;
           });
}

}  // namespace

void Fact::place(const Setup& setup, State& state, FigureId figure) const {
    noteWhereabouts(*condition, setup, state, figure);
}

std::vector<Fact> openFacts(Table& table) {
    std::vector<Fact> facts;
    const Script* script = table.setup.script.get();
    const State& state = table.state;
    if (script == nullptr || state.outcome) return facts;
    for (const Rule& rule : script->rules) {
        const RuleTime when = rule.entry->when;
        if (rule.spent(state) || !rule.needsPlayer(state) || when == RuleTime::Start) continue;
        if (when == RuleTime::Triggered && rule.memory(state).openUntil == 0) continue;
        const Subjects them = when == RuleTime::Triggered ? subjectsIn(rule.memory(state).subjects, state) : Subjects();
        offerFacts(facts, rule.conditions, table, them, actsOnThem(rule), when == RuleTime::AnyTime && !rule.onlyTells);
        for (Fact& fact : facts) fact.rule = fact.rule != nullptr ? fact.rule : rule.entry;
    }
    for (const Victory& victory : script->victories) {
        offerFacts(facts, victory.conditions, table, {}, victory.winner.them, victory.entry->when == RuleTime::AnyTime);
    }
    return facts;
}

std::vector<Clock> runningClocks(const Setup& setup, const State& state) {
    std::vector<Clock> clocks;
    if (!setup.script) return clocks;
    for (const int index : setup.script->clocks) {
        if (const std::optional<int> due = state.memory.rules[index].dueRound) clocks.push_back({index, *due});
    }
    std::ranges::stable_sort(clocks, {}, &Clock::lastRound);
    return clocks;
}

std::vector<Progress> progressOf(const Victory& victory, Table& table) {
    std::vector<Progress> progress;
    Subjects them;
    for (const Condition& condition : victory.conditions) {
        Progress step;
        Subjects found = them;
        if (condition.counts) {
            found = passing(condition, table, them);
            const bool all = condition.entry->all;
            step.needed = all ? static_cast<int>(candidatesOf(condition, table.state, them).size())
                              : condition.entry->least.value_or(0);
            if (step.needed > 1 || condition.entry->most) step.count = static_cast<int>(found.size());
        } else if (condition.kind == ConditionKind::Round && condition.entry->least) {
            step = {.count = table.state.round, .needed = condition.span.least};
        }
        step.holds = holds(condition, table, them);
        them = found;
        progress.push_back(step);
    }
    return progress;
}

}  // namespace lonestar::special
