#pragma once

#include <QGraphicsView>

#include "app/drawing/map/ground_drawing.h"
#include "app/widgets/map/map_controls.h"

namespace lonestar {

/// The table with zoom and pan, for play and for the editor. The keyboard moves a cross that does all a mouse does.
class MapCanvas : public QGraphicsView {
    Q_OBJECT
public:
    static constexpr double zoomStep = 1.4;

    explicit MapCanvas(QWidget* parent = nullptr);

    /// The controls must outlive the canvas's last event.
    void setControls(MapControls* controls) { controls_ = controls; }
    void setGround(const TableEntry& table, const std::vector<TerrainPiece>& pieces);
    const GroundDrawing& ground() const { return ground_; }
    /// Leaves a piece out of the ground while it is being dragged; `none` puts it back.
    void leaveOut(int piece);
    /// What the controls show has changed.
    void refresh();

    void zoomBy(double factor);
    void fitTable();
    /// Scrolls a spot into view.
    void reveal(Point point);
    /// Where a spot is in the viewport.
    QPointF viewOf(Point point) const { return viewportTransform().map(toQt(point)); }

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Gesture { None, Pressed, Dragging, Panning };

    double fittingScale() const;
    void applyZoom();
    void zoomAbout(QPointF spot, double factor);
    void scrollBy(QPointF pixels);
    MapPen penFor(QPainter& painter) const;
    void paintCross(MapPen& pen) const;

    Pointer pointerAt(QPointF spot, Qt::KeyboardModifiers modifiers) const;
    Pointer crossPointer(Qt::KeyboardModifiers modifiers = {}) const;
    void hoverAt(const std::optional<Pointer>& pointer);
    bool usesKey(const QKeyEvent& event) const;
    void moveCross(Point to);
    void stepCross(const QKeyEvent& event);
    void jumpCross(int step);
    void pressCross(const QKeyEvent& event);

    MapControls* controls_ = nullptr;
    GroundDrawing ground_;
    int leftOut_ = none;
    double zoom_ = 1;  ///< 1 shows the whole table.
    QPixmap still_;
    QTransform stillView_;

    Gesture gesture_ = Gesture::None;
    QPointF pressedAt_;
    Point cross_;
    bool crossShown_ = false;
    int stop_ = none;
};

}  // namespace lonestar
