#pragma once

// Ours: where the player may set out his figures, in a game with the deployment step.

#include <optional>
#include <vector>

#include "core/model/setup.h"

namespace lonestar {

/// The ground within `reach` inches of an edge, or else of a place.
struct StartZone {
    std::optional<Edge> edge;
    int place = none;
    double reach = 0;
    FigureList figures;
};

/// One for each side with figures that he may set out. None without the switch.
std::vector<StartZone> startZones(const Setup& setup);
/// Nothing for a figure that the scenario pins down.
std::optional<StartZone> startZoneOf(const Setup& setup, FigureId figure);

Point nearestInZone(const Setup& setup, const StartZone& zone, Point wanted);

/// The state with each figure played by whom the set-up rules will give it to.
State handedOver(const Setup& setup, State state);

}  // namespace lonestar
