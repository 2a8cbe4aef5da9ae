#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/terrain/barriers.h"
#include "core/terrain/lazy.h"
#include "core/terrain/regions.h"
#include "core/terrain/route.h"

namespace lonestar {

/// Shortest paths for one gait, over the graph of corners that see each other.
class Navigator {
public:
    /// Up to this many corners, the distance between every two is kept. Beyond it, each path is an A* search.
    static constexpr int mostTabledCorners = 768;

    /// The barriers must outlive it.
    explicit Navigator(const Barriers& barriers);
    Navigator(Navigator&&) noexcept;
    ~Navigator();

    /// The shortest way between two free points, if there is one shorter than the limit.
    std::optional<Route> path(Point from, Point to, double limit) const;
    /// Whether there is any way, found without filling the table of distances.
    bool joins(Point from, Point to) const;
    /// The shortest way from a free point to anywhere on an edge.
    std::optional<Route> pathToEdge(Point from, Edge edge, double limit) const;

private:
    struct Link {
        int corner;
        double length;
    };
    /// The way from each corner to one particular corner.
    struct Ways {
        std::vector<double> length;
        std::vector<int> next;
    };
    struct Graph;

    const std::vector<Link>& linksOf(int corner) const;
    const Ways& waysTo(int corner) const;
    /// The corners that may be the first on a path from anywhere in the point's square inch.
    const std::vector<int>& cornersAround(Point point) const;
    bool tabled(Point point) const { return !ways_.empty() && barriers_.table().holds(point); }
    bool reaches(const Corner& corner, Point point) const {
        return corner.grazedFrom(point) && barriers_.isClear(point, corner.at);
    }
    std::optional<Route> lookUp(Point from, Point to, double limit) const;
    template <class NearestGoal>
    std::optional<Route> search(Point from, NearestGoal nearestGoal, double limit) const;

    const Barriers& barriers_;
    Regions regions_;
    std::vector<Corner> corners_;
    std::vector<Lazy<std::vector<Link>>> links_;
    std::vector<Lazy<Ways>> ways_;
    int squaresAcross_;
    std::vector<Lazy<std::vector<int>>> cornersBySquare_;
    std::unique_ptr<Lazy<Graph>> graph_;
};

}  // namespace lonestar
