#pragma once

#include "core/rules/common/placement.h"

namespace lonestar {

/// The state before the first step: positions, hostility, cards, full weapons. Throws an InputError.
/// A Setup without its terrain spares the placing.
State deploy(const Setup& setup);

struct SetOutFigure {
    SideId side = 0;
    int entry = 0;
    Point at;
    bool sealedIn = false;
};

/// Where deploy() puts each figure, for a scenario that may be unfinished. `placing` overrides each figure's own.
std::vector<SetOutFigure> setOut(const Scenario& scenario, std::optional<Placing> placing = {});

/// Where its figures without `at` start. Bystanders who name no edge have none.
std::optional<Edge> edgeOfSide(const Scenario& scenario, SideId side);

/// The `index`th of `count` spots spread along an edge, a little way in from it.
Point spotOnEdge(Point tableSize, Edge edge, int index, int count);

/// Where a figure is in its scenario file: `side[1].figure[0]`.
KeyPath scenarioKey(const Profile& profile);

}  // namespace lonestar
