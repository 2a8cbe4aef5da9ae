#pragma once

#include <QString>
#include <string>

namespace lonestar {

/// Distances are inches everywhere inside the program. This shows them in the reader's unit.
struct Units {
    /// The wargamer's conversion, which keeps 12″ a round 30 cm.
    static constexpr double centimetresPerInch = 2.5;

    bool centimetres = false;

    double fromInches(double inches) const { return inches * (centimetres ? centimetresPerInch : 1); }
    double toInches(double shown) const { return shown / fromInches(1); }
    /// "″" or " cm".
    QString suffix() const { return centimetres ? QStringLiteral("\u00a0cm") : QStringLiteral("″"); }
    /// "14", "7.5": the number alone, for lists such as "8 / 16 / 24″".
    QString number(double inches) const;
    /// "14″" or "35 cm".
    QString distance(double inches) const { return number(inches) + suffix(); }
    /// A move, to a tenth of an inch and never nothing.
    QString way(double inches) const;
    /// So many inches by the dice: "d20″" or "d20 × 2.5 cm".
    QString rolled(const QString& dice) const { return dice + (centimetres ? " × " + distance(1) : suffix()); }
    /// A scenario's prose, with each "12″" and "d20″" in this unit.
    QString inProse(const std::string& prose) const;
};

}  // namespace lonestar
