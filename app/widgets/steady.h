#pragma once

#include <QString>
#include <QWheelEvent>

namespace lonestar {

/// A control that leaves the wheel to the form around it until it has the focus.
template <class Field>
class Steady : public Field {
public:
    explicit Steady(const QString& name) {
        this->setAccessibleName(name);
        this->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus()) return Field::wheelEvent(event);
        event->ignore();
    }
};

}  // namespace lonestar
