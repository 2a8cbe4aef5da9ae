#include "core/terrain/barriers.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/terrain/measures.h"

namespace lonestar {
namespace {

/// A path may run along a slab's side, so the tests use a slab that is thinner by a rounding error.
constexpr double slabSkin = 1e-7;
constexpr double slabHalfWidth = measures::clearance - slabSkin;

}  // namespace

/// The separating-axis test: the slab's two axes, then the line's normal.
inline bool Barriers::Slab::meets(Point from, Point to) const {
    const Point a = local(from);
    const Point b = local(to);
    const double reach = halfLength - slabSkin;
    const double apart = std::max(std::max(std::min(a.y, b.y), -std::max(a.y, b.y)) - slabHalfWidth,
                                  std::max(std::min(a.x, b.x), -std::max(a.x, b.x)) - reach);
    return apart < 0 && std::abs(cross(a, b)) <= reach * std::abs(b.y - a.y) + slabHalfWidth * std::abs(b.x - a.x);
}

Barriers::Barriers(Point tableSize, std::vector<Stretch> walls)
    : table_{{}, tableSize},
      walls_(std::move(walls)),
      grid_(CellGrid::ofSegments(tableSize, walls_, measures::clearance * std::numbers::sqrt2)) {
    slabs_.reserve(walls_.size());
    for (const Stretch& wall : walls_) {
        slabs_.push_back({(wall.from + wall.to) * 0.5, direction(wall.from, wall.to),
                          distance(wall.from, wall.to) / 2 + measures::clearance});
    }
}

bool Barriers::isFree(Point at) const {
    return std::ranges::none_of(grid_.at(at), [&](int item) {
        const Point inside = slabs_[item].local(at);
        return std::abs(inside.y) < slabHalfWidth && std::abs(inside.x) < slabs_[item].halfLength - slabSkin;
    });
}

bool Barriers::isClear(Point from, Point to) const {
    return !grid_.anyAlong(from, to, [&](int item) { return slabs_[item].meets(from, to); });
}

double Barriers::clearShare(Point from, Point to) const {
    const auto entry = [](double start, double end, double half) {
        return std::abs(start) <= half || start == end ? 0 : (std::abs(start) - half) / std::abs(end - start);
    };
    double share = 1;
    grid_.anyAlong(from, to, [&](int item) {
        const Slab& slab = slabs_[item];
        if (!slab.meets(from, to)) return false;
        const Point a = slab.local(from);
        const Point b = slab.local(to);
        share = std::min(share, std::max(entry(a.x, b.x, slab.halfLength), entry(a.y, b.y, measures::clearance)));
        return false;
    });
    return share;
}

std::optional<Point> Barriers::freed(Point at) const {
    if (isFree(at)) return at;
    constexpr double c = 0.9238795325112867;  // The cosine and sine of 22.5 degrees.
    constexpr double s = 0.3826834323650898;
    constexpr double d = std::numbers::sqrt2 / 2;
    constexpr std::array<Point, 8> headings{{{1, 0}, {0, 1}, {d, d}, {-d, d}, {c, s}, {s, c}, {-s, c}, {-c, s}}};
    for (const double radius : {0.07, 0.15, 0.26, 0.38, 0.55, 0.8, 1.2}) {
        for (const Point heading : headings) {
            for (const Point to : {at + heading * radius, at - heading * radius}) {
                const auto crossed = [&](int item) {
                    return segmentsCross(at, to, walls_[item].from, walls_[item].to);
                };
                if (table_.holds(to) && isFree(to) && !grid_.anyAlong(at, to, crossed)) return to;
            }
        }
    }
    return std::nullopt;
}

/// A slab's shadow is convex, so it is enough that the square's corners lie in it.
bool Barriers::hides(const Bounds& square, Point from) const {
    return grid_.anyAlong(from, square.low, [&](int item) {
        return std::ranges::all_of(square.corners(), [&](Point corner) { return slabs_[item].meets(from, corner); });
    });
}

/// A flight may end at one of these. They have no sides, since any line may reach them.
void Barriers::addEdgeCorners(const Slab& slab, std::vector<Corner>& corners) const {
    const Point length = slab.along * slab.halfLength;
    const Point width = Point{-slab.along.y, slab.along.x} * measures::clearance;
    const std::array<Point, 4> outline{slab.centre - length - width, slab.centre + length - width,
                                       slab.centre + length + width, slab.centre - length + width};
    for (int i = 0; i < 4; ++i) {
        const Point from = outline[i];
        const Point to = outline[(i + 1) % 4];
        for (double Point::*axis : {&Point::x, &Point::y}) {
            for (const double edge : {0.0, table_.high.*axis}) {
                if ((from.*axis < edge) == (to.*axis < edge)) continue;
                Point at = from + (to - from) * ((edge - from.*axis) / (to.*axis - from.*axis));
                at.*axis = edge;
                if (table_.holds(at) && isFree(at)) corners.push_back({at});
            }
        }
    }
}

std::vector<Corner> Barriers::corners() const {
    constexpr double probe = 1e-4;
    std::vector<Corner> found;
    for (const Slab& slab : slabs_) addEdgeCorners(slab, found);
    for (const Slab& slab : slabs_) {
        const Point across{-slab.along.y, slab.along.x};
        for (const Point side : {slab.along, slab.along * -1}) {
            for (const Point otherSide : {across, across * -1}) {
                const Point at = slab.centre - side * slab.halfLength - otherSide * measures::clearance;
                const Point beside = (side - otherSide) * probe;
                if (table_.holds(at) && isFree(at) && isFree(at + beside) && isFree(at - beside)) {
                    found.push_back({at, side, otherSide});
                }
            }
        }
    }
    // Two walls at a right angle share their outer corner.
    const auto place = [](const Corner& corner) {
        return std::pair(std::llround(corner.at.x / slabSkin), std::llround(corner.at.y / slabSkin));
    };
    std::ranges::stable_sort(found, {}, place);
    found.erase(std::ranges::unique(found, {}, place).begin(), found.end());
    return found;
}

}  // namespace lonestar
