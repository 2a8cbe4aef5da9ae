#include "core/rules/special/timed_effects.h"

#include <algorithm>
#include <utility>

#include "core/rules/special/event_cards.h"
#include "core/rules/special/figure_effects.h"
#include "core/rules/special/special_events.h"
#include "core/table/table.h"

namespace lonestar::special {
namespace {

double& tableValue(State& state, const EffectEntry& entry) {
    return entry.do_ == EffectKind::Visibility ? state.visibility : state.movement;
}

}  // namespace

double changeTable(Table& table, const EffectEntry& entry) {
    const double now =
        entry.do_ == EffectKind::Visibility ? entry.inches.value_or(0) : entry.amount.value_or(100) / 100.0;
    double before = std::exchange(tableValue(table.state, entry), now);
    std::erase_if(table.state.memory.timed, [&](const TimedEffect& timed) {
        const EffectEntry* earlier = effectEntryAt(table.setup, timed.rule, timed.effect);
        const bool replaced = earlier != nullptr && earlier->do_ == entry.do_;
        if (replaced) before = timed.before;
        return replaced;
    });
    return before;
}

void wearOff(Table& table) {
    State& state = table.state;
    const auto isOver = [&](const TimedEffect& timed) { return timed.lastRound <= state.round; };
    for (const TimedEffect& timed : state.memory.timed) {
        const EffectEntry* entry = isOver(timed) ? effectEntryAt(table.setup, timed.rule, timed.effect) : nullptr;
        if (entry == nullptr || !entry->rounds) continue;
        if (entry->do_ == EffectKind::Modify) {
            for (const FigureId id : subjectsIn(timed.figures, state))
                addModifier(state[id], *entry->roll, -*entry->amount);
        } else {
            tableValue(state, *entry) = timed.before;
        }
        if (timed.told) table.report(EffectEnded{timed.rule, timed.effect, timed.before});
    }
    std::erase_if(state.memory.timed, isOver);
}

}  // namespace lonestar::special
