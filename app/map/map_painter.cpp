#include "app/map/map_painter.h"

#include <QPainter>

namespace lonestar {

void paintMap(QPainter& painter, const QRectF& box, const Setup& setup, const State& /*state*/,
              const MapStyle& /*style*/) {
    QRectF table({}, QSizeF(setup.tableSize.x, setup.tableSize.y).scaled(box.size(), Qt::KeepAspectRatio));
    table.moveCenter(box.center());
    painter.drawRect(table);
}

}  // namespace lonestar
