#pragma once

#include <boost/container/small_vector.hpp>

#include "core/model/geometry.h"

namespace lonestar {

/// Riders keep out of most buildings and of zones closed to horses. A dog also jumps windows and fences.
enum class Gait { Foot, Mounted, Dog };

/// Where a figure stands. `aloft` counts only inside the outline of a building.
struct Viewpoint {
    Point at;
    bool aloft = false;
};

/// Straight legs from the first point to the last. Ordinary routes allocate nothing.
struct Route {
    boost::container::small_vector<Point, 10> points;
    double length = 0;

    Route() = default;
    explicit Route(Point start) { points.push_back(start); }
    explicit Route(Point start, Point next) : Route(start) { add(next); }

    Point end() const { return points.back(); }
    Path path() const { return {points.begin(), points.end()}; }

    void add(Point next) {
        if (next == end()) return;
        length += distance(end(), next);
        points.push_back(next);
    }
};

/// The part of a route that an allowance pays for.
struct Progress {
    Route walked;
    double cost = 0;  ///< Inches of movement spent, slow ground included.
    bool arrived = false;
};

}  // namespace lonestar
