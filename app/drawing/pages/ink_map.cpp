#include "app/drawing/pages/ink_map.h"

#include <algorithm>

#include "app/drawing/map/map_painter.h"

namespace lonestar {

Drawing drawInkMap(const SetupPtr& setup, const State& state, double width, double tallest) {
    const Point table = setup->tableSize;
    const QRectF box(0, 0, width, std::clamp(width * table.y / table.x, tallest / 4, tallest));
    Drawing map(width);
    map.custom(
        box, [=](QPainter& painter) { paintMap(painter, box, *setup, state, {.look = MapLook::Ink, .textSize = 9}); });
    return map;
}

}  // namespace lonestar
