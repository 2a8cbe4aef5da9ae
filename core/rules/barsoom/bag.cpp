#include "core/rules/barsoom/bag.h"

#include <algorithm>
#include <utility>

#include "core/rules/barsoom/events.h"

namespace lonestar::barsoom {
namespace {

/// Bystanders with no quarrel have no part in these rules.
bool hasMarker(const State& state, FigureId id) {
    const FigureState& figure = state[id];
    const bool fights = figure.control != Control::Npc || state.enemies[figure.side].any() || figure.grudge != nobody;
    return fights && (figure.active() || figure.status == Status::Incapacitated);
}

bool markerCounts(const State& state, int marker) {
    return marker == endMarker || (hasMarker(state, marker) && !state[marker].asleep && !state[marker].held);
}

int markerAt(const State& state, int index) {
    return index < std::ssize(state.drawOrder) ? state.drawOrder[index] : endMarker;
}

int firstLiveMarker(const State& state, int from) {
    while (!markerCounts(state, markerAt(state, from))) ++from;
    return from;
}

void drawFrom(const Tables& tables, State& state, int from) {
    fields(state).cursor = firstLiveMarker(state, from);
    fields(state).undrawn = false;
    const FigureId id = markerAt(state, fields(state).cursor);
    if (id == endMarker) return;
    FigureFields& drawn = fields(state[id]);
    const int gift = std::min(std::exchange(drawn.gift, 0), drawn.points);
    drawn.points = std::min(fullPoints(tables, state, id) + gift, mostPoints);
    state[id].acted = false;
}

}  // namespace

int figuresWithMarkers(const State& state) {
    return static_cast<int>(std::ranges::count_if(state.ids(), [&](FigureId id) { return hasMarker(state, id); }));
}

BagSize bagFor(const Tables& tables, int figures) {
    const int copies = figures == 0 ? 0 : (tables.leastMarkers + figures - 1) / figures;
    return {copies, std::max(1, copies * figures / tables.markersPerEnd)};
}

int pointsLostToWounds(const Tables& tables, const State& state, FigureId figure) {
    return tables.woundsSlow ? state[figure].wounds[0] * tables[figure].actions / tables[figure].wounds : 0;
}

int fullPoints(const Tables& tables, const State& state, FigureId figure) {
    const FigureState& warrior = state[figure];
    if (!warrior.active() || warrior.asleep) return 0;
    const int leader = fields(warrior).bigMan ? tables.leaderPoints : 0;
    const int points = tables[figure].actions + leader + warrior.modifiers.action;
    return std::clamp(points - pointsLostToWounds(tables, state, figure), 0, mostPoints);
}

void reportPoints(Table& table, FigureId figure) {
    const Tables& tables = tablesOf(table.setup);
    const FigureFields& own = fields(table.state[figure]);
    table.report(Activated{figure, own.points, tables[figure].actions, own.bigMan ? tables.leaderPoints : 0,
                           pointsLostToWounds(tables, table.state, figure)});
}

void cleanUp(Table& table) {
    const Tables& tables = tablesOf(table.setup);
    State& state = table.state;
    std::vector<int>& bag = state.drawOrder;
    bag.clear();
    for (FigureId id = 0; id < state.count(); ++id) {
        fields(state[id]).points = fullPoints(tables, state, id);
        fields(state[id]).gift = 0;
        if (hasMarker(state, id)) bag.push_back(id);
    }
    const int figures = static_cast<int>(bag.size());
    const BagSize size = bagFor(tables, figures);
    for (int index = figures; index < size.copies * figures; ++index) bag.push_back(bag[index - figures]);
    bag.insert(bag.end(), size.ends, endMarker);
    table.report(BagFilled{figures, size.copies, size.ends});

    // Nothing beyond the first end marker is ever drawn.
    const int markers = static_cast<int>(bag.size());
    for (int index = 0; index < markers - 1; ++index) {
        const int chosen = index + table.draw({"marker", markers - index}, nobody) - 1;
        std::swap(bag[index], bag[chosen]);
        if (bag[index] == endMarker) break;
    }
    fields(state).cursor = 0;
    fields(state).undrawn = true;
}

void drawWaitingMarker(Table& table) {
    State& state = table.state;
    if (!fields(state).undrawn) return;
    const bool first = fields(state).cursor == 0;
    drawFrom(tablesOf(table.setup), state, fields(state).cursor);
    if (drawnFigure(state) == nobody) table.report(EndDrawn{first ? 0 : fields(state).cursor, state.round});
}

FigureId drawnFigure(const State& state) { return markerAt(state, firstLiveMarker(state, fields(state).cursor)); }

void skipIdleMarkers(const Tables& tables, State& state) {
    if (!markerCounts(state, markerAt(state, fields(state).cursor))) drawNextMarker(tables, state);
}

void drawNextMarker(const Tables& tables, State& state) { drawFrom(tables, state, fields(state).cursor + 1); }

void settleBag(const Tables& tables, const State& before, State& after) {
    const FigureId drawn = markerAt(after, fields(after).cursor);
    if (drawn == endMarker) return;
    for (FigureId id = 0; id < after.count(); ++id) {
        if (!hasMarker(after, id) || std::ranges::count(after.drawOrder, id) > 0) continue;
        after.drawOrder.insert(std::ranges::find(after.drawOrder, endMarker), id);
        fields(after[id]).points = fullPoints(tables, after, id);
    }
    if (!before[drawn].active() && after[drawn].active())
        fields(after[drawn]).points = fullPoints(tables, after, drawn);
    const bool struckDown = before[drawn].active() && !after[drawn].active();
    if (struckDown || (after[drawn].acted && !before[drawn].acted)) drawNextMarker(tables, after);
    skipIdleMarkers(tables, after);
}

}  // namespace lonestar::barsoom
