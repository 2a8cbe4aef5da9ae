#include "app/drawing/theme/shapes.h"

#include <QPainter>

namespace lonestar::theme {

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border, double borderWidth,
             double cornerRadius) {
    const auto drawInset = [&](double inset, const QPen& pen, const QBrush& brush) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), cornerRadius - inset,
                                cornerRadius - inset);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QBrush inside = fill.isValid() ? QBrush(fill) : QBrush();
    if (!border.isValid()) {
        drawInset(0, Qt::NoPen, inside);
    } else if (inside.isOpaque() && painter.opacity() == 1) {
        // Two fills are quicker than one smooth outline.
        drawInset(0, Qt::NoPen, border);
        drawInset(borderWidth, Qt::NoPen, inside);
    } else {
        drawInset(borderWidth / 2, QPen(border, borderWidth), inside);
    }
    painter.restore();
}

void drawFocusRing(QPainter& painter, const QRectF& rect, double cornerRadius) {
    drawBox(painter, rect, {}, colours().panel, 3, cornerRadius);
    drawBox(painter, rect, {}, colours().focus, 2, cornerRadius);
}

void drawChevron(QPainter& painter, QPointF centre, Qt::ArrowType direction, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.rotate(direction == Qt::UpArrow      ? 180
                   : direction == Qt::LeftArrow  ? 90
                   : direction == Qt::RightArrow ? -90
                                                 : 0);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{-3.5, -1.8}, {0, 1.8}, {3.5, -1.8}});
    painter.restore();
}

}  // namespace lonestar::theme
