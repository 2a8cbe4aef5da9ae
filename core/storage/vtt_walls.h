#pragma once

#include <vector>

#include "core/model/geometry.h"

namespace lonestar {

/// The parts of a line that are on the table, without the points that move it by less than the tolerance.
std::vector<Path> clippedToTable(const Path& line, Point tableSize, double tolerance);

/// Lines that meet end to end, joined. Some programs export every segment as a wall of its own.
std::vector<Path> joinedEndToEnd(std::vector<Path> lines);

}  // namespace lonestar
