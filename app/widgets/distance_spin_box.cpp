#include "app/widgets/distance_spin_box.h"

#include <QSignalBlocker>
#include <algorithm>

#include "app/files/preferences.h"

namespace lonestar {

DistanceSpinBox::DistanceSpinBox(QWidget* parent) : DecimalSpinBox(parent) {
    setDecimals(2);
    setAlignment(Qt::AlignRight);
    setCorrectionMode(CorrectToNearestValue);
    connect(this, &QDoubleSpinBox::valueChanged, this, [this](double shown) {
        inches_ = std::clamp(playersUnits().toInches(shown), least_, most_);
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
    setSuffix(playersUnits().suffix());
    setRange(playersUnits().fromInches(least_), playersUnits().fromInches(most_));
    setValue(playersUnits().fromInches(inches_));
}

double DistanceSpinBox::valueOfInches(double inches) const { return playersUnits().fromInches(inches); }

QString DistanceSpinBox::textFromValue(double value) const {
    return playersUnits().number(playersUnits().toInches(value));
}

}  // namespace lonestar
