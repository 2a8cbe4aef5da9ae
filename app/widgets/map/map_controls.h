#pragma once

#include <QKeyEvent>
#include <optional>

#include "app/drawing/map/map_pen.h"

class QMenu;

namespace lonestar {

/// Where the mouse, or the keyboard's cross, is on the table.
struct Pointer {
    Point at;
    double reach = 0;  ///< The inches within which it is on a token.
    Qt::KeyboardModifiers modifiers;
    bool keyboard = false;
};

/// What a MapCanvas shows over the ground, and what the pointer does there.
class MapControls {
public:
    virtual ~MapControls() = default;

    /// Drawn once and kept until MapCanvas::refresh() or a change of view.
    virtual void paintStill(MapPen& pen) = 0;
    /// Drawn for each frame.
    virtual void paintLive(MapPen& pen) = 0;

    /// A drag begins here. False lets it pan the view.
    virtual bool grab(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void drop(const Pointer& pointer) = 0;
    /// Gives up whatever is under way. False if nothing was.
    virtual bool cancel() = 0;
    virtual void click(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& /*pointer*/) {}
    /// The pointer is empty once it has left the map.
    virtual Qt::CursorShape hover(const std::optional<Pointer>& pointer) = 0;
    virtual void fillMenu(QMenu& menu, const Pointer& pointer) = 0;

    /// The spots that the N key goes round.
    virtual Path stops() const = 0;
    /// What is under the pointer, in words.
    virtual QString describe(const Pointer& pointer) const = 0;
};

}  // namespace lonestar
