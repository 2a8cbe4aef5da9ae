#include "core/terrain/navigator.h"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>

#include <boost/container/static_vector.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace lonestar {

struct Navigator::Graph {
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Link, boost::no_property, int, int> links;
};

Navigator::Navigator(const Barriers& barriers)
    : barriers_(barriers),
      regions_(barriers.table().high, barriers.walls()),
      corners_(barriers.corners()),
      links_(corners_.size()),
      ways_(corners_.size() <= mostTabledCorners ? corners_.size() : 0),
      squaresAcross_(static_cast<int>(barriers.table().high.x) + 1),
      cornersBySquare_(ways_.empty() ? 0 : squaresAcross_ * (static_cast<int>(barriers.table().high.y) + 1)),
      graph_(std::make_unique<Lazy<Graph>>()) {}

Navigator::Navigator(Navigator&&) noexcept = default;
Navigator::~Navigator() = default;

const std::vector<Navigator::Link>& Navigator::linksOf(int corner) const {
    return links_[corner].get([&] {
        const Corner& from = corners_[corner];
        std::vector<Link> links;
        for (int other = 0; other < std::ssize(corners_); ++other) {
            if (other != corner && from.grazedFrom(corners_[other].at) && reaches(corners_[other], from.at)) {
                links.push_back({other, distance(from.at, corners_[other].at)});
            }
        }
        return links;
    });
}

const Navigator::Ways& Navigator::waysTo(int corner) const {
    return ways_[corner].get([&] {
        const int count = static_cast<int>(corners_.size());
        const Graph& graph = graph_->get([&] {
            std::vector<std::pair<int, int>> ends;
            std::vector<Link> links;
            for (int from = 0; from < count; ++from) {
                for (const Link& link : linksOf(from)) ends.emplace_back(from, link.corner), links.push_back(link);
            }
            return Graph{{boost::edges_are_sorted, ends.begin(), ends.end(), links.begin(), count}};
        });
        Ways ways{std::vector<double>(count), std::vector<int>(count)};
        boost::dijkstra_shortest_paths_no_color_map(graph.links, corner,
                                                    boost::weight_map(boost::get(&Link::length, graph.links))
                                                        .distance_map(ways.length.data())
                                                        .distance_inf(std::numeric_limits<double>::infinity())
                                                        .predecessor_map(ways.next.data()));
        return ways;
    });
}

const std::vector<int>& Navigator::cornersAround(Point point) const {
    const auto column = static_cast<int>(point.x);
    const auto row = static_cast<int>(point.y);
    return cornersBySquare_[row * squaresAcross_ + column].get([&] {
        const Bounds square{{1.0 * column, 1.0 * row}, {column + 1.0, row + 1.0}};
        std::vector<int> around;
        for (int i = 0; i < std::ssize(corners_); ++i) {
            const Corner& corner = corners_[i];
            // The points that do not graze a corner make two opposite quadrants.
            const bool ahead = dot(square.low - corner.at, corner.side) > 0;
            const bool inOneQuadrant = std::ranges::all_of(square.corners(), [&](Point each) {
                return !corner.grazedFrom(each) && (dot(each - corner.at, corner.side) > 0) == ahead;
            });
            if (!inOneQuadrant && !barriers_.hides(square, corner.at)) around.push_back(i);
        }
        return around;
    });
}

/// Tries each likely first corner with each likely last one, and tests only the best pair's two outer legs.
std::optional<Route> Navigator::lookUp(Point from, Point to, double limit) const {
    struct Ending {
        int last;
        double leg;
        int first;      ///< In `firsts`, for the shortest whole path with this ending.
        double length;  ///< Until a first is chosen, a lower bound.
    };
    constexpr int unchosen = -1;
    std::array<Link, mostTabledCorners> firsts;
    int firstCount = 0;
    for (const int i : cornersAround(from)) {
        firsts[firstCount] = {i, distance(from, corners_[i].at)};
        firstCount += static_cast<int>(corners_[i].grazedFrom(from));
    }
    const auto chooseFirst = [&](Ending& ending) {
        const double* lengths = waysTo(ending.last).length.data();
        double least = limit;
        int best = 0;
        for (int i = 0; i < firstCount; ++i) {
            const double length = firsts[i].length + lengths[firsts[i].corner] + ending.leg;
            best = length < least ? i : best;
            least = std::min(length, least);
        }
        ending.first = best;
        ending.length = least;
    };
    boost::container::static_vector<Ending, mostTabledCorners> endings;
    for (const int i : cornersAround(to)) {
        const double leg = distance(to, corners_[i].at);
        const double atLeast = leg + distance(from, corners_[i].at);
        if (corners_[i].grazedFrom(to) && atLeast < limit) endings.push_back({i, leg, unchosen, atLeast});
    }

    while (!endings.empty()) {
        Ending& best = *std::ranges::min_element(endings, {}, &Ending::length);
        if (best.length >= limit) break;
        const int first = best.first;
        if (first == unchosen) {
            chooseFirst(best);
        } else if (!barriers_.isClear(from, corners_[firsts[first].corner].at)) {
            firsts[first].length = std::numeric_limits<double>::infinity();
            for (Ending& ending : endings) {
                if (ending.first == first) ending.first = unchosen;
            }
        } else if (!barriers_.isClear(to, corners_[best.last].at)) {
            best = endings.back();
            endings.pop_back();
        } else {
            std::optional<Route> route(std::in_place, from);
            const std::vector<int>& next = waysTo(best.last).next;
            for (int i = firsts[first].corner; i != best.last; i = next[i]) route->add(corners_[i].at);
            route->add(corners_[best.last].at);
            route->add(to);
            return route;
        }
    }
    return std::nullopt;
}

/// A* over links that are found as it goes, since a large table has too many to list beforehand.
template <class NearestGoal>
std::optional<Route> Navigator::search(Point from, NearestGoal nearestGoal, double limit) const {
    const auto toGo = [&](int corner) { return distance(corners_[corner].at, nearestGoal(corners_[corner].at)); };
    constexpr int start = -1;
    constexpr int unreached = -2;
    struct Offer {
        double atLeast;
        double walked;
        int corner;
        int previous;

        bool operator<(const Offer& other) const { return atLeast > other.atLeast; }
    };
    std::vector<Offer> opening;
    const auto open = [&](int i) {
        if (!corners_[i].grazedFrom(from)) return;
        const double walked = distance(from, corners_[i].at);
        const double atLeast = walked + toGo(i);
        if (atLeast < limit) opening.push_back({atLeast, walked, i, start});
    };
    if (tabled(from)) {
        std::ranges::for_each(cornersAround(from), open);
    } else {
        for (int i = 0; i < std::ssize(corners_); ++i) open(i);
    }
    std::priority_queue<Offer> offers({}, std::move(opening));
    std::vector<int> previous(corners_.size(), unreached);
    while (!offers.empty() && offers.top().atLeast < limit) {
        const Offer offer = offers.top();
        offers.pop();
        const Corner& corner = corners_[offer.corner];
        if (previous[offer.corner] != unreached || (offer.previous == start && !reaches(corner, from))) continue;
        previous[offer.corner] = offer.previous;
        if (const Point to = nearestGoal(corner.at); reaches(corner, to)) {
            Route route(to);
            for (int i = offer.corner; i != start; i = previous[i]) route.add(corners_[i].at);
            route.add(from);
            std::reverse(route.points.begin(), route.points.end());
            return route;
        }
        for (const auto [next, length] : linksOf(offer.corner)) {
            if (previous[next] != unreached) continue;
            const double walked = offer.walked + length;
            offers.push({walked + toGo(next), walked, next, offer.corner});
        }
    }
    return std::nullopt;
}

std::optional<Route> Navigator::path(Point from, Point to, double limit) const {
    if (regions_.at(from) != regions_.at(to)) return std::nullopt;
    if (tabled(from) && tabled(to)) return lookUp(from, to, limit);
    return search(
        from, [to](Point) { return to; }, limit);
}

bool Navigator::joins(Point from, Point to) const {
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    if (graph_->ready()) return path(from, to, unlimited).has_value();
    const auto goal = [to](Point) { return to; };
    return regions_.at(from) == regions_.at(to) && search(from, goal, unlimited);
}

std::optional<Route> Navigator::pathToEdge(Point from, Edge edge, double limit) const {
    if (!regions_.touches(regions_.at(from), edge)) return std::nullopt;
    return search(
        from, [&](Point point) { return pointOnEdge(point, barriers_.table().high, edge); }, limit);
}

}  // namespace lonestar
