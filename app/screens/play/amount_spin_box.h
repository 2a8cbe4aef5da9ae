#pragma once

#include <algorithm>

#include "app/widgets/number_spin_box.h"

namespace lonestar {

/// Steps only within what is allowed, but takes any number typed. A plain box would keep the 2 of a 25.
class AmountSpinBox : public WholeSpinBox {
public:
    AmountSpinBox() { setRange(0, 999); }

    void allow(int least, int most) {
        least_ = least;
        most_ = most;
        update();
    }

    void stepBy(int steps) override {
        setValue(std::max(least_, std::min(value() + steps, most_)));
        selectAll();
    }

protected:
    StepEnabled stepEnabled() const override {
        return StepEnabled(value() < most_ ? StepUpEnabled : StepNone) |
               (value() > least_ ? StepDownEnabled : StepNone);
    }

private:
    int least_ = 0;
    int most_ = 0;
};

}  // namespace lonestar
