#include "app/words/units.h"

#include <QRegularExpression>
#include <cmath>

#include "app/files/preferences.h"

namespace lonestar::units {
namespace {

double shownPerInch() { return Preferences::instance().centimetres() ? centimetresPerInch : 1.0; }

}  // namespace

double fromInches(double inches) { return inches * shownPerInch(); }

double toInches(double shown) { return shown / shownPerInch(); }

QString suffix() { return Preferences::instance().centimetres() ? QStringLiteral("\u00a0cm") : QStringLiteral("″"); }

QString number(double inches) { return QString::number(std::round(fromInches(inches) * 100) / 100 + 0.0, 'g', 10); }

QString distance(double inches) { return number(inches) + suffix(); }

QString rolled(const QString& dice) {
    return Preferences::instance().centimetres() ? dice + " × " + distance(1) : dice + suffix();
}

QString inProse(const std::string& prose) {
    static const QRegularExpression inches(QStringLiteral(R"((?<![\d.,])(?:(\b\d*d\d+)|(\d{1,4}(?:\.\d{1,2})?))″)"));
    const QString text = QString::fromStdString(prose);
    QString shown;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : inches.globalMatch(text)) {
        shown += text.mid(copied, match.capturedStart() - copied);
        shown += match.hasCaptured(1) ? rolled(match.captured(1)) : distance(match.captured(2).toDouble());
        copied = match.capturedEnd();
    }
    return shown + text.mid(copied);
}

}  // namespace lonestar::units
