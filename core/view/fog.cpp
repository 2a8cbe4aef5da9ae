#include "core/view/fog.h"

#include <algorithm>

#include "core/model/scenario.h"
#include "core/rules/common/placement.h"
#include "core/rules/special/compiled.h"
#include "core/rules/start_zones.h"
#include "core/table/players_sight.h"

namespace lonestar {
namespace {

/// The freshest that any of his sides has of each of those figures.
std::vector<Trace> playersTraces(const State& state, const FigureSet& of) {
    const SideSet his = playersSides(state);
    std::vector<Trace> kept;
    for (const Trace& trace : state.traces) {
        if (trace.how == Sensed::Cold || !his[trace.side] || !of[trace.figure]) continue;
        const auto other = std::ranges::find(kept, trace.figure, &Trace::figure);
        if (other == kept.end()) {
            kept.push_back(trace);
        } else if (trace.round > other->round) {
            *other = trace;
        }
    }
    return kept;
}

/// A horse would give away where its rider waits, unless the scenario tells of it or it stands by one of his own.
bool knowsOfHorse(const Setup& setup, const State& state, Point horse) {
    constexpr double beside = 1.5;
    const SideSet his = playersSides(state);
    const bool told = std::ranges::any_of(state.ids(), [&](FigureId id) {
        const std::optional<Point>& tied = entryOf(setup, id).horseAt;
        return (tied && distance(*tied, horse) <= beside) ||
               (his[state[id].side] && distance(state[id].at, horse) <= beside);
    });
    return told || (!state.settingOut && playerSees(setup, state, {horse}));
}

FigureState unseenFigure(const FigureState& now, FigureState known) {
    known.unseen = true;
    known.status = Status::Waiting;
    known.at = {};
    known.facing = {1, 0};
    known.plan = none;
    known.side = now.side;
    known.control = now.control;
    known.card = now.card;
    known.acted = now.acted;
    known.wounds = now.wounds;
    known.concealed = now.concealed;
    known.hiding = now.hiding;
    return known;
}

}  // namespace

bool cameAndWentUnnoticed(const Setup& setup, const State& state, FigureId figure) {
    if (state[figure].status != Status::Fled || !setup.script || !setup.script->secretFigures[figure]) return false;
    const SideSet his = playersSides(state);
    return !his[state[figure].side] && std::ranges::none_of(state.traces, [&](const Trace& trace) {
        return his[trace.side] && trace.figure == figure;
    });
}

State veiled(const Setup& setup, State state) {
    if (state.outcome || (!state.settingOut && !setup.scenario->surprises.fog)) return state;
    if (state.settingOut) state = handedOver(setup, std::move(state));
    const SideSet his = playersSides(state);
    if (his.none()) return state;
    for (FigureState& figure : state.figures) {
        if (!his[figure.side]) figure.plan = none;
    }
    if (state.settingOut) state.markers.clear();
    if (!state.settingOut && !isFogged(setup, state)) return state;

    for (Marker& marker : state.markers) {
        marker.plan = none;
        marker.waypoint = 0;
    }
    std::erase_if(state.horses, [&](Point horse) { return !knowsOfHorse(setup, state, horse); });
    FigureSet unseen = outOfSight(setup, state);
    // Who is out of the fight is no secret, since the victory hangs on it. A secret rule's men are not even listed.
    for (const FigureId id : state.ids())
        unseen[id] = unseen[id] && state[id].inGame() && !(setup.script && setup.script->keepsBack(state, id));
    for (const FigureId id : state.ids()) {
        if (cameAndWentUnnoticed(setup, state, id)) state[id].status = Status::Removed;
    }
    state.traces = playersTraces(state, unseen);
    for (const FigureId id : state.ids()) {
        if (!unseen[id]) continue;
        state[id] = unseenFigure(state[id], setup.start[id]);
        // One whom a secret rule has brought on is kept back until he has been seen or heard.
        if (setup.script && setup.script->secretFigures[id] &&
            std::ranges::count(state.traces, id, &Trace::figure) == 0)
            state[id].unseen = false;
    }
    // So that a shot out of the fog is drawn from where it was heard.
    for (const Trace& trace : state.traces) state[trace.figure].at = trace.at;
    return state;
}

std::vector<Ghost> ghostsIn(const State& state) {
    std::vector<Ghost> ghosts;
    for (const FigureId id : state.where([&](FigureId each) { return state[each].unseen; })) {
        const auto trace = std::ranges::find(state.traces, id, &Trace::figure);
        if (trace == state.traces.end()) continue;
        ghosts.push_back({trace->how == Sensed::Seen ? id : nobody, trace->at, trace->round});
    }
    return ghosts;
}

}  // namespace lonestar
