#include "app/theme/shapes.h"

#include <QPainter>

namespace lonestar::theme {

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border, double borderWidth,
             double cornerRadius) {
    const double inset = border.isValid() ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), cornerRadius - inset, cornerRadius - inset);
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
