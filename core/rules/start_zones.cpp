#include "core/rules/start_zones.h"

#include <algorithm>

#include "core/model/keyword.h"
#include "core/model/scenario.h"
#include "core/rules/common/placement.h"
#include "core/rules/deployment.h"
#include "core/rules/special/compiled.h"

namespace lonestar {
namespace {

constexpr double edgeZoneDepth = 6;

template <class Visit>
void forEachSetUpEffect(const Setup& setup, const Visit& visit) {
    if (!setup.script) return;
    for (const int rule : setup.script->atStart) {
        for (const special::Effect& effect : setup.script->rules[rule].effects) visit(effect);
    }
}

bool isPlacedByRule(const Setup& setup, const State& start, FigureId figure) {
    bool placed = false;
    forEachSetUpEffect(setup, [&](const special::Effect& effect) {
        const bool places = effect.kind == EffectKind::Place || effect.kind == EffectKind::Remove;
        placed = placed || (places && effect.who.names(start, figure));
    });
    return placed;
}

StartZone zoneOfSide(const Setup& setup, SideId side) {
    const int place = findKeyword(setup.scenario->sides[side].zone, namesOf(setup.places));
    if (place != none && !setup.places[place].edge) return {.place = place, .reach = setup.places[place].radius};
    const std::optional<Edge> edge = place != none ? setup.places[place].edge : edgeOfSide(*setup.scenario, side);
    const double depth = edge == Edge::North || edge == Edge::South ? setup.tableSize.y : setup.tableSize.x;
    return {.edge = edge, .reach = edge ? std::min(edgeZoneDepth, depth / 4) : 0};
}

}  // namespace

State handedOver(const Setup& setup, State state) {
    forEachSetUpEffect(setup, [&](const special::Effect& effect) {
        if (effect.kind != EffectKind::Control) return;
        for (const FigureId id : state.where([&](FigureId each) { return effect.who.names(state, each); }))
            state[id].control = effect.entry->control.value_or(state[id].control);
    });
    return state;
}

std::vector<StartZone> startZones(const Setup& setup) {
    std::vector<StartZone> zones;
    if (!setup.scenario->surprises.deployment) return zones;
    const State start = handedOver(setup, setup.start);
    for (SideId side = 0; side < std::ssize(setup.sides); ++side) {
        StartZone zone = zoneOfSide(setup, side);
        zone.figures = start.where([&](FigureId id) {
            const FigureState& figure = start[id];
            if (figure.side != side || figure.control != Control::Human || !figure.active()) return false;
            // A prisoner or a sleeper is where the story wants him.
            const bool loose = !entryOf(setup, id).at || (figure.alert() && !setup.scenario->sides[side].zone.empty());
            return loose && !isPlacedByRule(setup, start, id);
        });
        if (zone.reach > 0 && !zone.figures.empty()) zones.push_back(std::move(zone));
    }
    return zones;
}

std::optional<StartZone> startZoneOf(const Setup& setup, FigureId figure) {
    for (const StartZone& zone : startZones(setup)) {
        if (std::ranges::count(zone.figures, figure) > 0) return zone;
    }
    return std::nullopt;
}

Point nearestInZone(const Setup& setup, const StartZone& zone, Point wanted) {
    wanted = clampedToTable(wanted, setup.tableSize);
    const Point from = zone.edge ? pointOnEdge(wanted, setup.tableSize, zone.edge) : setup.places[zone.place].at;
    return distance(from, wanted) <= zone.reach ? wanted : from + direction(from, wanted) * zone.reach;
}

}  // namespace lonestar
