#pragma once

#include <QPoint>

#include "core/model/geometry.h"

class QWidget;

namespace lonestar {
class MapCanvas;
}

namespace lonestar::test {

/// Works a map with the mouse and the keyboard, at spots given in inches.
class MapHand {
public:
    /// For the one visible map inside this widget.
    explicit MapHand(QWidget& host);

    MapCanvas& canvas() const { return canvas_; }
    void hover(Point at) const;
    void click(Point at, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(Point at) const;
    void press(Point at, Qt::KeyboardModifiers modifiers = {}) const;
    void pull(Point to, Qt::KeyboardModifiers modifiers = {}) const;
    void release(Point at, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(Point from, Point to, Qt::KeyboardModifiers modifiers = {}) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Opens the menu at a spot and picks the first item that contains the text. False if there is none.
    bool pick(Point at, const QString& text) const;

private:
    MapCanvas& canvas_;
};

/// Clicks the visible button whose text starts so. False if there is none.
bool clickButtonStarting(QWidget& host, const QString& text);

}  // namespace lonestar::test
