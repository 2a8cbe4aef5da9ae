#pragma once

#include <span>

#include "app/drawing/map/map_pen.h"
#include "core/model/scenario.h"

// What is drawn between the terrain and the tokens, and the lettering round them.
namespace lonestar {

/// The frame round the table, with distances along two edges.
void paintTableEdge(MapPen& pen, Point tableSize);
/// The room that those distances need, in the pen's units.
inline constexpr double scaleMargin = 18;

void paintNight(MapPen& pen, Point tableSize);

Point spotOf(const PlaceEntry& place, Point tableSize);
/// The index of the place that a route calls by this name, or `none`.
int placeCalled(const Scenario& scenario, const std::string& name);
Path wayOf(const PlanEntry& plan, const Scenario& scenario);

/// Without `all`, spots that have no radius are left out.
void paintPlaces(MapPen& pen, const Scenario& scenario, bool all = false);
void paintRoute(MapPen& pen, const Path& way);
/// Call it after the tokens, whose names have the first claim on the room. Without `all`, small things go
/// unnamed on a small map.
void paintGroundNames(MapPen& pen, const Scenario& scenario, bool all = false);

/// In place of those names: each piece with its size, and the table's own along its south and east edges.
void paintSizes(MapPen& pen, const Scenario& scenario);
/// The room that the table's sizes need, in the pen's units.
inline constexpr double dimensionMargin = 22;

/// A line between each two figures in melee, and the horses without riders.
void paintMeleesAndHorses(MapPen& pen, const State& state);
/// The moves and shots among events that led up to the state.
void paintTrails(MapPen& pen, const Setup& setup, const State& state, std::span<const Event> events);

}  // namespace lonestar
