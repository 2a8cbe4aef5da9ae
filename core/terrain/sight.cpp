#include "core/terrain/sight.h"

#include <algorithm>
#include <numbers>

#include "core/terrain/measures.h"

namespace lonestar {
namespace {

constexpr double sightSeal = 0.01;

/// What one stretch gives a target. `aim` is the unit vector from the target to the shooter.
Cover coverBehind(const Stretch& shield, Point target, Point shooter, Point aim, double range) {
    if (shield.kind == TerrainKind::HighWall) {
        const auto hidesHalf = [&](Point corner) {
            const double ahead = dot(corner - target, aim);
            return ahead > 0 && ahead <= std::min(measures::coverReach, range / 2) &&
                   std::abs(cross(aim, corner - target)) <= measures::cornerCover;
        };
        return hidesHalf(shield.from) || hidesHalf(shield.to) ? Cover::Cover : Cover::Open;
    }
    if (!segmentsCross(target, shooter, shield.from, shield.to)) return Cover::Open;
    // An obstacle belongs to the man who is nearer to it.
    if (crossingShare(target, shooter, shield.from, shield.to) > 0.5) return Cover::Open;
    const Point nearest = nearestOnSegment(shield.from, shield.to, target);
    if (squaredDistance(target, nearest) > measures::coverReach * measures::coverReach) return Cover::Open;
    return shield.kind == TerrainKind::Wall || shield.kind == TerrainKind::Window ? Cover::Wall : Cover::Cover;
}

bool isLow(TerrainKind kind) {
    return kind == TerrainKind::Wall || kind == TerrainKind::Fence || kind == TerrainKind::Cover;
}

}  // namespace

Sight::Sight(Point tableSize, std::span<const TerrainPiece> pieces, std::span<const Stretch> stretches)
    : table_{{}, tableSize},
      shields_(stretches.begin(), stretches.end()),
      woods_(tableSize, pieces, TerrainKind::Woods),
      hills_(tableSize, pieces, TerrainKind::Hill),
      buildings_(tableSize, pieces, TerrainKind::Building),
      thickets_(tableSize, pieces, TerrainKind::Cover) {
    for (const Stretch& stretch : stretches) {
        if (stretch.kind == TerrainKind::HighWall) opaque_.push_back(lengthened(stretch, sightSeal));
    }
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const Path& outline = pieces[index].outline;
        if (pieces[index].kind == TerrainKind::Hill)
            hillCorners_.insert(hillCorners_.end(), outline.begin(), outline.end());
        if (pieces[index].kind != TerrainKind::Cover) continue;
        for (const Stretch& side : sidesOf(pieces[index], index)) shields_.push_back(side);
    }
    opaqueGrid_ = CellGrid::ofSegments(tableSize, opaque_, 0);
    shieldGrid_ = CellGrid::ofSegments(tableSize, shields_, std::hypot(measures::coverReach, measures::cornerCover),
                                       CellGrid::pointCell);
}

bool Sight::wallBetween(Point from, Point to, int roof, int otherRoof, int& hint) const {
    const auto blocks = [&](int item) {
        const Stretch& wall = opaque_[item];
        if (!segmentsCross(from, to, wall.from, wall.to) || wall.piece == roof || wall.piece == otherRoof) return false;
        hint = item;
        return true;
    };
    return (static_cast<std::size_t>(hint) < opaque_.size() && blocks(hint)) || opaqueGrid_.anyAlong(from, to, blocks);
}

double Sight::shareThroughWoods(Point from, Point to) const {
    if (woods_.empty() || from == to) return 1;
    double left = (measures::woodsSight + 1e-9) / distance(from, to);
    if (left >= 1) return 1;
    for (const auto [start, end] : woods_.spans(from, to)) {
        if (end - start > left) return start + left;
        left -= end - start;
    }
    return 1;
}

bool Sight::sees(Viewpoint one, Viewpoint other, int& hint) const {
    // One order of the two ends, so that rounding cannot make sight one-sided.
    if (std::pair(other.at.x, other.at.y) < std::pair(one.at.x, one.at.y)) std::swap(one, other);
    const int roof = roofUnder(one);
    const int otherRoof = roofUnder(other);
    if ((roof == Areas::none) != (otherRoof == Areas::none) &&
        buildings_.pieceAt(one.at) == buildings_.pieceAt(other.at)) {
        return false;  // The roof itself is between them.
    }
    return !wallBetween(one.at, other.at, roof, otherRoof, hint) && shareThroughWoods(one.at, other.at) == 1 &&
           (hills_.empty() || hills_.firstCrest(one.at, other.at) == 1);
}

Cover Sight::cover(Viewpoint shooter, Viewpoint target) const {
    const int shooterRoof = roofUnder(shooter);
    if (const int roof = roofUnder(target); roof != Areas::none) return roof == shooterRoof ? Cover::Open : Cover::Wall;

    const std::span<const int> near = shieldGrid_.at(target.at);
    if (near.empty() && thickets_.empty()) return Cover::Open;
    const int thicket = thickets_.pieceAt(target.at);
    Cover best = thicket != Areas::none && thicket != thickets_.pieceAt(shooter.at) ? Cover::Cover : Cover::Open;
    const double range = distance(target.at, shooter.at);
    const Point aim = direction(target.at, shooter.at);
    for (const int item : near) {
        const Stretch& shield = shields_[item];
        if (shooterRoof != Areas::none && (isLow(shield.kind) || shield.piece == shooterRoof)) continue;
        best = std::max(best, coverBehind(shield, target.at, shooter.at, aim, range));
    }
    return best;
}

Point Sight::farthestSeen(Point from, Point to, int roof) const {
    // Short steps keep the cost in proportion to what is seen rather than to the table.
    constexpr double stride = 12;
    const double length = distance(from, to);
    double share = 1;
    for (int step = 0; step * stride < length * share; ++step) {
        const auto pointAt = [&](int index) { return from + (to - from) * std::min(1.0, index * stride / length); };
        opaqueGrid_.anyAlong(pointAt(step), pointAt(step + 1), [&](int item) {
            const Stretch& wall = opaque_[item];
            if (wall.piece != roof && segmentsCross(from, to, wall.from, wall.to)) {
                share = std::min(share, crossingShare(from, to, wall.from, wall.to));
            }
            return false;
        });
    }
    to = from + (to - from) * share;
    return from + (to - from) * std::min(shareThroughWoods(from, to), hills_.firstCrest(from, to, true));
}

Path Sight::visibleArea(Viewpoint from, double range) const {
    constexpr int evenRays = 720;
    constexpr double graze = 1e-5;
    const Point eye = table_.clamp(from.at);
    const int roof = roofUnder(from);
    range = std::min(range, distance(table_.low, table_.high));

    std::vector<double> angles;
    angles.reserve(evenRays);
    for (int ray = 0; ray < evenRays; ++ray) angles.push_back(std::numbers::pi * (2.0 * ray / evenRays - 1));
    int hint = 0;
    const auto aimPast = [&](Point corner) {
        const Point justShort = corner + direction(corner, eye) * (10 * sightSeal);
        if (distance(eye, corner) > range || wallBetween(eye, justShort, roof, roof, hint)) return;
        const double angle = std::atan2(corner.y - eye.y, corner.x - eye.x);
        angles.insert(angles.end(), {angle - graze, angle + graze});
    };
    for (const Stretch& wall : opaque_) aimPast(wall.from), aimPast(wall.to);
    for (const Point corner : hillCorners_) aimPast(corner);
    for (const Point corner : table_.corners()) aimPast(corner);
    std::ranges::sort(angles);

    Path outline;
    outline.reserve(angles.size());
    for (const double angle : angles) {
        const Point ray = Point{std::cos(angle), std::sin(angle)} * range;
        outline.push_back(farthestSeen(eye, eye + ray * table_.shareInside(eye, eye + ray), roof));
    }
    return outline;
}

}  // namespace lonestar
