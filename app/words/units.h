#pragma once

#include <QString>
#include <string>

/// Distances are inches everywhere inside the program. These functions show them in the player's unit.
namespace lonestar::units {

/// The wargamer's conversion, which keeps 12″ a round 30 cm.
inline constexpr double centimetresPerInch = 2.5;

double fromInches(double inches);
double toInches(double shown);

/// "″" or " cm".
QString suffix();
/// "14", "7.5": the number alone in the player's unit, for lists such as "8 / 16 / 24″".
QString number(double inches);
/// "14″" or "35 cm".
QString distance(double inches);
/// So many inches by the dice: "d20″" or "d20 × 2.5 cm".
QString rolled(const QString& dice);
/// A scenario's prose, with each "12″" and "d20″" in the player's unit.
QString inProse(const std::string& prose);

}  // namespace lonestar::units
