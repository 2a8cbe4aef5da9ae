#include <QtMath>
#include <algorithm>

#include "app/drawing/map/piece_shapes.h"
#include "app/screens/map_editor/edit_controls.h"
#include "app/screens/map_editor/map_edits.h"
#include "app/widgets/map/map_canvas.h"

// The editor's handles and drags.
namespace lonestar {
namespace {

/// To a quarter of an inch or, with Ctrl, a hundredth.
Point onGrid(Point point, const Pointer& pointer) {
    const double steps = pointer.modifiers & Qt::ControlModifier ? 100 : 4;
    return {std::rint(point.x * steps) / steps, std::rint(point.y * steps) / steps};
}

}  // namespace

std::vector<EditControls::Handle> EditControls::handles(double reach) const {
    const MapPart part = draft_.selected();
    if (part.kind != MapPart::Kind::Piece || tool_.kind != MapTool::Kind::Select) return {};
    const TerrainPiece& piece = shown().terrain[part.index];
    const PieceFrame frame(piece);
    const QRectF box = grown(frame.box, reach);
    std::vector<Handle> all{{Grip::Turn, 0, fromQt(frame.toTable.map(QPointF(box.center().x(), box.top() - reach)))}};
    int index = 0;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        if (piece.outline.size() > 2) all.push_back({Grip::Size, index++, fromQt(frame.toTable.map(corner))});
    }
    index = 0;
    for (const Point corner : piece.outline) all.push_back({Grip::Corner, index++, corner});
    return all;
}

EditControls::Handle EditControls::handleUnder(const Pointer& pointer) const {
    const std::vector<Handle> all = handles(pointer.reach);
    const auto gap = [&](const Handle& handle) { return distance(handle.at, pointer.at); };
    const auto nearest = std::ranges::min_element(all, {}, gap);
    return nearest != all.end() && gap(*nearest) <= pointer.reach * 0.55 ? *nearest : Handle{};
}

Point EditControls::snapped(const Pointer& pointer) const {
    const Scenario& scenario = draft_.scenario();
    if (tool_.kind == MapTool::Kind::ScalePicture) return pointer.at;
    const Point at = clampedToTable(onGrid(pointer.at, pointer), scenario.table.size);
    if (const int wall = tool_.opening() ? MapEdits::wallAt(scenario, pointer.at, pointer.reach) : none; wall != none) {
        return nearestOnOutline(scenario.terrain[wall].outline, !isLine(scenario.terrain[wall].kind), at).at;
    }
    for (int place = 0; tool_.kind == MapTool::Kind::Route && place < std::ssize(scenario.places); ++place) {
        const Point spot = MapEdits::spotOf(scenario, {MapPart::Kind::Place, place});
        if (distance(spot, pointer.at) <= pointer.reach) return spot;
    }
    return at;
}

bool EditControls::grab(const Pointer& pointer) {
    Handle held = handleUnder(pointer);
    if (tool_.kind == MapTool::Kind::Terrain && sketch_.empty()) {
        held = {Grip::Drawing, 0, snapped(pointer)};
    } else if (tool_.kind == MapTool::Kind::MovePicture && draft_.scenario().table.picture) {
        held = {Grip::Picture, 0, draft_.scenario().table.picture->at};
    } else if (tool_.kind == MapTool::Kind::Select && held.grip == Grip::Nothing) {
        const MapPart part = MapEdits::partAt(draft_.placed(), pointer.at, pointer.reach);
        if (part.kind == MapPart::Kind::Nothing || part.kind == MapPart::Kind::Plan) return false;
        draft_.select(part);
        held = {Grip::Body, 0, MapEdits::spotOf(draft_.placed(), part)};
    }
    if (held.grip == Grip::Nothing) return false;
    held_ = held;
    grabbedAt_ = pointer.at;
    dragged_ = draft_.scenario();
    if (tool_.kind == MapTool::Kind::Select && draft_.selected().kind == MapPart::Kind::Piece) {
        canvas_.leaveOut(draft_.selected().index);
    }
    return true;
}

TerrainPiece EditControls::reshaped(const Pointer& pointer) const {
    TerrainPiece piece = draft_.scenario().terrain[draft_.selected().index];
    const PieceFrame frame(piece);
    if (held_.grip == Grip::Corner) {
        piece.outline[held_.index] = snapped(pointer);
        for (Path* openings : {&piece.doors, &piece.windows}) {
            for (Point& at : *openings) at = nearestOnOutline(piece.outline, !isLine(piece.kind), at).at;
        }
        return piece;
    }
    if (held_.grip == Grip::Turn) {
        const double step = pointer.modifiers & Qt::ControlModifier ? 1 : 5;
        const QPointF centre = toQt(frame.centre());
        const double degrees = QLineF(centre, toQt(pointer.at)).angleTo(QLineF(centre, toQt(grabbedAt_)));
        return turned(piece, std::rint(degrees / step) * step);
    }
    constexpr double least = 0.25;
    const Point shift = onGrid(fromQt(frame.toTable.inverted().map(toQt(pointer.at - grabbedAt_))), pointer);
    QRectF box = frame.box;
    if (held_.index % 2 == 0) {
        box.setLeft(std::min(box.left() + shift.x, box.right() - least));
    } else {
        box.setRight(std::max(box.right() + shift.x, box.left() + least));
    }
    if (held_.index < 2) {
        box.setTop(std::min(box.top() + shift.y, box.bottom() - least));
    } else {
        box.setBottom(std::max(box.bottom() + shift.y, box.top() + least));
    }
    return refitted(piece, box);
}

void EditControls::drag(const Pointer& pointer) {
    const MapPart part = draft_.selected();
    const Point shift = pointer.at - grabbedAt_;
    switch (held_.grip) {
    case Grip::Nothing: break;
    case Grip::Drawing:
        next_ = snapped(pointer);
        sketch_ = draggedOutline(tool_.terrain, held_.at, *next_);
        break;
    case Grip::Picture: dragged_.table.picture->at = held_.at + shift; break;
    case Grip::Body:
        // A piece moves by whole steps of the grid, so that it stays on it or off it as it was.
        if (part.kind == MapPart::Kind::Piece) {
            dragged_.terrain[part.index] = draft_.scenario().terrain[part.index];
            MapEdits::moveTo(dragged_, part, held_.at + onGrid(shift, pointer));
        } else {
            MapEdits::moveTo(dragged_, part, onGrid(held_.at + shift, pointer));
        }
        break;
    default: dragged_.terrain[part.index] = reshaped(pointer);
    }
}

void EditControls::drop(const Pointer& pointer) {
    drag(pointer);
    const Grip grip = held_.grip;
    const QString name = MapEdits::nameOf(draft_.scenario(), draft_.selected());
    if (grip == Grip::Drawing) {
        addPiece(sketch_);
    } else if (grip != Grip::Nothing) {
        const QString label = grip == Grip::Picture ? tr("Move the picture")
                              : grip == Grip::Body  ? tr("Move %1").arg(name)
                              : grip == Grip::Turn  ? tr("Turn %1").arg(name)
                                                    : tr("Reshape %1").arg(name);
        draft_.edit(label, [&](Scenario& scenario) { scenario = dragged_; });
    }
    letGo();
}

void EditControls::letGo() {
    if (held_.grip == Grip::Drawing) sketch_.clear();
    held_ = {};
    canvas_.leaveOut(none);
}

}  // namespace lonestar
