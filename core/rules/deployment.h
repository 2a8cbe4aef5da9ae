#pragma once

#include "core/model/setup.h"

namespace lonestar {

struct FigureEntry;

/// The state before the first step: positions, hostility, cards, full weapons. Throws an InputError.
State deploy(const Setup& setup);

/// The `index`th of `count` spots spread along an edge, a little way in from it.
Point spotOnEdge(Point tableSize, Edge edge, int index, int count);

/// Where a figure without `at` stands: fighting sides take the edges in turn, and bystanders the middle.
Point usualSpot(const Scenario& scenario, SideId sideId, int entry);

const FigureEntry& entryOf(const Setup& setup, FigureId id);

/// Where a figure is in its scenario file: `side[1].figure[0]`.
std::string scenarioKey(const Profile& profile);

/// Throws an InputError with the key unless the point is on the table.
void requireOnTable(Point point, Point tableSize, const std::string& key);

}  // namespace lonestar
