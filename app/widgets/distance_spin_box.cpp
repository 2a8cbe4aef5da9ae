#include "app/widgets/distance_spin_box.h"

#include <QSignalBlocker>
#include <algorithm>

#include "app/files/preferences.h"
#include "app/words/units.h"

namespace lonestar {

DistanceSpinBox::DistanceSpinBox(QWidget* parent) : DecimalSpinBox(parent) {
    setDecimals(2);
    setAlignment(Qt::AlignRight);
    setCorrectionMode(CorrectToNearestValue);
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double shown) {
        inches_ = std::clamp(units::toInches(shown), least_, most_);
        Q_EMIT inchesChanged(inches_);
    });
    followPreferences(this, [this] { showInches(); });
}

void DistanceSpinBox::setInches(double inches) {
    inches_ = std::clamp(inches, least_, most_);
    showInches();
}

void DistanceSpinBox::setInchRange(double least, double most) {
    least_ = least;
    most_ = std::max(least, most);
    setInches(inches_);
}

void DistanceSpinBox::showInches() {
    const QSignalBlocker quiet(this);
    setSuffix(units::suffix());
    setRange(units::fromInches(least_), units::fromInches(most_));
    setValue(units::fromInches(inches_));
}

double DistanceSpinBox::valueOfInches(double inches) const { return units::fromInches(inches); }

QString DistanceSpinBox::textFromValue(double value) const { return units::number(units::toInches(value)); }

}  // namespace lonestar
