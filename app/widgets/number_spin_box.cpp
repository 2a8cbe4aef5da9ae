#include "app/widgets/number_spin_box.h"

#include <QRegularExpression>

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

QValidator::State DecimalSpinBox::validate(QString& text, int& position) const {
    text = withPlainNumerals(text, *this);
    return QDoubleSpinBox::validate(text, position);
}

double DecimalSpinBox::valueFromText(const QString& text) const {
    return QDoubleSpinBox::valueFromText(withPlainNumerals(text, *this));
}

WholeSpinBox::WholeSpinBox(QWidget* parent) : QSpinBox(parent) { setLocale(QLocale::c()); }

QValidator::State WholeSpinBox::validate(QString& text, int& position) const {
    text = withPlainNumerals(text, *this);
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
