#include "core/table/players_sight.h"

#include <algorithm>

#include "core/model/scenario.h"

namespace lonestar {
namespace {

bool anyEyeSees(const Setup& setup, const State& state, const std::vector<Viewpoint>& eyes, Viewpoint place) {
    return std::ranges::any_of(eyes, [&](Viewpoint eye) {
        const double range = State::rounded(distance(eye.at, place.at));
        return state.withinSight(range) == range && setup.terrain->sees(eye, place);
    });
}

}  // namespace

SideSet playersSides(const State& state) {
    SideSet sides;
    for (const FigureState& figure : state.figures) {
        if (figure.control == Control::Human && figure.status != Status::Removed) sides.set(figure.side);
    }
    return sides;
}

bool isFogged(const Setup& setup, const State& state) {
    const auto isHis = [](const FigureState& figure) { return figure.control == Control::Human && figure.inGame(); };
    return setup.scenario->surprises.fog && state.onMap && !state.outcome && std::ranges::any_of(state.figures, isHis);
}

std::vector<Viewpoint> playersEyes(const State& state) {
    const SideSet his = playersSides(state);
    std::vector<Viewpoint> eyes;
    for (const FigureState& figure : state.figures) {
        if (his[figure.side] && figure.active() && !figure.asleep) eyes.push_back({figure.at, figure.aloft});
    }
    return eyes;
}

bool playerSees(const Setup& setup, const State& state, Viewpoint place) {
    return anyEyeSees(setup, state, playersEyes(state), place);
}

FigureSet outOfSight(const Setup& setup, const State& state) {
    FigureSet hidden;
    if (state.outcome || (!state.settingOut && !isFogged(setup, state))) return hidden;
    const SideSet his = playersSides(state);
    if (his.none()) return hidden;
    const std::vector<Viewpoint> eyes = state.settingOut ? std::vector<Viewpoint>() : playersEyes(state);
    for (const FigureId id : state.ids()) {
        const FigureState& figure = state[id];
        hidden[id] = !his[figure.side] &&
                     (figure.status == Status::Waiting || !anyEyeSees(setup, state, eyes, {figure.at, figure.aloft}));
    }
    // Of two who grapple, he sees both or neither.
    const FigureSet alone = hidden;
    for (const FigureId id : state.ids()) {
        const FigureId opponent = state[id].engaged;
        if (opponent != nobody && alone[id] != alone[opponent]) hidden.reset(id).reset(opponent);
    }
    return hidden;
}

}  // namespace lonestar
