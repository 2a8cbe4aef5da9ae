#include "app/drawing/map/piece_shapes.h"

#include <QtMath>

#include "app/drawing/map/map_shapes.h"
#include "app/drawing/map/piece_painter.h"
#include "core/model/keyword.h"
#include "core/terrain/stretch.h"

namespace lonestar {
namespace {

bool isBuilt(TerrainKind kind) {
    return isLine(kind) || kind == TerrainKind::Building || kind == TerrainKind::Road || kind == TerrainKind::NoHorses;
}

Point trimmed(Point point) { return {std::rint(point.x * 1000) / 1000, std::rint(point.y * 1000) / 1000}; }

}  // namespace

PieceFrame::PieceFrame(const TerrainPiece& piece) {
    if (piece.outline.size() > 1 && (isBuilt(piece.kind) || piece.outline.size() == 4)) {
        toTable.rotate(-QLineF(toQt(piece.outline[0]), toQt(piece.outline[1])).angle());
    }
    box = toTable.inverted().map(polygonOf(piece.outline)).boundingRect();
}

Point PieceFrame::centre() const { return fromQt(toTable.map(box.center())); }

TerrainPiece transformed(TerrainPiece piece, const QTransform& transform) {
    for (Path* points : {&piece.outline, &piece.doors, &piece.windows}) {
        for (Point& point : *points) point = trimmed(fromQt(transform.map(toQt(point))));
    }
    return piece;
}

TerrainPiece turned(const TerrainPiece& piece, double degrees) {
    const Point centre = PieceFrame(piece).centre();
    return transformed(piece,
                       QTransform().translate(centre.x, centre.y).rotate(degrees).translate(-centre.x, -centre.y));
}

TerrainPiece refitted(const TerrainPiece& piece, const QRectF& box) {
    const PieceFrame frame(piece);
    // A straight line has no depth to stretch.
    const auto factor = [](double now, double before) { return before < 0.01 ? 1 : now / before; };
    QTransform stretch;
    stretch.translate(box.left(), frame.box.height() < 0.01 ? frame.box.top() : box.top())
        .scale(factor(box.width(), frame.box.width()), factor(box.height(), frame.box.height()))
        .translate(-frame.box.left(), -frame.box.top());
    return transformed(piece, frame.toTable.inverted() * stretch * frame.toTable);
}

Path draggedOutline(TerrainKind kind, Point from, Point to) {
    constexpr double least = 0.5;
    if (distance(from, to) < least) return {};
    if (isLine(kind)) return {from, to};
    if (kind == TerrainKind::Road) {
        constexpr double halfWidth = 1.5;
        const Point along = direction(from, to);
        const Point aside = Point{along.y, -along.x} * halfWidth;
        return {trimmed(from + aside), trimmed(to + aside), trimmed(to - aside), trimmed(from - aside)};
    }
    const QRectF box = QRectF(toQt(from), toQt(to)).normalized();
    if (box.width() < least || box.height() < least) return {};
    if (isBuilt(kind)) {
        return {fromQt(box.topLeft()), fromQt(box.topRight()), fromQt(box.bottomRight()), fromQt(box.bottomLeft())};
    }
    constexpr int corners = 8;
    Path outline;
    for (int corner = 0; corner < corners; ++corner) {
        // Every other corner touches the box; those between wander a little.
        const double share = corner % 2 == 0 ? 1 : 0.9 + 0.3 * scatterNoise(qRound(from.x), qRound(from.y), corner);
        const Point out = unitAt(qDegreesToRadians(360.0 * corner / corners)) * (share / 2);
        outline.push_back(trimmed(fromQt(box.center()) + Point{out.x * box.width(), out.y * box.height()}));
    }
    return outline;
}

std::size_t leastCorners(TerrainKind kind) { return isLine(kind) ? 2 : 3; }

SpotOnOutline nearestOnOutline(const Path& outline, bool closed, Point to) {
    SpotOnOutline nearest{.gap = std::numeric_limits<double>::infinity()};
    const auto count = static_cast<int>(outline.size());
    for (int side = 0; side < count - (closed ? 0 : 1); ++side) {
        const Point at = nearestOnSegment(outline[side], outline[(side + 1) % count], to);
        if (distance(at, to) < nearest.gap) nearest = {trimmed(at), side, distance(at, to)};
    }
    return nearest;
}

}  // namespace lonestar
