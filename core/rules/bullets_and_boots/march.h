#pragma once

#include "core/rules/bullets_and_boots/turn.h"

namespace lonestar::bullets_and_boots {

/// The points that a move may take, and the inches that each buys.
struct Stride {
    int points = 0;
    double pace = 0;

    double inches() const { return points * pace; }
};

/// Makes and pays for an automatic figure's move, under any opportunity fire along the way.
Travel march(Turn& turn, const lone_star::Intent& intent, Stride stride);

}  // namespace lonestar::bullets_and_boots
