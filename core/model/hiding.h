#pragma once

#include <boost/describe/class.hpp>

#include "core/model/geometry.h"
#include "core/model/ids.h"

// Ours: numbered markers that stand for hidden enemies. See docs/markers.md.
namespace lonestar {

/// What the player has yet to learn of a figure.
struct Hiding {
    /// The number of the marker that stands for him, or 0. In a player's view it is `someMarker`.
    int marker = 0;

    bool operator==(const Hiding&) const = default;
};
BOOST_DESCRIBE_STRUCT(Hiding, (), (marker))

inline constexpr int someMarker = -1;
inline constexpr int maxMarkers = 12;

/// One that is on the table. The player may know all of this: what it hides is kept with the figures.
struct Marker {
    int number = 0;
    Point at;
    SideId side = 0;
    int plan = none;
    int waypoint = 0;
    double strayed = 0;  ///< The inches that it has moved beside the miniatures, where `at` is an estimate.
    bool seen = false;   ///< The player has just said so, and it is about to be turned over.

    bool operator==(const Marker&) const = default;
};
BOOST_DESCRIBE_STRUCT(Marker, (), (number, at, side, plan, waypoint, strayed, seen))

/// From resources/rules/markers.toml.
struct MarkerRules {
    int men = 0;
    int bystanders = 0;
    double decoys = 0;
    double spread = 0;
    double move = 0;
    double ride = 0;
    int movesOn = 0;
    int rounds = 0;
};

}  // namespace lonestar
