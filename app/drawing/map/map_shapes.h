#pragma once

#include <QLineF>
#include <QPolygonF>
#include <numbers>

#include "core/model/geometry.h"

namespace lonestar {

inline QPointF toQt(Point point) { return {point.x, point.y}; }
inline Point fromQt(QPointF point) { return {point.x(), point.y()}; }
inline QRectF tableRect(Point size) { return {0, 0, size.x, size.y}; }

inline QPolygonF polygonOf(const Path& points) {
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Point point : points) polygon << toQt(point);
    return polygon;
}

inline QRectF squareAround(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

inline QRectF grown(const QRectF& rect, double margin) { return rect.adjusted(-margin, -margin, margin, margin); }

/// The unit vector at an angle in radians, clockwise from east.
inline Point unitAt(double angle) { return {std::cos(angle), std::sin(angle)}; }

inline QPolygonF starAround(QPointF centre, int rays, double outer, double inner) {
    QPolygonF star;
    for (int corner = 0; corner < 2 * rays; ++corner)
        star << centre + toQt(unitAt(std::numbers::pi * corner / rays)) * (corner % 2 == 0 ? outer : inner);
    return star;
}

inline QLineF lineOfEdge(Edge edge, Point size) {
    const QRectF table = tableRect(size);
    return {edge == Edge::East    ? table.topRight()
            : edge == Edge::South ? table.bottomLeft()
                                  : table.topLeft(),
            edge == Edge::North  ? table.topRight()
            : edge == Edge::West ? table.bottomLeft()
                                 : table.bottomRight()};
}

}  // namespace lonestar
