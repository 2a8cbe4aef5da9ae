#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/model/terrain_piece.h"

namespace lonestar {

/// One straight run of wall, fence, door or window. The solid parts of a building are of kind HighWall.
struct Stretch {
    Point from;
    Point to;
    TerrainKind kind = TerrainKind::HighWall;
    int piece = 0;  ///< The index of the piece that it belongs to.
};

/// The sides of a piece's outline, with no openings cut and none of zero length.
std::vector<Stretch> sidesOf(const TerrainPiece& piece, int index);

/// Every line and building as stretches. A door or window opens each wall that it lies along.
std::vector<Stretch> stretchesOf(Point tableSize, std::span<const TerrainPiece> pieces);

/// Longer by `extra` at each end, so that walls which touch leave no crack.
Stretch lengthened(Stretch stretch, double extra);

inline Point nearestOnSegment(Point from, Point to, Point at) {
    const double squared = squaredDistance(from, to);
    return squared > 0 ? from + (to - from) * std::clamp(dot(at - from, to - from) / squared, 0.0, 1.0) : from;
}

/// Whether two segments cross. A point exactly on a line counts as being on one fixed side of it.
inline bool segmentsCross(Point a, Point b, Point from, Point to) {
    const Point along = to - from;
    const Point ray = b - a;
    return (cross(along, a - from) > 0) != (cross(along, b - from) > 0) &&
           (cross(ray, from - a) > 0) != (cross(ray, to - a) > 0);
}

/// How far along a to b, from 0 to 1, it meets a segment that it crosses.
inline double crossingShare(Point a, Point b, Point from, Point to) {
    const double before = cross(to - from, a - from);
    return before / (before - cross(to - from, b - from));
}

}  // namespace lonestar
