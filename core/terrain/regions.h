#pragma once

#include <array>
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
    bool touches(int region, Edge edge) const;

private:
    int columns_;
    int rows_;
    std::vector<int> labels_;
    std::array<std::vector<int>, 4> byEdge_;  ///< Sorted.
};

}  // namespace lonestar
