#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <algorithm>

#include "app/map/map_painter.h"
#include "app/report/report.h"

namespace lonestar {

Drawing drawReportMap(const Report& report, double width, double tallest) {
    const Point table = report.setup->tableSize;
    const QRectF box(0, 0, width, std::clamp(width * table.y / table.x, tallest / 4, tallest));
    Drawing map(width);
    map.custom(box, [setup = report.setup, state = report.state, box](QPainter& painter) {
        MapStyle style;
        style.look = MapLook::Ink;
        style.textSize = 9;
        paintMap(painter, box, *setup, state, style);
    });
    return map;
}

QString mapAddress(const Report& report) {
    constexpr double sharpness = 2.5;
    const Drawing map = drawReportMap(report, 560, 420);
    QImage image((map.rect().size() * sharpness).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    map.paint(painter);
    painter.end();
    QBuffer png;
    image.convertToFormat(QImage::Format_Grayscale8).save(&png, "PNG");
    return "data:image/png;base64," + png.data().toBase64();
}

}  // namespace lonestar
