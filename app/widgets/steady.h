#pragma once

#include <QKeyEvent>
#include <QString>
#include <QWheelEvent>

namespace lonestar {

/// A control that leaves the wheel to the form around it until it has the focus, and undo and redo always.
template <class Field>
class Steady : public Field {
public:
    explicit Steady(const QString& name) {
        this->setAccessibleName(name);
        this->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) return Field::event(event);
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
               key->keyCombination() == (Qt::CTRL | Qt::Key_Y) || Field::event(event);
    }

    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus()) return Field::wheelEvent(event);
        event->ignore();
    }
};

}  // namespace lonestar
