#include "app/drawing/map/marker_tokens.h"

#include <algorithm>

#include "app/drawing/map/map_shapes.h"
#include "app/drawing/map/tokens.h"

namespace lonestar {

std::vector<Marker> spreadMarkers(std::vector<Marker> markers, Point tableSize, double perInch) {
    const auto inside = [&](Point at) { return clampedToTable(at, tableSize, tokenRadius(perInch) / perInch); };
    std::vector<Token> tokens;
    tokens.reserve(markers.size());
    for (const Marker& marker : markers)
        tokens.push_back({.figure = {.at = inside(marker.at), .status = Status::Active}});
    spreadTokens(tokens, perInch);
    for (std::size_t index = 0; index < markers.size(); ++index) markers[index].at = inside(tokens[index].figure.at);
    return markers;
}

void paintMarkers(MapPen& pen, const Setup& setup, const std::vector<Marker>& markers) {
    const double radius = tokenRadius(pen.perInch()) - 1;
    for (const Marker& marker : spreadMarkers(markers, setup.tableSize, pen.perInch())) {
        const QPointF centre = pen.at(marker.at);
        const QColor colour = pen.palette.side(marker.side, setup.sides[marker.side].colour);
        const QColor rim = pen.palette.look == MapLook::Ink ? pen.palette.ink : colour;
        pen.reserve(squareAround(centre, 2 * radius + 4));
        pen.painter.setPen(Qt::NoPen);
        pen.painter.setBrush(pen.palette.paper);
        pen.painter.drawEllipse(centre, radius + 2, radius + 2);
        QPen dashes(rim, 2.4, Qt::SolidLine, Qt::FlatCap);
        dashes.setDashPattern({2, 1});
        pen.ring(centre, radius, dashes);
        pen.text(squareAround(centre, 2 * radius), QStringLiteral("%1?").arg(marker.number), pen.palette.ink,
                 qRound(radius * (marker.number > 9 ? 0.85 : 1.1)));
    }
}

const Marker* markerAt(std::span<const Marker> markers, Point point, double reach) {
    const auto nearest =
        std::ranges::min_element(markers, {}, [&](const Marker& marker) { return distance(marker.at, point); });
    return nearest == markers.end() || distance(nearest->at, point) > reach ? nullptr : &*nearest;
}

}  // namespace lonestar
