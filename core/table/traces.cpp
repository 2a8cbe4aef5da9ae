#include "core/table/traces.h"

#include <algorithm>

#include "core/table/table.h"
#include "core/terrain/terrain.h"

namespace lonestar {
namespace {

auto traceKey(const Trace& trace) { return std::pair(trace.side, trace.figure); }

bool keepsTraces(const Table& table, FigureId figure) { return table.setup.sides[table.state[figure].side].traces; }

void noteSeenBy(Table& table, FigureId watcher, FigureId figure, Point at) {
    if (keepsTraces(table, watcher) && !table.state[watcher].asleep)
        noteTrace(table.state, {table.state[watcher].side, figure, at, table.state.round});
}

bool seesPlace(const Table& table, FigureId watcher, Viewpoint place) {
    const FigureState& eye = table.state[watcher];
    const double range = distance(eye.at, place.at);
    return table.state.withinSight(range) == range && table.setup.terrain->sees({eye.at, eye.aloft}, place);
}

/// The last point of the way at which the watcher still saw the mover.
Point vanishingPoint(const Table& table, FigureId watcher, const Path& way, bool aloft) {
    constexpr int halvings = 5;
    std::size_t leg = 1;
    while (leg + 1 < way.size() && seesPlace(table, watcher, {way[leg], aloft})) ++leg;
    Point seen = way[leg - 1];
    Point hidden = way[leg];
    for (int step = 0; step < halvings; ++step) {
        const Point middle = (seen + hidden) * 0.5;
        (seesPlace(table, watcher, {middle, aloft}) ? seen : hidden) = middle;
    }
    return seen;
}

bool watchEachOther(const Table& table, FigureId one, FigureId other) {
    const State& state = table.state;
    return state[one].active() && state[other].active() && state.hostile(one, other) &&
           (keepsTraces(table, one) || keepsTraces(table, other));
}

}  // namespace

std::span<const Trace> tracesOf(const State& state, SideId side) {
    const auto found = std::ranges::equal_range(state.traces, side, {}, &Trace::side);
    return {found.begin(), found.end()};
}

const Trace* traceOf(const State& state, SideId side, FigureId figure) {
    const auto found = std::ranges::lower_bound(state.traces, std::pair(side, figure), {}, traceKey);
    return found != state.traces.end() && found->side == side && found->figure == figure ? &*found : nullptr;
}

void noteTrace(State& state, const Trace& trace) {
    const auto found = std::ranges::lower_bound(state.traces, traceKey(trace), {}, traceKey);
    if (found != state.traces.end() && traceKey(*found) == traceKey(trace)) {
        *found = trace;
    } else {
        state.traces.insert(found, trace);
    }
}

void noteSighting(Table& table, FigureId one, FigureId other) {
    noteSeenBy(table, one, other, table.state[other].at);
    noteSeenBy(table, other, one, table.state[one].at);
}

void noteNoise(Table& table, FigureId figure) {
    if (!table.setup.traces) return;
    State& state = table.state;
    for (SideId side = 0; side < std::ssize(table.setup.sides); ++side) {
        if (!table.setup.sides[side].traces || side == state[figure].side) continue;
        const Trace* known = traceOf(state, side, figure);
        if (known == nullptr || known->at != state[figure].at || known->round != state.round ||
            known->how != Sensed::Seen)
            noteTrace(state, {side, figure, state[figure].at, state.round, Sensed::Heard});
    }
}

void noteFiredOn(Table& table, FigureId attacker, FigureId target) {
    if (table.setup.sides[table.state[target].side].wits == Wits::Book) return;
    table.state[target].wariness.firedOnBy = attacker;
    table.state[target].wariness.firedOnIn = table.state.round;
}

void noteMove(Table& table, FigureId figure, Point from, bool wasAloft) {
    FigureList lostHim;
    FigureList seeHim;
    for (const FigureId other : table.state.ids()) {
        if (!watchEachOther(table, figure, other)) continue;
        if (table.referee().sees(figure, other)) {
            seeHim.push_back(other);
        } else if (seesPlace(table, other, {from, wasAloft})) {
            lostHim.push_back(other);
        }
    }
    const Path way = lostHim.empty() ? Path() : table.referee().lastPath();
    std::vector<std::pair<FigureId, Point>> lastSeen;
    for (const FigureId watcher : lostHim) {
        noteSeenBy(table, figure, watcher, table.state[watcher].at);
        lastSeen.emplace_back(watcher, way.size() < 2 ? from : vanishingPoint(table, watcher, way, wasAloft));
    }
    // The word of whoever kept him in view longest is noted last, and stands.
    std::ranges::stable_sort(lastSeen, std::greater(),
                             [&](const auto& seen) { return squaredDistance(seen.second, table.state[figure].at); });
    for (const auto& [watcher, at] : lastSeen) noteSeenBy(table, watcher, figure, at);
    for (const FigureId watcher : seeHim) noteSighting(table, figure, watcher);
}

void noteAllSightings(Table& table) {
    for (FigureId one = 0; one < table.state.count(); ++one) {
        for (FigureId other = 0; other < one; ++other) {
            if (watchEachOther(table, one, other) && table.referee().sees(one, other)) noteSighting(table, one, other);
        }
    }
}

}  // namespace lonestar
