#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/model/terrain_piece.h"
#include "core/model/whither.h"
#include "core/terrain/route.h"
#include "core/terrain/stretch.h"

namespace lonestar {

class CoverSpots;

/// The geometry of one table; docs/terrain.md gives its rules. It never changes, copies share their tables, and any
/// number of threads may ask at once. Building one is quick, since the path tables are filled on first use.
class Terrain {
public:
    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    Terrain(Point size, std::vector<TerrainPiece> pieces);

    Point size() const { return size_; }
    const std::vector<TerrainPiece>& pieces() const;
    /// Every wall, fence, door and window as the geometry sees it, for drawing.
    const std::vector<Stretch>& stretches() const;
    /// Whether nothing on the table affects sight, cover or movement.
    bool bare() const { return bare_; }

    /// Symmetric. It knows nothing of darkness.
    bool sees(Viewpoint one, Viewpoint other) const;
    /// The same answer. `hint` may start as anything, and remembers the wall that blocked this pair, to try it first.
    bool sees(Viewpoint one, Viewpoint other, int& hint) const;
    /// What shields the target from this shooter. Woods count apart from it.
    Cover cover(Viewpoint shooter, Viewpoint target) const;
    bool inWoods(Point at) const;
    /// Whether the place is covered or hidden from the threat, or in woods.
    bool shelters(Viewpoint threat, Viewpoint place) const;
    /// The outline of the ground that can be seen, within the table and the range.
    Path visibleArea(Viewpoint from, double range = unlimited) const;

    /// The building around a point, or null.
    const TerrainPiece* buildingAt(Point at) const;
    /// Whether the point is on the table, clear of walls, and on ground open to this gait.
    bool canStand(Point at, Gait gait = Gait::Foot) const;
    /// Whether a straight move is free of obstacles.
    bool canWalkStraight(Point from, Point to, Gait gait = Gait::Foot) const;
    /// Whether a straight move crosses woods or rough ground.
    bool slows(Point from, Point to) const;

    /// The shortest way, or nothing when there is none. A goal hard against a wall is moved just clear of it.
    std::optional<Route> path(Point from, Point to, Gait gait = Gait::Foot) const;
    /// Whether a man can walk from the one to the other. Quicker than a path on a table that has not been played on.
    bool joined(Point one, Point other) const;
    /// A straight move that ends early at an obstacle or at the table's edge.
    Route straight(Point from, Point to, Gait gait = Gait::Foot) const;
    /// The shortest way to the given edge, or to any edge.
    std::optional<Route> flight(Point from, Gait gait = Gait::Foot, std::optional<Edge> edge = {}) const;
    /// The way to the nearest spot that gives cover from the threat or hides from it, among those that `accept` likes,
    /// if it is shorter than the limit.
    std::optional<Route> nearestCover(Point from, Viewpoint threat, Gait gait = Gait::Foot,
                                      const std::function<bool(Point)>& accept = {}, double limit = unlimited) const;
    /// Walks a route until the allowance is spent. An unlimited allowance gives the whole route's cost.
    Progress advance(const Route& route, double allowance = unlimited) const;

    using Spots = boost::container::small_vector<Point, 64>;
    /// The spots within the radius where a figure might take cover; given a threat, those that face it.
    Spots coverNear(Point centre, double radius, std::optional<Point> threat = {}) const;
    /// A man who has looked at every one of these has searched the table.
    std::span<const Point> nooks() const;
    Whither whither(Point from, Point to, FigureId trail = nobody) const;

private:
    struct Parts;
    const CoverSpots& coverSpots() const;

    Point size_;
    bool bare_;
    std::shared_ptr<const Parts> parts_;
};

}  // namespace lonestar
