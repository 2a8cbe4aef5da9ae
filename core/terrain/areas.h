#pragma once

#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "core/terrain/cell_grid.h"

namespace lonestar {

/// The pieces of one kind of ground. It points into the list of pieces, which must outlive it.
class Areas {
public:
    static constexpr int none = -1;

    /// Part of a line, as shares of its length.
    struct Span {
        double start;
        double end;
    };
    using Spans = boost::container::small_vector<Span, 8>;

    Areas(Point tableSize, std::span<const TerrainPiece> pieces, TerrainKind kind);

    bool empty() const { return indices_.empty(); }
    /// The index of a piece around the point, or `none`.
    int pieceAt(Point at) const {
        const std::span<const int> near = grid_.at(at);
        return near.empty() ? none : firstAround(at, near);
    }
    bool holds(Point at) const { return pieceAt(at) != none; }
    /// The parts of a line inside any of the pieces, in order and merged.
    Spans spans(Point from, Point to) const;
    /// How far along the line it first leaves a piece that holds neither end, or 1. With `whereverItEnds`, only a
    /// piece around the start is passed over.
    double firstCrest(Point from, Point to, bool whereverItEnds = false) const;

private:
    int firstAround(Point at, std::span<const int> items) const;
    template <class Visit>
    void forEachNear(Point from, Point to, Visit visit) const;

    std::span<const TerrainPiece> pieces_;
    std::vector<int> indices_;
    std::vector<Bounds> bounds_;
    CellGrid grid_;
};

/// By the even-odd rule, so an outline that crosses itself still has an inside.
bool encloses(std::span<const Point> outline, Point at);

Bounds boundsOf(std::span<const Point> outline);

}  // namespace lonestar
