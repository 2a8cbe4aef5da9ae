#include "app/widgets/number_spin_box.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>
#include <cmath>

#include "app/widgets/label.h"
#include "core/grammar/phrase.h"
#include "core/model/numerals.h"

namespace lonestar {
namespace {

QString withPlainNumerals(const QString& text, const QAbstractSpinBox& box) {
    return text == box.specialValueText() ? text : QString::fromStdString(plainNumerals(text.toStdString()));
}

QRegularExpressionMatch fractionIn(const QString& text) {
    static const QRegularExpression fraction(R"(\.(\d*))");
    return fraction.match(text);
}

}  // namespace

DecimalSpinBox::DecimalSpinBox(QWidget* parent) : QDoubleSpinBox(parent) { setLocale(QLocale::c()); }

QString DecimalSpinBox::typedPart(QString text) const {
    if (text.endsWith(suffix())) text.chop(suffix().size());
    return text.trimmed().left(40);
}

std::optional<double> DecimalSpinBox::read(const QString& text) const {
    if (!specialValueText().isEmpty() && text == specialValueText()) return minimum();
    const QString typed = withPlainNumerals(typedPart(text), *this);
    Phrase phrase(typed.toStdString());
    const std::optional<double> number = phrase.takeInches();
    if (!number || !phrase.done()) return std::nullopt;
    const bool namesUnit = !typed.back().isNumber() && typed.back() != '.';
    const double scale = std::pow(10, decimals());
    return std::round((namesUnit ? valueOfInches(*number) : *number) * scale) / scale;
}

QValidator::State DecimalSpinBox::validate(QString& text, int& /*position*/) const {
    const std::optional<double> number = read(text);
    return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
}

double DecimalSpinBox::valueFromText(const QString& text) const {
    return std::clamp(read(text).value_or(beforeTyping_.value_or(value())), minimum(), maximum());
}

void DecimalSpinBox::fixup(QString& text) const {
    if (isVisible() && !typedPart(text).isEmpty())
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(objection()));
    text = textFromValue(valueFromText(text)) + suffix();
}

bool DecimalSpinBox::isBeingTyped() const { return lineEdit()->isModified() && !lineEdit()->hasSelectedText(); }

QString DecimalSpinBox::objection() const {
    const std::optional<double> number = read(text());
    if (!number) return tr("“%1” cannot be read. Type a number such as 7.5 or 7 1/2.").arg(typedPart(text()));
    if (*number >= minimum() && *number <= maximum()) return {};
    return tr("The number must be from %1 to %2.").arg(textFromValue(minimum()), textFromValue(maximum()));
}

void DecimalSpinBox::keyPressEvent(QKeyEvent* event) {
    if (!lineEdit()->isModified()) beforeTyping_ = value();
    QDoubleSpinBox::keyPressEvent(event);
}

WholeSpinBox::WholeSpinBox(QWidget* parent) : QSpinBox(parent) { setLocale(QLocale::c()); }

QValidator::State WholeSpinBox::validate(QString& text, int& position) const {
    text = withPlainNumerals(text, *this);
    if (text.contains('/')) return QValidator::Intermediate;
    const QRegularExpressionMatch fraction = fractionIn(text);
    if (!fraction.hasMatch() || text == specialValueText()) return QSpinBox::validate(text, position);
    QString whole = QString(text).remove(fraction.capturedStart(), fraction.capturedLength());
    int ignored = 0;
    const QValidator::State state = QSpinBox::validate(whole, ignored);
    // Three noughts could be thousands.
    const bool nothingMore = QStringLiteral("00").startsWith(fraction.captured(1));
    return nothingMore ? state : std::min(state, QValidator::Intermediate);
}

int WholeSpinBox::valueFromText(const QString& text) const {
    QString whole = withPlainNumerals(text, *this);
    if (const QRegularExpressionMatch fraction = fractionIn(whole); fraction.hasMatch() && text != specialValueText()) {
        whole.remove(fraction.capturedStart(), fraction.capturedLength());
    }
    return QSpinBox::valueFromText(whole);
}

}  // namespace lonestar
