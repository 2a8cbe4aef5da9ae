#include "app/theme/units.h"

#include <cmath>

#include "app/theme/preferences.h"

namespace lonestar::units {
namespace {

double shownPerInch() { return Preferences::instance().centimetres() ? centimetresPerInch : 1.0; }

}  // namespace

double fromInches(double inches) { return inches * shownPerInch(); }

double toInches(double shown) { return shown / shownPerInch(); }

QString suffix() { return Preferences::instance().centimetres() ? QStringLiteral("\u00a0cm") : QStringLiteral("″"); }

QString number(double inches) { return QString::number(std::round(fromInches(inches) * 100) / 100 + 0.0, 'g', 10); }

QString distance(double inches) { return number(inches) + suffix(); }

}  // namespace lonestar::units
