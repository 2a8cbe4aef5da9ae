#include <QApplication>
#include <QMenu>
#include <QToolTip>

#include "app/drawing/map/tokens.h"
#include "app/files/preferences.h"
#include "app/widgets/label.h"
#include "app/widgets/map/map_canvas.h"

// The canvas's mouse and keyboard.
namespace lonestar {

Pointer MapCanvas::pointerAt(QPointF spot, Qt::KeyboardModifiers modifiers) const {
    const double perInch = transform().m11() * 100 / Preferences::instance().textPercent();
    return {fromQt(viewportTransform().inverted().map(spot)), (tokenRadius(perInch) + 2) / perInch, modifiers};
}

Pointer MapCanvas::crossPointer(Qt::KeyboardModifiers modifiers) const {
    return {cross_, pointerAt({}, {}).reach, modifiers, true};
}

void MapCanvas::hoverAt(const std::optional<Pointer>& pointer) {
    viewport()->setCursor(controls_->hover(pointer));
    viewport()->update();
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && controls_ != nullptr && gesture_ == Gesture::None) hoverAt({});
    if (event->type() != QEvent::ToolTip) return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString words = gesture_ == Gesture::None ? controls_->describe(pointerAt(help->pos(), {})) : QString();
    QToolTip::showText(help->globalPos(), plainToolTip(words), viewport(), squareAround(help->pos(), 16).toRect());
    return true;
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerEighthDegree = 1.002;
    zoomAbout(event->position(), std::pow(zoomPerEighthDegree, event->angleDelta().y()));
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (gesture_ == Gesture::Dragging) controls_->cancel();
    crossShown_ = false;
    pressedAt_ = event->position();
    gesture_ = event->button() == Qt::LeftButton     ? Gesture::Pressed
               : event->button() == Qt::MiddleButton ? Gesture::Panning
                                                     : Gesture::None;
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (crossShown_ && gesture_ == Gesture::Dragging) return;
    crossShown_ = false;
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (gesture_ == Gesture::Pressed &&
        (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        gesture_ = controls_->grab(pointerAt(pressedAt_, event->modifiers())) ? Gesture::Dragging : Gesture::Panning;
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    if (gesture_ == Gesture::None) {
        hoverAt(pointer);
    } else if (gesture_ == Gesture::Panning) {
        scrollBy(std::exchange(pressedAt_, event->position()) - event->position());
    } else if (gesture_ == Gesture::Dragging) {
        controls_->drag(pointer);
        viewport()->update();
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    cross_ = clampedToTable(pointer.at, ground_.size());
    if (gesture == Gesture::Pressed) controls_->click(pointer);
    if (gesture == Gesture::Dragging) controls_->drop(pointer);
    hoverAt(pointer);
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) controls_->doubleClick(pointerAt(event->position(), event->modifiers()));
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    controls_->fillMenu(*menu, byKey ? crossPointer() : pointerAt(event->pos(), {}));
    if (!menu->isEmpty()) menu->addSeparator();
    menu->addAction(tr("Show the whole table"), this, &MapCanvas::fitTable);
    menu->popup(byKey ? viewport()->mapToGlobal(viewOf(cross_).toPoint()) : event->globalPos());
}

bool MapCanvas::usesKey(const QKeyEvent& event) const {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return gesture_ == Gesture::Dragging;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Escape:
    case Qt::Key_G:
    case Qt::Key_N:
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
    case Qt::Key_0: return true;
    default: return false;
    }
}

bool MapCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && usesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

void MapCanvas::moveCross(Point to) {
    cross_ = clampedToTable(to, ground_.size());
    crossShown_ = true;
    reveal(cross_);
    if (gesture_ == Gesture::Dragging) {
        controls_->drag(crossPointer());
        viewport()->update();
    } else {
        hoverAt(crossPointer());
    }
    setAccessibleDescription(controls_->describe(crossPointer()));
}

void MapCanvas::jumpCross(int step) {
    const Path stops = controls_->stops();
    const auto count = static_cast<int>(stops.size());
    if (count == 0) return moveCross(ground_.size() * 0.5);
    stop_ = crossShown_ ? (stop_ + step + count) % count : 0;
    moveCross(stops[stop_]);
}

void MapCanvas::stepCross(const QKeyEvent& event) {
    if (!crossShown_) return jumpCross(0);
    const auto along = [&](Qt::Key more, Qt::Key less) {
        return event.key() == more ? 1.0 : event.key() == less ? -1 : 0;
    };
    const Point way{along(Qt::Key_Right, Qt::Key_Left), along(Qt::Key_Down, Qt::Key_Up)};
    moveCross(cross_ + way * (event.modifiers() & Qt::ShiftModifier ? 0.25 : 1));
}

/// Space clicks and G grabs; Shift+G grabs as the mouse does with Ctrl. Either lets go again.
void MapCanvas::pressCross(const QKeyEvent& event) {
    if (!crossShown_) return jumpCross(0);
    if (std::exchange(gesture_, Gesture::None) == Gesture::Dragging) {
        controls_->drop(crossPointer());
    } else if (event.key() == Qt::Key_Space) {
        controls_->click(crossPointer(event.modifiers()));
    } else if (controls_->grab(
                   crossPointer(event.modifiers() & Qt::ShiftModifier ? Qt::ControlModifier : Qt::NoModifier))) {
        gesture_ = Gesture::Dragging;
    }
    moveCross(cross_);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    if (!usesKey(*event)) return event->ignore();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(zoomStep);
    case Qt::Key_Minus: return zoomBy(1 / zoomStep);
    case Qt::Key_0: return fitTable();
    case Qt::Key_N: return jumpCross(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: return stepCross(*event);
    case Qt::Key_Escape:
        gesture_ = Gesture::None;
        if (!controls_->cancel()) crossShown_ = false;
        return hoverAt({});
    default: return pressCross(*event);
    }
}

void MapCanvas::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason || controls_ == nullptr) return;
    if (std::exchange(gesture_, Gesture::None) == Gesture::Dragging) controls_->cancel();
    crossShown_ = false;
    hoverAt({});
}

}  // namespace lonestar
