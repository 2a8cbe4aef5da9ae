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

std::optional<Route> Navigator::path(Point from, Point to, double limit) const {
    if (regions_.at(from) != regions_.at(to)) return std::nullopt;
    return corners_.size() <= mostTabledCorners ? lookUp(from, to, limit) : search(from, to, limit);
}

/// Tries each first corner with each last one. No path through a corner is shorter than the two straight lines to it,
/// so corners are taken in widening ellipses round the ends, and most are never tested for sight.
std::optional<Route> Navigator::lookUp(Point from, Point to, double limit) const {
    const int count = static_cast<int>(corners_.size());
    std::array<double, mostTabledCorners> atLeast;
    for (int i = 0; i < count; ++i) atLeast[i] = distance(from, corners_[i].at) + distance(corners_[i].at, to);

    boost::container::static_vector<Link, mostTabledCorners> firsts;
    boost::container::static_vector<Link, mostTabledCorners> lasts;
    double best = limit;
    int bestFirst = -1;
    int bestLast = -1;
    const auto join = [&](Link first, Link last) {
        const double length = first.length + waysTo(last.corner).length[first.corner] + last.length;
        if (length < best) best = length, bestFirst = first.corner, bestLast = last.corner;
    };
    const double direct = distance(from, to);
    const double farthest = 2 * distance(barriers_.table().low, barriers_.table().high) + direct;
    for (double inner = 0, detour = 1; inner < std::min(best, farthest); inner = direct + detour, detour *= 2.5) {
        for (int i = 0; i < count; ++i) {
            if (atLeast[i] >= std::min(best, direct + detour) || atLeast[i] < inner) continue;
            if (reaches(corners_[i], from)) {
                firsts.push_back({i, distance(from, corners_[i].at)});
                for (const Link last : lasts) join(firsts.back(), last);
            }
            if (reaches(corners_[i], to)) {
                lasts.push_back({i, distance(to, corners_[i].at)});
                for (const Link first : firsts) join(first, lasts.back());
            }
        }
    }
    if (bestFirst < 0) return std::nullopt;

    Route route(from);
    for (int i = bestFirst; i != bestLast; i = waysTo(bestLast).next[i]) route.add(corners_[i].at);
    route.add(corners_[bestLast].at);
    route.add(to);
    return route;
}

/// A* over links that are found as it goes, since a large table has too many to list beforehand.
std::optional<Route> Navigator::search(Point from, Point to, double limit) const {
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
    for (int i = 0; i < std::ssize(corners_); ++i) {
        if (!corners_[i].grazedFrom(from)) continue;
        const double walked = distance(from, corners_[i].at);
        const double atLeast = walked + distance(corners_[i].at, to);
        if (atLeast < limit) opening.push_back({atLeast, walked, i, start});
    }
    std::priority_queue<Offer> offers({}, std::move(opening));
    std::vector<int> previous(corners_.size(), unreached);
    while (!offers.empty() && offers.top().atLeast < limit) {
        const Offer offer = offers.top();
        offers.pop();
        const Corner& corner = corners_[offer.corner];
        if (previous[offer.corner] != unreached || (offer.previous == start && !reaches(corner, from))) continue;
        previous[offer.corner] = offer.previous;
        if (reaches(corner, to)) {
            Route route(to);
            for (int i = offer.corner; i != start; i = previous[i]) route.add(corners_[i].at);
            route.add(from);
            std::reverse(route.points.begin(), route.points.end());
            return route;
        }
        for (const auto [next, length] : linksOf(offer.corner)) {
            if (previous[next] != unreached) continue;
            const double walked = offer.walked + length;
            offers.push({walked + distance(corners_[next].at, to), walked, next, offer.corner});
        }
    }
    return std::nullopt;
}

}  // namespace lonestar
