#pragma once

#include <vector>

#include "app/words/units.h"

namespace lonestar {

/// Where a distance lies along a strip, from 0 to 1. Long ranges are squeezed, so that near ones keep their room.
class StripScale {
public:
    explicit StripScale(double top = 36) : top_(top) {}

    double top() const { return top_; }
    double shareOf(double inches) const;
    double inchesAt(double share) const;

private:
    double squeeze() const;

    double top_;
};

/// The nearest half inch or whole centimetre that lies in the same band. Each line is the last range of its band.
double snappedInBand(double inches, const std::vector<double>& lines, const Units& units);

}  // namespace lonestar
