#pragma once

#include <QKeyEvent>

namespace lonestar {

/// Either Enter key: the main one or the keypad's.
inline bool isEnter(const QKeyEvent& event) { return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter; }

}  // namespace lonestar
