#include "core/rules/bullets_and_boots/wounds.h"

#include <algorithm>

#include "core/rules/common/kit.h"

namespace lonestar::bullets_and_boots {
namespace {

/// The boxes that one figure has given another in this round, with these.
int addBlow(State& state, FigureId from, FigureId to, int boxes) {
    for (Blow& blow : state.blows) {
        if (blow.from == from && blow.to == to) return blow.boxes += boxes;
    }
    state.blows.push_back({from, to, boxes});
    return boxes;
}

}  // namespace

Death deathFrom(const Boxes& wounds, const Profile& profile) {
    int twos = 0;
    int threes = 0;
    bool full = false;
    for (int area = 0; area < maxAreas; ++area) {
        full |= wounds[area] >= profile.boxes[area];
        twos += static_cast<int>(wounds[area] >= 2);
        threes += static_cast<int>(wounds[area] >= 3);
    }
    if (full) return Death::AreaFull;
    if (threes >= 2) return Death::TwoAreas;
    return twos >= 3 ? Death::ThreeAreas : Death::No;
}

void applyHit(Table& table, const HarmTables& tables, HitRolled& rolled, const Hit& hit) {
    rolled.boxes = hit.boxes;
    rolled.result = hit.result;
    table.report(rolled);
    if (hit.boxes == 0) return;

    const FigureId figure = rolled.target;
    FigureState& target = table.state[figure];
    const int before = target.wounds[hit.area];
    markBoxes(target.wounds, table.setup[figure], hit);
    target.asleep = false;
    noteHarm(table,
             {figure, rolled.figure, hit.result == HitResult::Horse ? HarmSource::Fall : rolled.source, hit.boxes});
    if (hit.result == HitResult::Horse) {
        target.mounted = false;
        target.down = true;
    }
    if (const Death death = deathFrom(target.wounds, table.setup[figure]); death != Death::No) {
        table.report(Killed{figure, death, hit.area});
        return table.putOut(figure, Status::Dead, rolled.figure);
    }
    if (before < tables.hampered && target.wounds[hit.area] >= tables.hampered)
        table.report(Hampered{figure, hit.area});
    if (rolled.figure == nobody || rolled.figure == figure) return;
    if (addBlow(table.state, rolled.figure, figure, hit.boxes) >= tables.knockDown && !target.down) {
        table.report(KnockedDown{figure, rolled.figure, target.mounted});
        goDown(table.state, figure);
    }
}

void woundAnywhere(Table& table, const HarmTables& tables, FigureId figure, FigureId by, HarmSource source, int boxes,
                   int area, int heavier) {
    HitRolled rolled{.figure = by, .target = figure, .source = source, .area = area, .heavier = heavier};
    if (area == none) {
        rolled.die = table.roll(woundDie, by == nobody ? figure : by);
        rolled.area = tables.hits[rolled.die - 1].area;
    }
    const FigureState& target = table.state[figure];
    if (target.active())
        applyHit(table, tables, rolled,
                 hitOn(table.setup[figure], target.mounted, false, rolled.area, boxes + heavier));
}

void settleWounds(const Setup& setup, const State& before, State& after) {
    for (FigureId id = 0; id < after.count(); ++id) {
        FigureState& figure = after[id];
        const auto lethal = [&](const Boxes& wounds) { return deathFrom(wounds, setup[id]) != Death::No; };
        if (figure.status != before[id].status) {
            // Revived: as few boxes are given back as will let him live.
            while (figure.status != Status::Dead && figure.status != Status::Removed && lethal(figure.wounds)) {
                auto worst = std::ranges::max_element(figure.wounds);
                for (int area = 0; area < maxAreas; ++area) {
                    if (figure.wounds[area] >= setup[id].boxes[area]) worst = &figure.wounds[area];
                }
                --*worst;
            }
        } else if (figure.status != Status::Removed && lethal(figure.wounds)) {
            figure.status = Status::Dead;
        } else if (figure.status == Status::Dead && lethal(before[id].wounds)) {
            figure.status = Status::Active;
        }
        if (figure.boxes() > before[id].boxes()) after.lastWoundRound = after.round;
    }
}

}  // namespace lonestar::bullets_and_boots
