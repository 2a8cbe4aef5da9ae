#pragma once

#include <QPainter>
#include <vector>

#include "app/drawing/map/map_palette.h"
#include "app/drawing/map/map_shapes.h"

namespace lonestar {

/// Draws what keeps its size at any zoom: lettering, tokens, arrows. The painter's units are those of a screen at
/// 100 %, and the positions that it is given are inches.
class MapPen {
public:
    static constexpr int textSize = 11;

    enum class Tag {
        Name,    ///< A figure's.
        Quiet,   ///< Terrain, places and ranges.
        Strong,  ///< What the pointer is about to do.
        Alert,
    };

    /// `origin` is the table's north-west corner and `visible` the room for lettering, in the painter's units.
    MapPen(QPainter& thePainter, const MapPalette& thePalette, QPointF origin, double perInch, const QRectF& visible);

    QPainter& painter;
    const MapPalette palette;

    double perInch() const { return perInch_; }
    const QRectF& visible() const { return visible_; }
    QPointF at(Point point) const { return origin_ + toQt(point) * perInch_; }
    QPolygonF at(const Path& path) const { return inches().map(polygonOf(path)); }
    QTransform inches() const { return {perInch_, 0, 0, perInch_, origin_.x(), origin_.y()}; }

    /// A line with a pale rim, which shows on any ground.
    void line(const QPolygonF& points, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
    /// The same with a head, which stops `shortBy` units before the end.
    void arrow(QPolygonF points, const QColor& colour, double width, Qt::PenStyle style, double shortBy = 0);
    void ring(QPointF centre, double radius, const QPen& pen);
    void text(const QRectF& box, const QString& text, const QColor& colour, int size = textSize, bool bold = true);

    /// Keeps later tags off this spot.
    void reserve(const QRectF& box) { taken_.push_back(box); }
    /// Writes at `anchor`, or beside it at `clearance`, wherever nothing else stands. With no room, only strong tags
    /// and alerts are written. `beneath` is a second line. Returns whether it was written.
    bool tag(const QString& words, QPointF anchor, double clearance, Tag kind, const QString& beneath = {});

private:
    QPointF origin_;
    double perInch_;
    QRectF visible_;
    std::vector<QRectF> taken_;
};

}  // namespace lonestar
