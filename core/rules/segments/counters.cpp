#include "core/rules/segments/counters.h"

#include <algorithm>
#include <array>

#include "core/rules/common/initiative.h"
#include "core/rules/segments/events.h"

namespace lonestar::segments {
namespace {

constexpr int countersInSet = segmentsInMove + 1;
constexpr int menForASet = 5;

/// Takes one from the face-down counters, of which `pool` holds the count for each number.
int takeCounter(Table& table, FigureId figure, std::array<int, countersInSet>& pool, int left) {
    int index = table.draw({"counter", left}, figure) - 1;
    int number = 0;
    while (index >= pool[number]) index -= pool[number++];
    --pool[number];
    return number;
}

void dealToSide(Table& table, SideId side) {
    State& state = table.state;
    const auto onSide = [&](const FigureState& man) { return man.side == side && man.active(); };
    const int men = static_cast<int>(std::ranges::count_if(state.figures, onSide));
    if (men == 0) return;
    Dealt dealt{.side = side, .sets = counterSets(men)};
    std::array<int, countersInSet> pool{};
    pool.fill(dealt.sets);
    int left = dealt.sets * countersInSet;
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& man = state[id];
        if (!onSide(man) || !man.alert()) continue;
        const bool chosen = numberOf(man) != noCounter;
        if (!chosen) fields(man).number = takeCounter(table, id, pool, left--);
        if (!table.listening()) continue;
        dealt.figures.push_back(id);
        dealt.numbers.push_back(numberOf(man));
        if (chosen) dealt.chosen.push_back(id);
    }
    if (!dealt.figures.empty()) table.report(dealt);
}

}  // namespace

int counterSets(int men) { return men < menForASet ? 1 : std::max(2, (men + menForASet - 1) / menForASet); }

void dealCounters(Table& table) {
    State& state = table.state;
    table.report(BeatBegan{Beat::Deal});
    for (SideId side = 0; side < std::ssize(state.enemies); ++side) dealToSide(table, side);
    for (FigureId id = 0; id < state.count(); ++id) {
        FigureState& man = state[id];
        const Intention intention = intentionOf(man);
        const bool idle = !man.alert() || intention == Intention::Wait || intention == Intention::Recover;
        const bool fumbles = !idle && numberOf(man) == 0 && man.engaged == nobody;
        man.acted = idle || fumbles;
        if (fumbles && table.listening()) table.report(Fumbled{id, intention, table.draw({"mishap", mishapCount}, id)});
    }
    orderBy(state, [&](FigureId id) { return numberOf(state[id]) > 0 ? numberOf(state[id]) : countersInSet; });
}

}  // namespace lonestar::segments
