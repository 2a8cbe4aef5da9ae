#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/terrain/stretch.h"

namespace lonestar {

struct Bounds {
    Point low;
    Point high;

    bool holds(Point at) const { return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y; }
    bool overlaps(const Bounds& other) const {
        return std::max(std::max(low.x - other.high.x, other.low.x - high.x),
                        std::max(low.y - other.high.y, other.low.y - high.y)) <= 0;
    }
    Point clamp(Point at) const { return {std::clamp(at.x, low.x, high.x), std::clamp(at.y, low.y, high.y)}; }
    std::array<Point, 4> corners() const { return {low, Point{high.x, low.y}, high, Point{low.x, high.y}}; }
    /// How much of the line from a point inside lies within the bounds, from 0 to 1.
    double shareInside(Point from, Point to) const;
};

/// Finds the items near a point or a line. A row's occupied cells are the bits of one word, so empty ground is
/// skipped at no cost; an R-tree query alone takes longer than a whole sight line may. The outer cells reach to
/// infinity.
class CellGrid {
public:
    /// The least width of a cell: wide where lines are looked up, and narrow where only points are.
    static constexpr double lineCell = 4;
    static constexpr double pointCell = 0.75;

    CellGrid() = default;
    /// Each segment is filed wherever it comes within `margin`.
    static CellGrid ofSegments(Point tableSize, std::span<const Stretch> segments, double margin,
                               double cell = lineCell);
    static CellGrid ofBounds(Point tableSize, std::span<const Bounds> bounds, double cell = lineCell);

    std::span<const int> at(Point point) const {
        if (items_.empty()) return {};
        return cell(rowOf(point.y), columnOf(point.x));
    }

    /// Whether the test holds for an item near the line. It may be asked about one item several times.
    template <class Test>
    bool anyAlong(Point from, Point to, Test test) const {
        return !items_.empty() &&
               anyRow(from, to, 0, [&](int row, std::uint64_t columns) { return anyIn(row, columns, test); });
    }

    template <class Visit>
    void forEachWithin(const Bounds& bounds, Visit visit) const {
        if (items_.empty()) return;
        for (int row = rowOf(bounds.low.y); row <= rowOf(bounds.high.y); ++row) {
            anyIn(row, columnsBetween(bounds.low.x, bounds.high.x), [&](int item) { return visit(item), false; });
        }
    }

private:
    static constexpr int mostCells = 64;

    template <class ForEachRow>
    CellGrid(Point tableSize, double smallestCell, int count, ForEachRow forEachRow);

    int columnOf(double x) const { return static_cast<int>(std::min(std::max(x * perInch_, 0.0), lastColumn_)); }
    int rowOf(double y) const { return static_cast<int>(std::min(std::max(y * perInch_, 0.0), lastRow_)); }
    std::uint64_t columnsBetween(double west, double east) const {
        return (~std::uint64_t{0} << columnOf(west)) & (~std::uint64_t{0} >> (mostCells - 1 - columnOf(east)));
    }
    std::span<const int> cell(int row, int column) const {
        const int* start = &starts_[row * columns_ + column];
        return {items_.data() + start[0], items_.data() + start[1]};
    }

    template <class Test>
    bool anyIn(int row, std::uint64_t columns, Test test) const {
        for (columns &= occupied_[row]; columns != 0; columns &= columns - 1) {
            for (const int item : cell(row, std::countr_zero(columns))) {
                if (test(item)) return true;
            }
        }
        return false;
    }

    /// Visits the rows within `margin` of the line, starting at `from`, each with the columns that it touches there.
    template <class Visit>
    bool anyRow(Point from, Point to, double margin, Visit visit) const {
        const int step = to.y < from.y ? -1 : 1;
        const int first = rowOf(from.y - margin * step);
        const int last = rowOf(to.y + margin * step);
        const double rise = std::max(std::abs(to.y - from.y), 1e-12);
        const double slope = (to.x - from.x) / rise;
        double border = ((first + (step > 0 ? 1 : 0)) * cellSize_ - from.y) * step;
        double enter = from.x;
        for (int row = first;; row += step, border += cellSize_) {
            const double leave = row == last || border + margin >= rise ? to.x : from.x + slope * (border + margin);
            if (visit(row, columnsBetween(std::min(enter, leave) - margin, std::max(enter, leave) + margin)))
                return true;
            if (row == last) return false;
            enter = from.x + slope * std::min(std::max(border - margin, 0.0), rise);
        }
    }

    double cellSize_ = 1;
    double perInch_ = 1;
    double lastColumn_ = 0;
    double lastRow_ = 0;
    int columns_ = 1;
    std::array<std::uint64_t, mostCells> occupied_{};
    std::vector<int> starts_;
    std::vector<int> items_;
};

}  // namespace lonestar
