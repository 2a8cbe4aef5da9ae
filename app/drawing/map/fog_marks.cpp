#include "app/drawing/map/fog_marks.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/drawing/map/map_shapes.h"
#include "app/drawing/map/tokens.h"
#include "app/words/fog_words.h"
#include "app/words/names.h"
#include "core/rules/start_zones.h"
#include "core/table/players_sight.h"
#include "core/view/fog.h"

namespace lonestar {

namespace {

/// Most of an outline's thousand points lie along a few walls, and filling it costs by the point.
QPolygonF cornersOf(const Path& outline) {
    constexpr double slack = 0.002;
    Path corners;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Point at = outline[index];
        const Point next = outline[(index + 1) % outline.size()];
        const bool onTheWay = !corners.empty() && dot(at - corners.back(), next - at) >= 0 &&
                              std::abs(cross(direction(corners.back(), next), at - corners.back())) < slack;
        if (!onTheWay) corners.push_back(at);
    }
    return polygonOf(corners);
}

}  // namespace

bool FogShade::updateViews(const Setup& setup, const State& state) {
    const bool sameGround = terrain_ == setup.terrain && visibility_ == state.visibility;
    terrain_ = setup.terrain;
    visibility_ = state.visibility;
    std::vector<View> before = std::exchange(views_, {});
    bool changed = !sameGround;
    for (const Viewpoint eye : playersEyes(state)) {
        const auto kept = std::ranges::find_if(
            before, [&](const View& view) { return view.eye.at == eye.at && view.eye.aloft == eye.aloft; });
        if (sameGround && kept != before.end()) {
            views_.push_back(std::move(*kept));
            before.erase(kept);
        } else {
            views_.push_back({eye, cornersOf(terrain_->visibleArea(eye, state.withinSight(Terrain::unlimited)))});
            changed = true;
        }
    }
    return changed || !before.empty();
}

void FogShade::paint(MapPen& pen, const Setup& setup, const State& state) {
    // Wiping outlines from a small picture is far quicker than joining them.
    constexpr int longestSide = 640;
    if (!isFogged(setup, state)) return;
    const QColor colour = pen.palette.look == MapLook::Dark ? faded(Qt::black, 0.5) : faded(0x2B3442, 0.36);
    const QRectF table = tableRect(setup.tableSize);
    const bool changed = updateViews(setup, state);
    if (std::exchange(colour_, colour) != colour || changed) {
        const QSize size =
            table.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        shade_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        shade_.fill(colour);
        QPainter wiper(&shade_);
        wiper.scale(size.width() / table.width(), size.height() / table.height());
        wiper.setCompositionMode(QPainter::CompositionMode_Clear);
        wiper.setPen(Qt::NoPen);
        wiper.setBrush(Qt::black);
        for (const View& view : views_) wiper.drawPolygon(view.ground);
    }
    pen.painter.save();
    pen.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    pen.painter.drawImage(pen.inches().mapRect(table), shade_);
    pen.painter.restore();
}

void paintGhosts(MapPen& pen, const Setup& setup, const State& state) {
    const double radius = tokenRadius(pen.perInch());
    for (const Ghost& ghost : ghostsIn(state)) {
        const bool seen = ghost.figure != nobody;
        const SideId side = seen ? state[ghost.figure].side : 0;
        const bool tinted = seen && pen.palette.look != MapLook::Ink;
        const QColor colour = tinted ? pen.palette.side(side, setup.sides[side].colour) : pen.palette.ink;
        const QPointF centre = pen.at(ghost.at);
        QPen dashes(colour, 1.6);
        dashes.setDashPattern({2, 1.6});
        pen.painter.setPen(dashes);
        pen.painter.setBrush(faded(pen.palette.paper, 0.6));
        pen.painter.drawEllipse(centre, radius, radius);
        const QRectF box = squareAround(centre, 2 * radius);
        pen.text(box, seen ? initialsOf(labelOf(setup, ghost.figure)) : "?", colour, qRound(radius * 0.9), !seen);
        pen.reserve(box);
    }
}

void paintGhostNames(MapPen& pen, const Setup& setup, const State& state) {
    for (const Ghost& ghost : ghostsIn(state))
        pen.tag(ghostLabel(ghost, setup), pen.at(ghost.at), tokenRadius(pen.perInch()) + 3, MapPen::Tag::Quiet);
}

void paintStartZones(MapPen& pen, const Setup& setup, const State& state) {
    if (!state.settingOut) return;
    QPainterPath table;
    table.addRect(pen.inches().mapRect(tableRect(setup.tableSize)));
    const QColor colour = pen.palette.look == MapLook::Ink ? pen.palette.ink : pen.palette.reach;
    for (const StartZone& zone : startZones(setup)) {
        QPainterPath shape;
        if (zone.edge) {
            shape.addRect(
                QRectF(pen.at(nearestInZone(setup, zone, {})), pen.at(nearestInZone(setup, zone, setup.tableSize))));
        } else {
            const double radius = zone.reach * pen.perInch();
            shape.addEllipse(pen.at(setup.places[zone.place].at), radius, radius);
            shape &= table;
        }
        pen.painter.setPen(roundPen(colour, 1.6, Qt::DashLine));
        pen.painter.setBrush(faded(colour, pen.palette.look == MapLook::Ink ? 0.07 : 0.18));
        pen.painter.drawPath(shape);
    }
}

}  // namespace lonestar
