#include "core/storage/vtt_walls.h"

#include <algorithm>
#include <map>
#include <utility>

#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/algorithms/simplify.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/linestring.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/strategies/strategies.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(lonestar::Point, double, boost::geometry::cs::cartesian, x, y)

namespace lonestar {

std::vector<Path> clippedToTable(const Path& line, Point tableSize, double tolerance) {
    namespace geometry = boost::geometry;
    using Line = geometry::model::linestring<Point>;
    // Simplifying can take time in the square of a line's length, so a long line is done in runs.
    constexpr std::ptrdiff_t longestRun = 500;

    std::vector<Line> parts;
    geometry::intersection(Line(line.begin(), line.end()), geometry::model::box<Point>({}, tableSize), parts);
    const auto tidied = [](double inches, double most) {
        return std::clamp(std::round(inches * 1000) / 1000, 0.0, most);
    };
    std::vector<Path> clipped;
    for (const Line& part : parts) {
        Path path;
        for (std::ptrdiff_t first = 0; first + 1 < std::ssize(part); first += longestRun) {
            const Line run(part.begin() + first, part.begin() + std::min(first + longestRun + 1, std::ssize(part)));
            Line simple;
            geometry::simplify(run, simple, tolerance);
            for (const Point point : simple)
                path.push_back({tidied(point.x, tableSize.x), tidied(point.y, tableSize.y)});
        }
        path.erase(std::unique(path.begin(), path.end()), path.end());
        if (path.size() > 1) clipped.push_back(std::move(path));
    }
    return clipped;
}

std::vector<Path> joinedEndToEnd(std::vector<Path> lines) {
    const auto key = [](Point point) { return std::pair(point.x, point.y); };
    std::multimap<std::pair<double, double>, std::size_t> ends;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        ends.emplace(key(lines[index].front()), index);
        ends.emplace(key(lines[index].back()), index);
    }
    const auto extend = [&](Path& line) {
        for (auto end = ends.find(key(line.back())); end != ends.end(); end = ends.find(key(line.back()))) {
            Path next = std::exchange(lines[end->second], {});
            ends.erase(end);
            if (next.empty()) continue;
            if (next.front() != line.back()) std::ranges::reverse(next);
            line.insert(line.end(), next.begin() + 1, next.end());
        }
    };
    std::vector<Path> joined;
    for (Path& each : lines) {
        if (each.empty()) continue;
        Path line = std::exchange(each, {});
        for (int side = 0; side < 2; ++side) {
            extend(line);
            std::ranges::reverse(line);
        }
        joined.push_back(std::move(line));
    }
    return joined;
}

}  // namespace lonestar
