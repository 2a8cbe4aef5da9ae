#include "app/drawing/map/map_painter.h"

#include <QPainter>
#include <algorithm>

#include "app/drawing/map/fog_marks.h"
#include "app/drawing/map/ground_drawing.h"
#include "app/drawing/map/map_marks.h"
#include "app/drawing/map/marker_tokens.h"
#include "app/drawing/map/tokens.h"
#include "core/rules/common/placement.h"

namespace lonestar {
namespace {

/// The size of one of MapPen's units in the painter's.
double penUnit(const QRectF& box, const MapStyle& style) {
    return (style.textSize > 0 ? style.textSize : box.width() / 50) / MapPen::textSize;
}

}  // namespace

QRectF mapPlace(const QRectF& box, Point tableSize, const MapStyle& style) {
    const double margin = penUnit(box, style) * scaleMargin;
    const double beyond = style.sizes ? penUnit(box, style) * dimensionMargin : margin / 2;
    const QRectF room = box.adjusted(margin, margin, -beyond, -beyond);
    QRectF place({}, tableRect(tableSize).size().scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    return place;
}

void paintMap(QPainter& painter, const QRectF& box, const Setup& setup, const State& state, const MapStyle& style) {
    const Scenario& scenario = *setup.scenario;
    const QRectF place = mapPlace(box, setup.tableSize, style);
    if (place.isEmpty()) return;
    const double unit = penUnit(box, style);
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(unit, unit);
    MapPen pen(painter, mapPalette(style.look), {}, place.width() / unit / setup.tableSize.x,
               QRectF({}, place.size() / unit));

    GroundDrawing ground;
    ground.set(scenario.table, scenario.terrain);
    painter.save();
    painter.setTransform(pen.inches(), true);
    ground.paint(painter, pen.palette, tableRect(setup.tableSize));
    painter.restore();

    if (state.visibility > 0) paintNight(pen, setup.tableSize);
    paintTableEdge(pen, setup.tableSize);
    paintPlaces(pen, scenario);
    for (int plan = 0; plan < std::ssize(scenario.plans); ++plan) {
        const auto follows = [plan](const FigureState& figure) { return figure.active() && figure.plan == plan; };
        if (std::ranges::any_of(state.figures, follows)) paintRoute(pen, wayOf(scenario.plans[plan], scenario));
    }
    if (style.figures) {
        paintStartZones(pen, setup, state);
        paintGhosts(pen, setup, state);
        // Beside the miniatures, positions are estimates that may overlap or have strayed off the table.
        State shown = state;
        if (!state.onMap) settlePositions(setup, shown);
        std::vector<Token> tokens = tokensOf(setup, shown);
        spreadTokens(tokens, pen.perInch());
        paintMeleesAndHorses(pen, shown);
        paintMarkers(pen, setup, state.markers);
        paintTokens(pen, tokens, style.names);
        if (style.names) paintGhostNames(pen, setup, state);
    }
    if (style.sizes) {
        paintSizes(pen, scenario);
    } else if (style.names) {
        paintGroundNames(pen, scenario);
    }
    painter.restore();
}

}  // namespace lonestar
