#include "tests/support/app/map_hand.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QTest>
#include <stdexcept>

#include "app/widgets/map/map_canvas.h"

namespace lonestar::test {
namespace {

MapCanvas& visibleCanvas(QWidget& host) {
    for (MapCanvas* canvas : host.findChildren<MapCanvas*>()) {
        if (canvas->isVisible()) return *canvas;
    }
    throw std::logic_error("No map is showing.");
}

/// QTest would round the spot to a pixel.
void sendMouse(MapCanvas& canvas, QEvent::Type type, Point at, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers) {
    const QPointF spot = canvas.viewOf(at);
    QMouseEvent event(type, spot, canvas.viewport()->mapToGlobal(spot),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, modifiers);
    QApplication::sendEvent(canvas.viewport(), &event);
}

}  // namespace

MapHand::MapHand(QWidget& host) : canvas_(visibleCanvas(host)) {}

void MapHand::hover(Point at) const { sendMouse(canvas_, QEvent::MouseMove, at, {}, {}); }

void MapHand::press(Point at, Qt::KeyboardModifiers modifiers) const {
    hover(at);
    sendMouse(canvas_, QEvent::MouseButtonPress, at, Qt::LeftButton, modifiers);
}

void MapHand::pull(Point to, Qt::KeyboardModifiers modifiers) const {
    sendMouse(canvas_, QEvent::MouseMove, to, Qt::LeftButton, modifiers);
}

void MapHand::release(Point at, Qt::KeyboardModifiers modifiers) const {
    sendMouse(canvas_, QEvent::MouseButtonRelease, at, {}, modifiers);
}

void MapHand::click(Point at, Qt::KeyboardModifiers modifiers) const {
    press(at, modifiers);
    release(at, modifiers);
}

void MapHand::doubleClick(Point at) const {
    click(at);
    sendMouse(canvas_, QEvent::MouseButtonDblClick, at, Qt::LeftButton, {});
    release(at);
}

void MapHand::drag(Point from, Point to, Qt::KeyboardModifiers modifiers) const {
    press(from, modifiers);
    pull(to, modifiers);
    canvas_.viewport()->repaint();
    release(to, modifiers);
}

void MapHand::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    canvas_.setFocus();
    QTest::keyClick(&canvas_, key, modifiers);
}

bool MapHand::pick(Point at, const QString& text) const {
    const QPoint spot = canvas_.viewOf(at).toPoint();
    QContextMenuEvent event(QContextMenuEvent::Mouse, spot, canvas_.viewport()->mapToGlobal(spot));
    QApplication::sendEvent(canvas_.viewport(), &event);
    QMenu* menu = canvas_.findChildren<QMenu*>().back();
    for (QAction* action : menu->actions()) {
        if (!action->text().contains(text)) continue;
        // Newer Qt ignores a click from a pointer that it has not seen move.
        menu->setActiveAction(action);
        QTest::keyClick(menu, Qt::Key_Return);
        return true;
    }
    menu->close();
    return false;
}

bool clickButtonStarting(QWidget& host, const QString& text) {
    QApplication::processEvents();
    for (QAbstractButton* button : host.findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || !button->isEnabled() || !button->text().remove('&').startsWith(text)) continue;
        QTest::mouseClick(button, Qt::LeftButton);
        return true;
    }
    return false;
}

}  // namespace lonestar::test
