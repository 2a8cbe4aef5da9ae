#pragma once

#include <QList>

class QAction;
class QWidget;

namespace lonestar {

/// The actions for the preferences and for full screen. Their shortcuts work throughout the window.
QList<QAction*> makeViewActions(QWidget& window);

}  // namespace lonestar
