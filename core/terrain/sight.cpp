#include "core/terrain/sight.h"

#include <algorithm>
#include <bit>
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

/// The room that the walls' corners leave beside a line of sight, measured square to it. The corners may be far apart
/// along the line, as those of several openings in a row are.
class SightGap {
public:
    SightGap(Point from, Point to)
        : from_(from),
          ray_(to - from),
          least_(measures::sightGap * distance(from, to)),
          left_(least_),
          right_(least_) {}

    /// Whether the wall lies well to one side, as most do. One branch settles that.
    bool clearOf(const Stretch& wall) const {
        const double one = cross(ray_, wall.from - from_);
        const double other = cross(ray_, wall.to - from_);
        return std::max(std::min(one, other), -std::max(one, other)) >= least_;
    }
    /// Whether the corner is between the line's ends, and close enough to matter.
    bool near(Point corner) const {
        if (std::abs(cross(ray_, corner - from_)) >= least_) return false;
        const double ahead = dot(ray_, corner - from_);
        return ahead > 0 && ahead < dot(ray_, ray_);
    }
    /// Whether, with this corner and the earlier ones, the gap is too narrow to aim through.
    bool closedBy(Point corner) {
        if (!near(corner)) return false;
        const double aside = cross(ray_, corner - from_);
        double& room = aside > 0 ? left_ : right_;
        room = std::min(room, std::abs(aside));
        return left_ + right_ < least_;
    }

private:
    Point from_;
    Point ray_;
    // Each is inches times the line's length, which spares a division.
    double least_;
    double left_;
    double right_;
};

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
    opaqueGrid_ = CellGrid::ofSegments(tableSize, opaque_, measures::sightGap);
    shieldGrid_ = CellGrid::ofSegments(tableSize, shields_, std::hypot(measures::coverReach, measures::cornerCover),
                                       CellGrid::pointCell);
}

bool Sight::wallBetween(Point from, Point to, int roof, int otherRoof, int& hint) const {
    const auto stands = [&](const Stretch& wall) { return wall.piece != roof && wall.piece != otherRoof; };
    const auto blocks = [&](const Stretch& wall) {
        return segmentsCross(from, to, wall.from, wall.to) && stands(wall);
    };
    if (static_cast<std::size_t>(hint) < opaque_.size() && blocks(opaque_[hint])) return true;
    hint = -1;
    // Among few walls it is quicker to list those in the line's bounds, once each, than to follow the line.
    const bool few = opaque_.size() <= 32;
    std::uint32_t near = 0;
    const Bounds bounds{{std::min(from.x, to.x), std::min(from.y, to.y)},
                        {std::max(from.x, to.x), std::max(from.y, to.y)}};
    if (few) opaqueGrid_.forEachWithin(bounds, [&](int item) { near |= 1U << item; });
    if (few && near == 0) return false;
    SightGap gap(from, to);
    const auto hides = [&](int item) {
        const Stretch& wall = opaque_[item];
        if (gap.clearOf(wall)) return false;
        if (!blocks(wall)) return stands(wall) && (gap.closedBy(wall.from) || gap.closedBy(wall.to));
        hint = item;
        return true;
    };
    if (!few) return opaqueGrid_.anyAlong(from, to, hides);
    while (near != 0 && !hides(std::countr_zero(near))) near &= near - 1;
    return near != 0;
}

double Sight::shareThroughWoods(Point from, Point to) const {
    if (woods_.empty() || squaredDistance(from, to) <= measures::woodsSight * measures::woodsSight) return 1;
    const Areas::Spans spans = woods_.spans(from, to);
    if (spans.empty()) return 1;
    double left = (measures::woodsSight + 1e-9) / distance(from, to);
    for (const auto [start, end] : spans) {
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
    if (near.empty()) return best;
    const double range = distance(target.at, shooter.at);
    const Point aim = direction(target.at, shooter.at);
    for (const int item : near) {
        const Stretch& shield = shields_[item];
        if (shooterRoof != Areas::none && (isLow(shield.kind) || shield.piece == shooterRoof)) continue;
        best = std::max(best, coverBehind(shield, target.at, shooter.at, aim, range));
        if (best == Cover::Wall) break;
    }
    return best;
}

double Sight::sharePastWalls(Point from, Point to, int roof) const {
    // Short steps keep the cost in proportion to what is seen rather than to the table.
    constexpr double stride = 12;
    const double length = distance(from, to);
    double share = 1;
    SightGap gap(from, to);
    boost::container::small_vector<Point, 16> corners;
    for (int step = 0; step * stride < length * share; ++step) {
        const auto pointAt = [&](int index) { return from + (to - from) * std::min(1.0, index * stride / length); };
        opaqueGrid_.anyAlong(pointAt(step), pointAt(step + 1), [&](int item) {
            const Stretch& wall = opaque_[item];
            if (gap.clearOf(wall) || wall.piece == roof) return false;
            if (segmentsCross(from, to, wall.from, wall.to)) {
                share = std::min(share, crossingShare(from, to, wall.from, wall.to));
            }
            for (const Point corner : {wall.from, wall.to}) {
                if (gap.near(corner)) corners.push_back(corner);
            }
            return false;
        });
    }
    const auto shareAt = [&](Point corner) { return dot(corner - from, to - from) / (length * length); };
    std::sort(corners.begin(), corners.end(), [&](Point a, Point b) { return shareAt(a) < shareAt(b); });
    for (const Point corner : corners) {
        if (gap.closedBy(corner)) return std::min(share, shareAt(corner));
    }
    return share;
}

Point Sight::farthestSeen(Point from, Point to, int roof) const {
    to = from + (to - from) * sharePastWalls(from, to, roof);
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
    // Where a gap becomes too narrow there is no corner to aim past, so a jump between two rays is bisected.
    constexpr double finest = 2e-4;
    std::ranges::reverse(angles);
    for (double last = angles.back(); !angles.empty();) {
        const double angle = angles.back();
        const Point ray = Point{std::cos(angle), std::sin(angle)} * range;
        const Point seen = farthestSeen(eye, eye + ray * table_.shareInside(eye, eye + ray), roof);
        if (angle - last > finest && squaredDistance(seen, outline.back()) > 1) {
            angles.push_back((last + angle) / 2);
            continue;
        }
        outline.push_back(seen);
        last = angle;
        angles.pop_back();
    }
    return outline;
}

}  // namespace lonestar
