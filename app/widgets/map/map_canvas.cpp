#include "app/widgets/map/map_canvas.h"

#include <QScrollBar>
#include <algorithm>

#include "app/drawing/map/map_marks.h"
#include "app/drawing/theme/shapes.h"
#include "app/files/preferences.h"
#include "app/widgets/buttons.h"

// The canvas's view and painting. Its mouse and keyboard are in map_canvas_input.cpp.
namespace lonestar {
namespace {

double screenUnit() { return Preferences::instance().textPercent() / 100.0; }

}  // namespace

MapCanvas::MapCanvas(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCacheMode(CacheBackground);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(240, 160);
    setAccessibleName(tr("Map"));
    viewport()->setMouseTracking(true);
    followPreferences(this, [this] { applyZoom(); });
}

void MapCanvas::setGround(const TableEntry& table, const std::vector<TerrainPiece>& pieces) {
    const Point before = ground_.size();
    if (!ground_.set(table, pieces)) return;
    if (table.size != before) zoom_ = 1;
    applyZoom();
}

void MapCanvas::leaveOut(int piece) {
    if (std::exchange(leftOut_, piece) != piece) resetCachedContent();
    viewport()->update();
}

void MapCanvas::refresh() {
    still_ = {};
    viewport()->update();
}

double MapCanvas::fittingScale() const {
    const double margins = 1.5 * scaleMargin * screenUnit() + 4;
    const Point size = ground_.size();
    return std::max(0.1, std::min((viewport()->width() - margins) / size.x, (viewport()->height() - margins) / size.y));
}

void MapCanvas::applyZoom() {
    constexpr double mostPixelsPerInch = 120;
    zoom_ = std::max(1.0, std::min(zoom_, mostPixelsPerInch / fittingScale()));
    const double perInch = fittingScale() * zoom_;
    const double margin = scaleMargin * screenUnit() / perInch;
    setSceneRect(tableRect(ground_.size()).adjusted(-margin, -margin, margin / 2, margin / 2));
    setTransform(QTransform::fromScale(perInch, perInch));
    resetCachedContent();
    refresh();
}

void MapCanvas::scrollBy(QPointF pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(pixels.y()));
}

void MapCanvas::zoomAbout(QPointF spot, double factor) {
    const Point under = pointerAt(spot, {}).at;
    zoom_ *= factor;
    applyZoom();
    scrollBy(viewOf(under) - spot);
}

void MapCanvas::zoomBy(double factor) {
    zoomAbout(crossShown_ ? viewOf(cross_) : QRectF(viewport()->rect()).center(), factor);
}

void MapCanvas::fitTable() {
    zoom_ = 1;
    applyZoom();
}

void MapCanvas::reveal(Point point) { ensureVisible(squareAround(toQt(point), 0.1), 40, 40); }

void MapCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    applyZoom();
}

MapPen MapCanvas::penFor(QPainter& painter) const {
    const double unit = screenUnit();
    painter.setWorldTransform(QTransform::fromScale(unit, unit));
    return {painter, screenPalette(), viewOf({}) / unit, transform().m11() / unit,
            QRectF({}, QSizeF(viewport()->size()) / unit)};
}

void MapCanvas::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(grown(rect, 1), theme::colours().panel);
    ground_.paint(*painter, screenPalette(), rect, leftOut_);
}

void MapCanvas::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (controls_ == nullptr) return;
    if (still_.isNull() || stillView_ != viewportTransform()) {
        stillView_ = viewportTransform();
        still_ = QPixmap(viewport()->size() * devicePixelRatioF());
        still_.setDevicePixelRatio(devicePixelRatioF());
        still_.fill(Qt::transparent);
        QPainter layer(&still_);
        MapPen pen = penFor(layer);
        controls_->paintStill(pen);
        paintTableEdge(pen, ground_.size());
    }
    painter->save();
    painter->resetTransform();
    painter->drawPixmap(0, 0, still_);
    MapPen pen = penFor(*painter);
    controls_->paintLive(pen);
    if (crossShown_) paintCross(pen);
    if (showsFocus(*this)) theme::drawFocusRing(*painter, pen.visible(), 4);
    painter->restore();
}

void MapCanvas::paintCross(MapPen& pen) const {
    const QPointF centre = pen.at(cross_);
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        pen.line({centre + arm * 6, centre + arm * 18}, pen.palette.reach, 2);
    }
}

}  // namespace lonestar
