#include "app/drawing/map/map_marks.h"
#include "app/drawing/map/piece_shapes.h"
#include "app/drawing/map/play_overlays.h"
#include "app/drawing/map/tokens.h"
#include "app/files/preferences.h"
#include "app/screens/map_editor/edit_controls.h"
#include "app/screens/map_editor/map_edits.h"
#include "app/widgets/map/map_canvas.h"

// What the editor draws over the ground.
namespace lonestar {
namespace {

void tagSize(MapPen& pen, const TerrainPiece& piece) {
    const QRectF box = PieceFrame(piece).box;
    const QString size = box.height() < 0.01
                             ? playersUnits().distance(box.width())
                             : playersUnits().number(box.width()) + " × " + playersUnits().distance(box.height());
    const QRectF bounds = pen.at(piece.outline).boundingRect();
    pen.tag(size, {bounds.center().x(), bounds.bottom()}, 20, MapPen::Tag::Strong);
}

}  // namespace

void EditControls::paintStill(MapPen& pen) {
    const Scenario& scenario = draft_.scenario();
    if (scenario.table.visibility) paintNight(pen, scenario.table.size);
    pen.painter.save();
    pen.painter.setClipRect(pen.inches().mapRect(tableRect(scenario.table.size)));
    for (int index = 0; index < std::ssize(scenario.sides); ++index) {
        const SideEntry& side = scenario.sides[index];
        if (!side.edge) continue;
        pen.painter.setPen(QPen(faded(pen.palette.side(index, side.colour), 0.55), 12));
        pen.painter.drawLine(pen.inches().map(lineOfEdge(*side.edge, scenario.table.size)));
    }
    pen.painter.restore();
}

Point EditControls::shownSpot(MapPart part) const {
    const bool dragged = held_.grip == Grip::Body && part == draft_.selected();
    return MapEdits::spotOf(dragged ? dragged_ : draft_.placed(), part);
}

void EditControls::paintFigures(MapPen& pen) const {
    const Scenario& scenario = shown();
    std::vector<Token> tokens;
    for (const MapPart part : MapEdits::pointParts(scenario)) {
        if (part.kind == MapPart::Kind::Horse) paintHorse(pen, shownSpot(part));
        if (part.kind != MapPart::Kind::Figure) continue;
        const SideEntry& side = scenario.sides[part.index];
        const FigureEntry& entry = side.figures[part.item];
        const Point at = shownSpot(part);
        const QString name = QString::fromStdString(entry.name);
        tokens.push_back({.figure = {.at = at,
                                     .status = Status::Active,
                                     .side = part.index,
                                     .down = entry.down || entry.asleep,
                                     .mounted = entry.mounted,
                                     .asleep = entry.asleep,
                                     .facing = direction(at, scenario.table.size * 0.5)},
                          .name = entry.waiting ? tr("%1 (later)").arg(name) : name,
                          .mark = initialsOf(name),
                          .colour = side.colour,
                          .selected = part == draft_.selected()});
    }
    paintTokens(pen, tokens, true);
    for (const SideEntry& side : scenario.sides) {
        if (!side.edge) continue;
        pen.tag(tr("Entry: %1").arg(QString::fromStdString(side.name)),
                pen.inches().map(lineOfEdge(*side.edge, scenario.table.size)).pointAt(0.15), 8, MapPen::Tag::Quiet);
    }
}

void EditControls::paintSelected(MapPen& pen) const {
    const MapPart part = draft_.selected();
    const QColor& colour = pen.palette.reach;
    if (part.kind == MapPart::Kind::Plan) {
        const Path way = wayOf(shown().plans[part.index], shown());
        pen.arrow(pen.at(way), colour, 2.5, Qt::SolidLine, 8);
        for (const Point stop : way) pen.ring(pen.at(stop), 5, QPen(colour, 2));
    } else if (part.kind == MapPart::Kind::Piece) {
        const TerrainPiece& piece = shown().terrain[part.index];
        const double reach = (tokenRadius(pen.perInch()) + 2) / pen.perInch();
        const PieceFrame frame(piece);
        pen.painter.setBrush(Qt::NoBrush);
        pen.painter.setPen(QPen(colour, 1, Qt::DashLine));
        pen.painter.drawPolygon((frame.toTable * pen.inches()).map(QPolygonF(grown(frame.box, reach))));
        pen.painter.setPen(QPen(colour, 1.5));
        for (const Handle& handle : handles(reach)) {
            pen.painter.setBrush(handle.grip == Grip::Corner ? colour : pen.palette.paper);
            const QRectF box = squareAround(pen.at(handle.at), handle.grip == Grip::Turn   ? 12
                                                               : handle.grip == Grip::Size ? 8
                                                                                           : 6);
            handle.grip == Grip::Size ? pen.painter.drawRect(box) : pen.painter.drawEllipse(box);
        }
        if (held_.grip == Grip::Size || held_.grip == Grip::Corner) tagSize(pen, piece);
    } else if (part.kind != MapPart::Kind::Nothing && part.kind != MapPart::Kind::Figure) {
        pen.ring(pen.at(shownSpot(part)), tokenRadius(pen.perInch()) + 2, QPen(colour, 2));
    }
}

void EditControls::paintSketch(MapPen& pen) const {
    if (held_.grip == Grip::Picture) {
        const Backdrop& picture = *dragged_.table.picture;
        pen.line(pen.inches().map(QPolygonF(tableRect(picture.size).translated(toQt(picture.at)))), pen.palette.reach,
                 2);
        pen.arrow(pen.at(Path{grabbedAt_, grabbedAt_ + picture.at - held_.at}), pen.palette.reach, 2, Qt::SolidLine);
    } else if (held_.grip == Grip::Drawing) {
        if (!sketch_.empty()) tagSize(pen, {.kind = tool_.terrain, .outline = sketch_});
    } else {
        pen.line(pen.at(sketch_), pen.palette.reach, 2);
        for (const Point spot : sketch_) pen.ring(pen.at(spot), 3, QPen(pen.palette.reach, 2));
        if (next_ && !sketch_.empty()) paintRuler(pen, sketch_.back(), *next_);
        if (next_) pen.ring(pen.at(*next_), 4, QPen(pen.palette.reach, 2));
    }
}

void EditControls::paintLive(MapPen& pen) {
    const MapPart part = draft_.selected();
    const bool drawing = held_.grip == Grip::Drawing;
    if (drawing || (held_.grip != Grip::Nothing && held_.grip != Grip::Picture && part.kind == MapPart::Kind::Piece)) {
        pen.painter.save();
        pen.painter.setTransform(pen.inches(), true);
        canvas_.ground().paintPiece(
            pen.painter, pen.palette,
            drawing ? TerrainPiece{.kind = tool_.terrain, .outline = sketch_} : dragged_.terrain[part.index]);
        pen.painter.restore();
    }
    paintPlaces(pen, shown(), true);
    for (const PlanEntry& plan : shown().plans) paintRoute(pen, wayOf(plan, shown()));
    paintFigures(pen);
    paintGroundNames(pen, shown(), true);
    paintSelected(pen);
    paintSketch(pen);
}

}  // namespace lonestar
