#pragma once

#include <QKeyEvent>

namespace lonestar {

/// Either Enter key: the main one or the keypad's.
inline bool isEnter(const QKeyEvent& event) { return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter; }

/// Our own text, with its keys named as this keyboard names them. On a Mac, Qt's Ctrl is the Command key.
inline QString withLocalKeys(QString text) {
#ifdef Q_OS_MACOS
    text.replace("Ctrl", "Command").replace("Alt+", "Option+");
#endif
    return text;
}

}  // namespace lonestar
