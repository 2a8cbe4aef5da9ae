#pragma once

#include "app/widgets/number_spin_box.h"

namespace lonestar {

/// A distance, typed in the player's unit. Use the inch functions, not value() and setRange().
class DistanceSpinBox : public DecimalSpinBox {
    Q_OBJECT
public:
    explicit DistanceSpinBox(QWidget* parent = nullptr);

    double inches() const { return inches_; }
    /// Does not emit inchesChanged().
    void setInches(double inches);
    void setInchRange(double least, double most);

    QString textFromValue(double value) const override;

Q_SIGNALS:
    /// The player changed the distance.
    void inchesChanged(double inches);

private:
    double valueOfInches(double inches) const override;
    void showInches();

    double inches_ = 0;
    double least_ = 0;
    double most_ = 999;
};

}  // namespace lonestar
