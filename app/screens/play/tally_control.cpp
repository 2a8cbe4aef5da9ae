#include "app/screens/play/tally_control.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "app/drawing/theme/shapes.h"
#include "app/widgets/label.h"

namespace lonestar {

TallyControl::TallyControl(QWidget* parent) : QAbstractSlider(parent) {
    // A click leaves the focus where it was, so that Enter still resolves the next turn.
    setFocusPolicy(Qt::TabFocus);
    setOrientation(Qt::Horizontal);
    setMouseTracking(true);
    setAccessibleDescription(tr("The arrow keys change it by one. A number sets it."));
}

void TallyControl::cover(const Tally& tally, const QTransform& toParent) {
    if (tally.name != tally_.name) sinceDigit_.invalidate();
    tally_ = tally;
    QRectF bounds;
    for (QRectF& cell : tally_.cells) {
        cell = toParent.mapRect(cell);
        bounds |= cell;
    }
    const int margin = tally.kind == Tally::Kind::Loaded ? 4 : 2;
    setGeometry(bounds.toAlignedRect().adjusted(-margin, -2, margin, 2));
    for (QRectF& cell : tally_.cells) cell.translate(-pos());
    setAccessibleName(tally.name);
    setToolTip(plainToolTip(tally.name));
    const QSignalBlocker quiet(this);
    setRange(0, tally.most);
    setValue(tally.value);
}

int TallyControl::cellAt(QPointF point) const {
    const auto cell = std::ranges::find_if(tally_.cells, [&](const QRectF& box) { return box.contains(point); });
    return cell == tally_.cells.end() ? none : static_cast<int>(cell - tally_.cells.begin());
}

void TallyControl::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hovered_ != none && hovered_ < std::ssize(tally_.cells)) {
        QColor glow = theme::colours().focus;
        glow.setAlpha(60);
        theme::drawBox(painter, tally_.cells[hovered_], glow, {}, 0, 6);
    }
    if (hasFocus()) theme::drawFocusRing(painter, rect(), 6);
}

void TallyControl::mousePressEvent(QMouseEvent* event) {
    const int cell = cellAt(event->position());
    if (event->button() != Qt::LeftButton || cell == none) return event->ignore();
    if (tally_.kind == Tally::Kind::Spare) {
        setValue(value() + (cell == 0 ? -1 : 1));
    } else {
        setValue(cell < value() ? cell : cell + 1);
    }
}

void TallyControl::hover(int cell) {
    if (cell == hovered_) return;
    hovered_ = cell;
    setCursor(cell == none ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void TallyControl::mouseMoveEvent(QMouseEvent* event) { hover(cellAt(event->position())); }

void TallyControl::leaveEvent(QEvent* /*event*/) { hover(none); }

void TallyControl::typeDigit(int digit) {
    const int longer = value() * 10 + digit;
    const bool runsOn = sinceDigit_.isValid() && !sinceDigit_.hasExpired(2LL * QApplication::keyboardInputInterval());
    sinceDigit_.start();
    setValue(runsOn && longer <= maximum() ? longer : digit);
}

void TallyControl::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_0 && key <= Qt::Key_9) return typeDigit(key - Qt::Key_0);
    sinceDigit_.invalidate();
    if (key == Qt::Key_Plus || key == Qt::Key_Minus) return setValue(value() + (key == Qt::Key_Plus ? 1 : -1));
    QAbstractSlider::keyPressEvent(event);
}

// The wheel scrolls the sheet, and must never wound anybody.
void TallyControl::wheelEvent(QWheelEvent* event) { event->ignore(); }

}  // namespace lonestar
