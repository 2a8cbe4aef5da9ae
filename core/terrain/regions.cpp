#include "core/terrain/regions.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/terrain/measures.h"

namespace lonestar {
namespace {

/// A cell's centre is then nearer to any free point in the cell than a wall can be, even with the seal added.
constexpr double regionCell = measures::clearance;
constexpr double regionSeal = measures::clearance / 5;

/// Calls `cut(line, index)` where the wall passes between the centres `index` and `index + 1` of a row of cells.
template <class Cut>
void cutLinks(Point from, Point to, int lines, int cells, Cut cut) {
    from = from * (1 / regionCell) - Point{0.5, 0.5};
    to = to * (1 / regionCell) - Point{0.5, 0.5};
    if (from.y == to.y) return;
    const auto lineAfter = [&](double y) { return static_cast<int>(std::clamp(std::ceil(y), 0.0, 1.0 * lines)); };
    const int end = lineAfter(std::max(from.y, to.y));
    for (int line = lineAfter(std::min(from.y, to.y)); line < end; ++line) {
        const double x = from.x + (to.x - from.x) * (line - from.y) / (to.y - from.y);
        if (x > 0 && x <= cells - 1) cut(line, static_cast<int>(std::ceil(x)) - 1);
    }
}

}  // namespace

Regions::Regions(Point tableSize, std::span<const Stretch> walls)
    : columns_(std::max(1, static_cast<int>(std::ceil(tableSize.x / regionCell)))),
      rows_(std::max(1, static_cast<int>(std::ceil(tableSize.y / regionCell)))),
      labels_(columns_ * rows_) {
    std::vector<char> cutWest(labels_.size());
    std::vector<char> cutNorth(labels_.size());
    for (const Stretch& each : walls) {
        const auto [from, to, kind, piece] = lengthened(each, regionSeal);
        cutLinks(from, to, rows_, columns_, [&](int row, int column) { cutWest[row * columns_ + column + 1] = 1; });
        cutLinks({from.y, from.x}, {to.y, to.x}, columns_, rows_,
                 [&](int column, int row) { cutNorth[(row + 1) * columns_ + column] = 1; });
    }

    // Union-find in which a cell always points to an earlier one, so that one more pass flattens it.
    std::iota(labels_.begin(), labels_.end(), 0);
    int* const label = labels_.data();
    const auto root = [label](int cell) {
        while (label[cell] != cell) cell = label[cell] = label[label[cell]];
        return cell;
    };
    const int cells = columns_ * rows_;
    for (int cell = 0; cell < cells; ++cell) {
        if (cell % columns_ != 0 && cutWest[cell] == 0) label[cell] = label[cell - 1];
        if (cell < columns_ || cutNorth[cell] != 0) continue;
        const int mine = root(cell);
        const int above = root(cell - columns_);
        label[std::max(mine, above)] = std::min(mine, above);
    }
    for (int cell = 0; cell < cells; ++cell) label[cell] = label[label[cell]];

    const auto listEdge = [&](Edge edge, int first, int stride, int count) {
        std::set<int> found;
        for (int i = 0; i < count; ++i) found.insert(label[first + i * stride]);
        byEdge_[static_cast<int>(edge)].assign(found.begin(), found.end());
    };
    listEdge(Edge::North, 0, 1, columns_);
    listEdge(Edge::East, columns_ - 1, columns_, rows_);
    listEdge(Edge::South, cells - columns_, 1, columns_);
    listEdge(Edge::West, 0, columns_, rows_);
}

bool Regions::touches(int region, Edge edge) const {
    return std::ranges::binary_search(byEdge_[static_cast<int>(edge)], region);
}

int Regions::at(Point point) const {
    const auto index = [](double inches, int count) {
        return static_cast<int>(std::clamp(inches / regionCell, 0.0, count - 1.0));
    };
    return labels_[index(point.y, rows_) * columns_ + index(point.x, columns_)];
}

}  // namespace lonestar
