#pragma once

#include <span>
#include <vector>

#include "core/terrain/stretch.h"

namespace lonestar {

/// The parts into which walls divide the table, found by flooding a fine raster. There is no way between two free
/// points of different regions, which lets a walled-in goal be refused without a search.
class Regions {
public:
    Regions(Point tableSize, std::span<const Stretch> walls);

    int at(Point point) const;

private:
    int columns_;
    int rows_;
    std::vector<int> labels_;
};

}  // namespace lonestar
