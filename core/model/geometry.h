#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <optional>

namespace lonestar {

/// Inches from the table's north-west corner: x east, y south.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr double squaredDistance(Point a, Point b) { return dot(a - b, a - b); }
inline double distance(Point a, Point b) { return std::sqrt(squaredDistance(a, b)); }

/// The unit vector from one point to another; east where they coincide.
inline Point direction(Point from, Point to) {
    const double length = distance(from, to);
    return length > 0 ? (to - from) * (1 / length) : Point{1, 0};
}

/// With y to the south, a positive angle turns right.
inline Point turnedBy(Point vector, double radians) {
    return vector * std::cos(radians) + Point{-vector.y, vector.x} * std::sin(radians);
}

constexpr bool isOnTable(Point point, Point size) {
    return point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y;
}

constexpr Point clampedToTable(Point point, Point size, double margin = 0) {
    const auto within = [margin](double value, double most) {
        return std::max(margin, std::min(value, most - margin));
    };
    return {within(point.x, size.x), within(point.y, size.y)};
}

using Path = std::vector<Point>;

inline Point middleOf(const Path& outline) {
    Point sum;
    for (const Point corner : outline) sum = sum + corner;
    return sum * (1.0 / static_cast<double>(outline.size()));
}

BOOST_DEFINE_ENUM_CLASS(Edge, North, East, South, West)

/// The nearest point on that edge of the table, or on any.
inline Point pointOnEdge(Point from, Point size, std::optional<Edge> edge = {}) {
    const std::array<Point, 4> points{{{from.x, 0}, {size.x, from.y}, {from.x, size.y}, {0, from.y}}};
    if (edge) return points.at(static_cast<std::size_t>(*edge));
    return std::ranges::min(points, {}, [&](Point point) { return squaredDistance(from, point); });
}

/// What stands between a figure and a shooter. A wall also hides the legs.
BOOST_DEFINE_ENUM_CLASS(Cover, Open, Cover, Wall)

}  // namespace lonestar
