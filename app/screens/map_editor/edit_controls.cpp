#include "app/screens/map_editor/edit_controls.h"

#include <QMenu>
#include <algorithm>

#include "app/drawing/map/map_import.h"
#include "app/drawing/map/piece_shapes.h"
#include "app/files/preferences.h"
#include "app/screens/map_editor/map_edits.h"
#include "app/screens/map_editor/terrain_words.h"
#include "app/widgets/keys.h"
#include "app/widgets/map/map_canvas.h"

// The editor's tools and clicks. Its drags are in edit_controls_drag.cpp, and its drawing in edit_controls_paint.cpp.
namespace lonestar {

EditControls::EditControls(MapDraft& draft, MapCanvas& canvas, QObject* parent)
    : QObject(parent), draft_(draft), canvas_(canvas) {
    connect(&draft, &MapDraft::changed, this, [this] {
        letGo();
        canvas_.setGround(draft_.scenario().table, draft_.scenario().terrain);
        canvas_.refresh();
    });
}

void EditControls::setTool(const MapTool& tool) {
    letGo();
    sketch_.clear();
    next_.reset();
    if (std::exchange(tool_, tool) != tool) Q_EMIT toolChanged();
}

QString EditControls::hint() const {
    switch (tool_.kind) {
    case MapTool::Kind::Terrain:
        if (tool_.opening()) {
            return tr(
                "Click a wall or fence to add one. A click on a door or window swaps it. Esc when you have done.");
        }
        return withLocalKeys(
            tr("Drag to draw it, or click each corner and double-click the last. Ctrl leaves the grid."));
    case MapTool::Kind::Place: return tr("Click a spot that routes and special rules can name.");
    case MapTool::Kind::Route: return tr("Click each stop in turn, and double-click the last.");
    case MapTool::Kind::MovePicture: return tr("Drag the picture into place. Esc when you have done.");
    case MapTool::Kind::ScalePicture:
        return tr("Click two spots in the picture that are %1 apart.").arg(playersUnits().distance(tool_.inches));
    case MapTool::Kind::Select: break;
    }
    return draft_.selected().kind == MapPart::Kind::Piece
               ? tr("Squares resize it, the knob turns it, and dots move its corners. Double-click a side for another.")
               : tr("Drag figures, terrain and places. Click one to change it.");
}

bool EditControls::cancel() {
    if (held_.grip != Grip::Nothing || !sketch_.empty()) {
        setTool(tool_);
    } else if (tool_.kind != MapTool::Kind::Select) {
        setTool({});
    } else if (draft_.selected() != MapPart{}) {
        draft_.select({});
    } else {
        return false;
    }
    return true;
}

void EditControls::added(MapPart::Kind kind, std::size_t count) {
    setTool({});
    draft_.select({kind, static_cast<int>(count) - 1});
}

void EditControls::addPiece(const Path& outline) {
    const TerrainPiece piece{.kind = tool_.terrain, .outline = outline};
    sketch_.clear();
    if (piece.outline.size() < leastCorners(piece.kind)) return;
    const QString label = tr("Draw %1").arg(TerrainWords::name(piece.kind).toLower());
    if (draft_.edit(label, [&](Scenario& scenario) { scenario.terrain.push_back(piece); })) {
        added(MapPart::Kind::Piece, draft_.scenario().terrain.size());
    }
}

void EditControls::addOpening(const Pointer& pointer) {
    // A click on the opening itself, however far the view is zoomed out.
    const MapPart there = MapEdits::openingAt(draft_.scenario(), pointer.at, std::min(pointer.reach, 0.5));
    if (there != MapPart{}) return draft_.swapOpening(there);
    const int wall = MapEdits::wallAt(draft_.scenario(), pointer.at, pointer.reach);
    if (wall == none) return;
    const bool door = tool_.terrain == TerrainKind::Door;
    draft_.edit(door ? tr("Add a door") : tr("Add a window"), [&](Scenario& scenario) {
        TerrainPiece& piece = scenario.terrain[wall];
        (door ? piece.doors : piece.windows).push_back(snapped(pointer));
    });
}

void EditControls::finish() {
    const Path spots = std::exchange(sketch_, {});
    canvas_.refresh();
    if (tool_.kind == MapTool::Kind::Terrain) {
        addPiece(spots);
    } else if (tool_.kind == MapTool::Kind::Route && !spots.empty()) {
        draft_.edit(tr("Plan a route"), [&](Scenario& scenario) { MapEdits::addRoute(scenario, spots); });
        added(MapPart::Kind::Plan, draft_.scenario().plans.size());
    } else if (tool_.kind == MapTool::Kind::ScalePicture && spots.size() == 2 && draft_.scenario().table.picture) {
        draft_.edit(tr("Scale the picture"), [&](Scenario& scenario) {
            scaleBackdrop(*scenario.table.picture, spots[0], spots[1], tool_.inches);
        });
        setTool({});
    }
}

void EditControls::addCorner(const Pointer& pointer) {
    const Point at = snapped(pointer);
    const auto near = [&](Point spot) { return distance(spot, at) < std::min(0.4, pointer.reach / 2); };
    const bool closes = tool_.kind == MapTool::Kind::Terrain && sketch_.size() > 2 && near(sketch_.front());
    if (closes && isLine(tool_.terrain)) sketch_.push_back(sketch_.front());
    if (closes || (!sketch_.empty() && near(sketch_.back()))) return finish();
    sketch_.push_back(at);
    if (tool_.kind == MapTool::Kind::ScalePicture && sketch_.size() == 2) finish();
}

void EditControls::click(const Pointer& pointer) {
    if (tool_.kind == MapTool::Kind::Select) {
        if (handleUnder(pointer).grip != Grip::Nothing) return;
        draft_.select(MapEdits::partAt(draft_.placed(), pointer.at, pointer.reach));
    } else if (tool_.kind == MapTool::Kind::Place) {
        draft_.edit(tr("Add a place"), [&](Scenario& scenario) { MapEdits::addPlace(scenario, snapped(pointer)); });
        added(MapPart::Kind::Place, draft_.scenario().places.size());
    } else if (tool_.opening()) {
        addOpening(pointer);
    } else if (tool_.kind != MapTool::Kind::MovePicture) {
        addCorner(pointer);
    }
}

void EditControls::doubleClick(const Pointer& pointer) {
    if (!sketch_.empty()) return addCorner(pointer);
    const MapPart part = draft_.selected();
    if (tool_.kind != MapTool::Kind::Select || part.kind != MapPart::Kind::Piece) return;
    const TerrainPiece& piece = draft_.scenario().terrain[part.index];
    const SpotOnOutline spot = nearestOnOutline(piece.outline, !isLine(piece.kind), pointer.at);
    if (spot.gap > pointer.reach / 2 || handleUnder(pointer).grip != Grip::Nothing) return;
    draft_.edit(tr("Add a corner"), [&](Scenario& scenario) {
        Path& outline = scenario.terrain[part.index].outline;
        outline.insert(outline.begin() + spot.side + 1, spot.at);
    });
}

Qt::CursorShape EditControls::hover(const std::optional<Pointer>& pointer) {
    next_.reset();
    if (!pointer) return Qt::ArrowCursor;
    if (tool_.kind == MapTool::Kind::MovePicture) return Qt::OpenHandCursor;
    if (tool_.kind != MapTool::Kind::Select) {
        next_ = snapped(*pointer);
        return Qt::CrossCursor;
    }
    if (handleUnder(*pointer).grip != Grip::Nothing) return Qt::SizeAllCursor;
    return MapEdits::partAt(draft_.placed(), pointer->at, pointer->reach) == MapPart{} ? Qt::ArrowCursor
                                                                                       : Qt::OpenHandCursor;
}

void EditControls::fillMenu(QMenu& menu, const Pointer& pointer) {
    if (!sketch_.empty()) {
        menu.addAction(tr("Finish"), this, &EditControls::finish);
        return;
    }
    const Handle handle = handleUnder(pointer);
    if (handle.grip == Grip::Nothing) draft_.select(MapEdits::partAt(draft_.placed(), pointer.at, pointer.reach));
    const MapPart part = draft_.selected();
    if (part.kind == MapPart::Kind::Piece) {
        const TerrainPiece& piece = draft_.scenario().terrain[part.index];
        if (handle.grip == Grip::Corner && piece.outline.size() > leastCorners(piece.kind)) {
            menu.addAction(tr("Remove this corner"), this, [this, part, handle] {
                draft_.edit(tr("Remove a corner"), [&](Scenario& scenario) {
                    Path& outline = scenario.terrain[part.index].outline;
                    outline.erase(outline.begin() + handle.index);
                });
            });
        } else if (nearestOnOutline(piece.outline, !isLine(piece.kind), pointer.at).gap <= pointer.reach / 2 &&
                   handle.grip == Grip::Nothing) {
            menu.addAction(tr("Add a corner here"), this, [this, pointer] { doubleClick(pointer); });
        }
        menu.addAction(tr("Duplicate"), &draft_, &MapDraft::duplicateSelected);
    }
    if (const std::optional<TerrainKind> kind = MapEdits::openingKind(draft_.scenario(), part)) {
        menu.addAction(kind == TerrainKind::Door ? tr("Make it a window") : tr("Make it a door"), this,
                       [this, part] { draft_.swapOpening(part); });
    }
    if (part != MapPart{}) {
        menu.addAction(part.kind == MapPart::Kind::Figure ? tr("Put back at the edge") : tr("Delete"), &draft_,
                       &MapDraft::removeSelected);
    }
}

Path EditControls::stops() const {
    const Scenario& scenario = draft_.placed();
    Path spots;
    for (const MapPart part : MapEdits::pointParts(scenario)) spots.push_back(MapEdits::spotOf(scenario, part));
    for (const TerrainPiece& piece : scenario.terrain) {
        if (piece.outline.size() > 1) spots.push_back(piece.outline[0] * 0.75 + piece.outline[1] * 0.25);
    }
    return spots;
}

QString EditControls::describe(const Pointer& pointer) const {
    const QString name =
        MapEdits::nameOf(draft_.scenario(), MapEdits::partAt(draft_.placed(), pointer.at, pointer.reach));
    if (!pointer.keyboard) return name;
    return tr("%1 east, %2 south. %3")
        .arg(playersUnits().distance(pointer.at.x), playersUnits().distance(pointer.at.y), name);
}

}  // namespace lonestar
