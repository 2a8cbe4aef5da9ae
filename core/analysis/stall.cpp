#include "core/analysis/stall.h"

#include <algorithm>

#include "core/analysis/simulation.h"
#include "core/analysis/simulation_table.h"
#include "core/rules/common/placement.h"
#include "core/rules/goals/goal.h"
#include "core/rules/special/compiled.h"

namespace lonestar {
namespace {

/// A side that is cut off from the enemy or from its goal, the player's before any other.
std::optional<Stall> barrierIn(const Setup& setup, const State& start) {
    const Terrain& terrain = *setup.terrain;
    State state = startOfSimulation(setup, start);
    SimulationTable table(setup, state, terrain);
    std::optional<Stall> found;
    for (FigureId id = 0; id < state.count(); ++id) {
        if (state[id].control != Control::Human || !state[id].active()) continue;
        if (!canReachEnemy(state, terrain, state[id].side)) return Stall{StallCause::WalledOff, state[id].side};
        if (!found && goals::isCutOff(table, id)) found = Stall{StallCause::GoalCutOff, state[id].side};
    }
    // One man whom nobody can get at is enough to keep his side from being beaten.
    for (const FigureId id : sealedIn(state, terrain)) {
        if (!found && state[id].control != Control::Npc) found = Stall{StallCause::WalledOff, state[id].side};
    }
    return found;
}

/// Whether the conditions, or those of a rule that they wait for, have one of this kind. With `Round`, a rule's wait
/// counts too.
bool hingesOn(const Script& script, const std::vector<special::Condition>& conditions, ConditionKind kind) {
    return std::ranges::any_of(conditions, [&](const special::Condition& condition) {
        if (condition.entry->not_) return false;
        if (condition.kind != ConditionKind::Happened) return condition.kind == kind;
        const special::Rule& rule = script.rules[condition.rule];
        return (kind == ConditionKind::Round && rule.wait) ||
               std::ranges::count(rule.conditions, kind, &special::Condition::kind) > 0;
    });
}

bool isTimeLimit(const Setup& setup, int ending) {
    const Script& script = *setup.script;
    const auto victory = std::ranges::find(script.victories, ending, &special::Victory::index);
    if (victory != script.victories.end()) return hingesOn(script, victory->conditions, ConditionKind::Round);
    const special::Rule& rule = script.rules[ending - setup.scenario->victories.size()];
    return rule.wait || hingesOn(script, rule.conditions, ConditionKind::Round);
}

bool aWinNeedsWord(const Script& script) {
    return std::ranges::any_of(script.victories, [&](const special::Victory& victory) {
        return victory.entry->grade != Grade::Tie && hingesOn(script, victory.conditions, ConditionKind::Declared);
    });
}

template <class Key>
std::pair<Key, std::int64_t> commonest(const std::map<Key, std::int64_t>& counts) {
    if (counts.empty()) return {none, 0};
    return *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
}

}  // namespace

std::optional<Stall> stallOf(const Setup& setup, const State& start, const SimulationResult& result) {
    if (!result.stalls()) return std::nullopt;
    const bool tied = result.ties > result.unfinished;
    const int ending = tied ? commonest(result.tiesByEnding).first : none;
    if (tied && ending == none) return Stall{StallCause::NobodyLeft};
    if (tied && !isTimeLimit(setup, ending)) return Stall{.cause = StallCause::TieCondition, .ending = ending};

    // Time ran out, and the question is what kept the game from ending before.
    if (const std::optional<Stall> barrier = barrierIn(setup, start)) return barrier;
    const auto [idleSide, idleGames] = commonest(result.idleSides);
    if (2 * idleGames > result.ties + result.unfinished) return Stall{StallCause::Idle, idleSide};
    if (setup.script && aWinNeedsWord(*setup.script)) return Stall{StallCause::NeedsWord};
    if (tied) return Stall{.cause = StallCause::TimeLimit, .ending = ending};
    return Stall{2 * result.cutShort > result.unfinished ? StallCause::StillFighting : StallCause::Standoff};
}

}  // namespace lonestar
