#include "core/rules/lone_star/alarm.h"

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/lone_star/events.h"

namespace lonestar::lone_star {
namespace {

/// The nearest first.
FigureList shootersAround(const State& state, FigureId figure) {
    if (state.lastShooter == nobody) return {};
    FigureList shooters = state.where([&](FigureId other) {
        return (state[other].fired || state[other].loud) && other != figure && state[other].active();
    });
    std::ranges::sort(shooters, {}, [&](FigureId other) { return std::pair(state.range(figure, other), other); });
    return shooters;
}

bool alarms(const State& state, Referee& referee, FigureId figure, FigureId shooter) {
    return state[shooter].loud || state.range(figure, shooter) <= earshot || referee.sees(figure, shooter);
}

bool surelyAlarmed(Table& table, FigureId figure, const FigureList& shooters) {
    const bool allInView = table.state.visibility == 0 && table.setup.scenario->terrain.empty();
    return allInView || std::ranges::any_of(shooters, [&](FigureId shooter) {
               return table.state[shooter].loud || table.referee().mostRange(figure, shooter) <= earshot;
           });
}

}  // namespace

bool alarmInDoubt(Table& table, FigureId figure) {
    const FigureList shooters = shootersAround(table.state, figure);
    return !shooters.empty() && !surelyAlarmed(table, figure, shooters);
}

Enemy alarmingShooter(Table& table, FigureId figure, bool whoMatters) {
    const FigureList shooters = shootersAround(table.state, figure);
    if (shooters.empty()) return {};
    const bool settled = !whoMatters || shooters.size() == 1;
    const auto anyAlarms = [&](const State& state, Referee& referee) {
        return std::ranges::any_of(shooters, [&](FigureId shooter) { return alarms(state, referee, figure, shooter); });
    };
    if (settled && !surelyAlarmed(table, figure, shooters) &&
        !table.referee().whether({.kind = asks::alarm, .figure = figure}, anyAlarms))
        return {};
    const bool noise = std::ranges::any_of(shooters, [&](FigureId shooter) { return table.state[shooter].loud; });
    const FigureId nearest = table.referee().whichOne(
        {.kind = asks::shooter, .figure = figure, .subject = noise ? "noise" : "", .settled = settled}, shooters,
        [&](const State& state, Referee& referee, FigureId one) {
            const auto rank = [&](FigureId id) { return std::pair(state.range(figure, id), id); };
            return alarms(state, referee, figure, one) && std::ranges::none_of(shooters, [&](FigureId other) {
                       return rank(other) < rank(one) && alarms(state, referee, figure, other);
                   });
        });
    const FigureId shooter = nearest == nobody && settled ? shooters.front() : nearest;
    return shooter == nobody ? Enemy{} : Enemy{shooter, table.state.range(figure, shooter)};
}

}  // namespace lonestar::lone_star
