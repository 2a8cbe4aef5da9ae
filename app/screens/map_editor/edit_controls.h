#pragma once

#include "app/screens/map_editor/map_draft.h"
#include "app/widgets/map/map_controls.h"

namespace lonestar {

class MapCanvas;

struct MapTool {
    enum class Kind { Select, Terrain, Place, Route, MovePicture, ScalePicture };

    Kind kind = Kind::Select;
    TerrainKind terrain = TerrainKind::Building;
    double inches = 0;  ///< For ScalePicture: how far apart the two spots are to be.

    bool opening() const {
        return kind == Kind::Terrain && (terrain == TerrainKind::Door || terrain == TerrainKind::Window);
    }
    bool operator==(const MapTool&) const = default;
};

/// The map in the editor: drawing with the current tool, and moving and reshaping what is selected.
class EditControls : public QObject, public MapControls {
    Q_OBJECT
public:
    EditControls(MapDraft& draft, MapCanvas& canvas, QObject* parent = nullptr);

    const MapTool& tool() const { return tool_; }
    void setTool(const MapTool& tool);
    QString hint() const;
    /// Ends the outline or route that is being clicked out.
    void finish();

    void paintStill(MapPen& pen) override;
    void paintLive(MapPen& pen) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    bool cancel() override;
    void click(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    Qt::CursorShape hover(const std::optional<Pointer>& pointer) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    Path stops() const override;
    QString describe(const Pointer& pointer) const override;

Q_SIGNALS:
    void toolChanged();

private:
    enum class Grip { Nothing, Body, Corner, Size, Turn, Drawing, Picture };
    struct Handle {
        Grip grip = Grip::Nothing;
        int index = 0;
        Point at;
    };

    /// With the drag so far.
    const Scenario& shown() const { return held_.grip == Grip::Nothing ? draft_.scenario() : dragged_; }
    Point shownSpot(MapPart part) const;
    std::vector<Handle> handles(double reach) const;
    Handle handleUnder(const Pointer& pointer) const;
    Point snapped(const Pointer& pointer) const;
    TerrainPiece reshaped(const Pointer& pointer) const;
    void letGo();
    void addPiece(const Path& outline);
    void addOpening(const Pointer& pointer);
    void addCorner(const Pointer& pointer);
    void added(MapPart::Kind kind, std::size_t count);

    void paintFigures(MapPen& pen) const;
    void paintSelected(MapPen& pen) const;
    void paintSketch(MapPen& pen) const;

    MapDraft& draft_;
    MapCanvas& canvas_;
    MapTool tool_;
    Handle held_;
    Point grabbedAt_;
    Scenario dragged_;
    Path sketch_;  ///< The spots clicked so far, or the outline being dragged out.
    std::optional<Point> next_;
};

}  // namespace lonestar
