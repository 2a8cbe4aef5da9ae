#include "core/rules/special/secret_figures.h"

#include <bitset>

#include "core/rules/special/leads.h"

namespace lonestar::special {
namespace {

/// Whom a group in this rule may come to mean, through the rule's conditions and the triggers that set it off.
FigureSet mayMean(const Group& group, const Rule& rule, const Script& script, const State& start,
                  std::bitset<maxRules>& seen) {
    FigureSet figures;
    for (const FigureId id : start.ids()) figures[id] = group.names(start, id);
    if (!group.them || seen[rule.index]) return figures;
    seen.set(rule.index);
    for (const Condition& condition : rule.conditions) figures |= mayMean(condition.who, rule, script, start, seen);
    for (const Cause& cause : script.leads->triggers[rule.index])
        figures |= mayMean(cause.effect->who, *cause.rule, script, start, seen);
    return figures;
}

}  // namespace

FigureSet findSecretFigures(const Script& script, const State& start) {
    FigureSet secretly;
    FigureSet openly;
    for (const Rule& rule : script.rules) {
        if (!rule.entry->secret && !rule.inForce) continue;
        for (const Effect& effect : rule.effects) {
            if (effect.kind != EffectKind::Arrive) continue;
            std::bitset<maxRules> seen;
            (rule.entry->secret ? secretly : openly) |= mayMean(effect.who, rule, script, start, seen);
        }
    }
    for (const FigureId id : start.ids()) secretly[id] = secretly[id] && start[id].status == Status::Waiting;
    return secretly & ~openly;
}

}  // namespace lonestar::special
