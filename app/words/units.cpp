#include "app/words/units.h"

#include <QRegularExpression>
#include <cmath>

namespace lonestar {

QString Units::number(double inches) const {
    return QString::number(std::round(fromInches(inches) * 100) / 100 + 0.0, 'g', 10);
}

QString Units::way(double inches) const { return distance(std::max(0.1, std::round(inches * 10) / 10)); }

QString Units::inProse(const std::string& prose) const {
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

}  // namespace lonestar
