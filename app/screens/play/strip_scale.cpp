#include "app/screens/play/strip_scale.h"

#include <algorithm>
#include <cmath>

namespace lonestar {
namespace {

constexpr double knee = 24;
/// All that lies beyond the knee has the room of so many near inches.
constexpr double farRoom = 12;

}  // namespace

double StripScale::squeeze() const { return top_ > knee + farRoom ? farRoom / (top_ - knee) : 1; }

double StripScale::shareOf(double inches) const {
    const auto room = [&](double range) { return range <= knee ? range : knee + (range - knee) * squeeze(); };
    return room(std::clamp(inches, 0.0, top_)) / room(top_);
}

double StripScale::inchesAt(double share) const {
    const double room = std::clamp(share, 0.0, 1.0) * std::min(top_, knee + farRoom);
    return room <= knee ? room : knee + (room - knee) / squeeze();
}

double snappedInBand(double inches, const std::vector<double>& lines, const Units& units) {
    const double step = units.centimetres ? units.toInches(1) : 0.5;
    const auto band = [&](double range) { return std::ranges::lower_bound(lines, range); };
    const auto stepsOf = [&](double steps) { return std::round(steps * step * 100) / 100; };
    const double nearest = std::round(inches / step);
    for (const double steps : {nearest, nearest + (inches > nearest * step ? 1 : -1)}) {
        if (band(stepsOf(steps)) == band(inches)) return stepsOf(steps);
    }
    // A band can be narrower than a step.
    return std::round(inches * 100) / 100;
}

}  // namespace lonestar
