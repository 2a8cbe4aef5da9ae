#include "app/widgets/distance_spin_box.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QSignalBlocker>
#include <algorithm>

#include "app/theme/preferences.h"
#include "app/theme/units.h"
#include "core/grammar/phrase.h"
#include "core/model/numerals.h"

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

bool DistanceSpinBox::isBeingTyped() const { return lineEdit()->isModified() && !lineEdit()->hasSelectedText(); }

QString DistanceSpinBox::withoutSuffix(QString text) const {
    if (text.startsWith(prefix())) text.remove(0, prefix().size());
    if (text.endsWith(suffix())) text.chop(suffix().size());
    return QString::fromStdString(plainNumerals(text.toStdString()));
}

std::optional<double> DistanceSpinBox::read(const QString& text) const {
    if (!specialValueText().isEmpty() && text == specialValueText()) return minimum();
    const QString typed = withoutSuffix(text).trimmed().left(40);
    Phrase phrase(typed.toStdString());
    const std::optional<double> number = phrase.takeInches();
    if (!number || !phrase.done()) return std::nullopt;
    const bool namesUnit = !typed.back().isNumber() && typed.back() != '.';
    return namesUnit ? units::fromInches(*number) : *number;
}

QValidator::State DistanceSpinBox::validate(QString& text, int& /*position*/) const {
    if (const std::optional<double> shown = read(text); shown && *shown >= minimum() && *shown <= maximum()) {
        return QValidator::Acceptable;
    }
    // A key that is dropped would let the digits on either side of it run together.
    static const QRegularExpression onTheWay(R"(^-?[\d./ ½¼¾]*(cm?|i(n(c(he?s?)?)?)?|["″”]|''?)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return withoutSuffix(text).contains(onTheWay) ? QValidator::Intermediate : QValidator::Invalid;
}

double DistanceSpinBox::valueFromText(const QString& text) const {
    const double shown = std::clamp(read(text).value_or(value()), minimum(), maximum());
    return std::round(shown * 100) / 100;
}

void DistanceSpinBox::fixup(QString& text) const { text = prefix() + textFromValue(valueFromText(text)) + suffix(); }

QString DistanceSpinBox::textFromValue(double value) const { return units::number(units::toInches(value)); }

}  // namespace lonestar
