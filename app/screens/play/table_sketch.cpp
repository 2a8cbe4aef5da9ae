#include "app/screens/play/table_sketch.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "app/drawing/map/fog_marks.h"
#include "app/drawing/map/marker_tokens.h"
#include "app/drawing/theme/theme.h"
#include "app/files/document.h"
#include "app/files/preferences.h"
#include "app/widgets/label.h"
#include "app/words/marker_words.h"
#include "app/words/names.h"

namespace lonestar {
namespace {

/// The map's tokens are drawn this much smaller.
constexpr double tokenScale = 0.74;
constexpr double tokenReach = 11;

}  // namespace

TableSketch::TableSketch(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setAccessibleName(tr("A sketch of the table"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setCursor(Qt::OpenHandCursor);
}

QSize TableSketch::sizeHint() const { return {228, 60}; }

void TableSketch::refresh() {
    const PlayerView& game = document_.view();
    if (ground_.set(game.setup().scenario->table, game.setup().scenario->terrain)) still_ = {};
    tokens_ = tokensOf(game.setup(), game.state());
    std::erase_if(tokens_, [](const Token& token) {
        return !token.figure.active() && token.figure.status != Status::Surrendered;
    });
    for (Token& token : tokens_) {
        token.figure.wounds = {};
        token.figure.down = token.figure.mounted = token.figure.acted = false;
        token.mark = initialsOf(token.name);
        token.turn = token.id == game.figureInPlay();
    }
    drag_.reset();
    update();
}

std::vector<Token> TableSketch::shownTokens() const {
    std::vector<Token> shown = tokens_;
    const auto keepInside = [&] {
        for (Token& token : shown) token.figure.at = clampedToTable(token.figure.at, ground_.size(), 10 / perInch());
    };
    keepInside();
    spreadTokens(shown, perInch() / tokenScale);
    keepInside();
    return shown;
}

QPointF TableSketch::spotOf(FigureId figure) const {
    const std::vector<Token> shown = shownTokens();
    const auto token = std::ranges::find(shown, figure, &Token::id);
    return token == shown.end() ? QPointF() : spotOf(token->figure.at);
}

QRectF TableSketch::tableBox() const {
    const QSizeF size = tableRect(ground_.size()).size().scaled(this->size(), Qt::KeepAspectRatio);
    return {QPointF(std::floor(width() - size.width()), 0), size};
}

double TableSketch::perInch() const { return tableBox().width() / ground_.size().x; }

QPointF TableSketch::spotOf(Point at) const { return tableBox().topLeft() + toQt(at) * perInch(); }

Point TableSketch::inchesAt(QPointF spot) const {
    const QPointF inches = (spot - tableBox().topLeft()) / perInch();
    return clampedToTable({std::round(inches.x() * 10) / 10, std::round(inches.y() * 10) / 10}, ground_.size());
}

FigureId TableSketch::figureAt(QPointF spot) const {
    const std::vector<Token> shown = shownTokens();
    const Token* token = tokenAt(shown, inchesAt(spot), tokenReach / perInch());
    return token == nullptr ? nobody : token->id;
}

std::optional<Marker> TableSketch::markerUnder(QPointF spot) const {
    const std::vector<Marker>& markers = document_.view().state().markers;
    const std::vector<Marker> shown = spreadMarkers(markers, ground_.size(), perInch() / tokenScale);
    const Marker* marker = markerAt(shown, inchesAt(spot), tokenReach / perInch());
    return marker == nullptr ? std::nullopt : std::optional(markers[marker - shown.data()]);
}

void TableSketch::paintGround() {
    // The sketch's size changes from turn to turn, so the largest picture so far is kept, and scaled down.
    const QSize pixels = (tableBox().size() * devicePixelRatio()).toSize();
    if (std::exchange(stillIsDark_, theme::colours().dark) == theme::colours().dark && still_.width() >= pixels.width())
        return;
    still_ = QPixmap(pixels);
    still_.setDevicePixelRatio(devicePixelRatio());
    still_.fill(screenPalette().ground);
    QPainter painter(&still_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(perInch(), perInch());
    ground_.paint(painter, screenPalette(), tableRect(ground_.size()));
}

void TableSketch::paintEvent(QPaintEvent* /*event*/) {
    if (tableBox().isEmpty()) return;
    paintGround();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawPixmap(tableBox().toRect(), still_);
    painter.translate(tableBox().topLeft());
    painter.scale(tokenScale, tokenScale);
    MapPen pen(painter, screenPalette(), {}, perInch() / tokenScale, QRectF({}, tableBox().size() / tokenScale));
    paintStartZones(pen, document_.view().setup(), document_.view().state());
    const bool dragging = drag_ && drag_->moved;
    if (dragging && drag_->draws()) {
        painter.setPen(roundPen(pen.palette.ink, 1.5, Qt::DashLine));
        painter.setBrush(faded(pen.palette.timber, 0.5));
        painter.drawRect(QRectF(pen.at(drag_->from), pen.at(drag_->to)).normalized());
    }
    std::vector<Marker> markers = document_.view().state().markers;
    for (Marker& marker : markers) {
        if (dragging && marker.number == drag_->marker) marker.at = drag_->to;
    }
    paintMarkers(pen, document_.view().setup(), markers);
    for (Token& token : shownTokens()) {
        if (dragging && token.id == drag_->figure) token.figure.at = drag_->to;
        paintToken(pen, token);
    }
    if (dragging && !drag_->draws())
        pen.tag(playersUnits().way(distance(drag_->from, drag_->to)), pen.at(drag_->to), 16, MapPen::Tag::Strong);
}

bool TableSketch::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const FigureId figure = figureAt(help.pos());
    const std::optional<Marker> marker = markerUnder(help.pos());
    const QString tip = figure != nobody ? labelOf(document_.view().setup(), figure)
                        : marker         ? markerName(marker->number)
                                         : tr("Drag a figure to where it stands, or drag on bare ground to draw a "
                                                      "building. You never have to, but Enter is then right more often.");
    QToolTip::showText(help.globalPos(), plainToolTip(tip), this);
    return true;
}

void TableSketch::mousePressEvent(QMouseEvent* event) {
    drag_.reset();
    if (event->button() != Qt::LeftButton || !tableBox().contains(event->position())) return;
    const FigureId figure = figureAt(event->position());
    const Point at = inchesAt(event->position());
    drag_ = Drag{figure, figure == nobody ? at : std::ranges::find(tokens_, figure, &Token::id)->figure.at, at};
    if (const std::optional<Marker> marker = markerUnder(event->position()); marker && figure == nobody)
        drag_ = Drag{nobody, marker->at, at, marker->number};
}

void TableSketch::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) return;
    constexpr int leastPixels = 3;
    const Point at = inchesAt(event->position());
    if (!drag_->moved && distance(at, drag_->to) * perInch() < leastPixels) return;
    drag_->moved = true;
    drag_->to = at;
    update();
}

void TableSketch::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    update();
    if (!drag) return;
    if (!drag->moved) return document_.select(drag->figure);
    if (drag->marker != 0) {
        document_.apply(PutMarker{drag->marker, drag->to});
        return;
    }
    const Point size = drag->to - drag->from;
    // A slip beside a token is not a building.
    if (drag->figure == nobody && std::min(std::abs(size.x), std::abs(size.y)) < 1.5) return;
    if (const std::optional<Answer> put = document_.view().deploying(drag->figure, drag->to)) {
        document_.apply(*put);
        return;
    }
    document_.apply(drag->figure == nobody ? Command(SketchBuilding{drag->from, drag->to})
                                           : SketchFigure{drag->figure, drag->to});
}

}  // namespace lonestar
