#include "core/terrain/cell_grid.h"

#include <numeric>

namespace lonestar {

double Bounds::shareInside(Point from, Point to) const {
    const Point inside = clamp(to);
    double share = 1;
    if (inside.x != to.x) share = to.x == from.x ? 0 : (inside.x - from.x) / (to.x - from.x);
    if (inside.y != to.y) share = std::min(share, to.y == from.y ? 0 : (inside.y - from.y) / (to.y - from.y));
    return std::clamp(share, 0.0, 1.0);
}

template <class ForEachRow>
CellGrid::CellGrid(Point tableSize, double smallestCell, int count, ForEachRow forEachRow) {
    if (count == 0) return;
    cellSize_ = std::max(smallestCell, std::max(tableSize.x, tableSize.y) / (mostCells - 1));
    perInch_ = 1 / cellSize_;
    lastColumn_ = std::floor(std::max(tableSize.x, 0.0) * perInch_);
    lastRow_ = std::floor(std::max(tableSize.y, 0.0) * perInch_);
    columns_ = static_cast<int>(lastColumn_) + 1;
    starts_.resize(columns_ * (static_cast<int>(lastRow_) + 1) + 1);

    const auto forEachCell = [&](auto visit) {
        for (int item = count - 1; item >= 0; --item) {
            forEachRow(*this, item, [&](int row, std::uint64_t columns) {
                occupied_[row] |= columns;
                for (; columns != 0; columns &= columns - 1) visit(row * columns_ + std::countr_zero(columns), item);
                return false;
            });
        }
    };
    forEachCell([&](int index, int) { ++starts_[index]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    forEachCell([&](int index, int item) { items_[--starts_[index]] = item; });
}

CellGrid CellGrid::ofSegments(Point tableSize, std::span<const Stretch> segments, double margin, double cell) {
    constexpr double rounding = 1e-6;
    return {tableSize, cell, static_cast<int>(segments.size()), [&](const CellGrid& grid, int item, auto visit) {
                grid.anyRow(segments[item].from, segments[item].to, margin + rounding, visit);
            }};
}

CellGrid CellGrid::ofBounds(Point tableSize, std::span<const Bounds> bounds, double cell) {
    return {tableSize, cell, static_cast<int>(bounds.size()), [&](const CellGrid& grid, int item, auto visit) {
                const auto& [low, high] = bounds[item];
                for (int row = grid.rowOf(low.y); row <= grid.rowOf(high.y); ++row) {
                    visit(row, grid.columnsBetween(low.x, high.x));
                }
            }};
}

}  // namespace lonestar
