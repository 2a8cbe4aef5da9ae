#include "core/terrain/areas.h"

#include <algorithm>

namespace lonestar {
namespace {

/// For so few pieces, testing a line against the bounds of each is quicker than the grid.
constexpr std::size_t fewAreas = 8;

/// Crossings of the whole unbounded line pair up, whatever side of the outline its ends lie on.
void addSpans(Areas::Spans& spans, std::span<const Point> outline, Point from, Point to) {
    const Point ray = to - from;
    boost::container::small_vector<double, 8> shares;
    Point last = outline.back();
    double lastSide = cross(ray, last - from);
    for (const Point next : outline) {
        const double side = cross(ray, next - from);
        if ((side > 0) != (lastSide > 0)) {
            shares.push_back(dot(last + (next - last) * (lastSide / (lastSide - side)) - from, ray) / dot(ray, ray));
        }
        last = next;
        lastSide = side;
    }
    std::sort(shares.begin(), shares.end());
    for (std::size_t i = 1; i < shares.size(); i += 2) {
        const Areas::Span span{std::max(shares[i - 1], 0.0), std::min(shares[i], 1.0)};
        if (span.start < span.end) spans.push_back(span);
    }
}

}  // namespace

bool encloses(std::span<const Point> outline, Point at) {
    bool inside = false;
    Point last = outline.back();
    for (const Point next : outline) {
        if ((next.y > at.y) != (last.y > at.y) && (cross(next - last, at - last) > 0) == (next.y > last.y)) {
            inside = !inside;
        }
        last = next;
    }
    return inside;
}

Bounds boundsOf(std::span<const Point> outline) {
    const auto [west, east] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(outline, {}, &Point::y);
    return {{west.x, north.y}, {east.x, south.y}};
}

Areas::Areas(Point tableSize, std::span<const TerrainPiece> pieces, TerrainKind kind) : pieces_(pieces) {
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (pieces[index].kind != kind || pieces[index].outline.size() < 3) continue;
        indices_.push_back(index);
        bounds_.push_back(boundsOf(pieces[index].outline));
    }
    grid_ =
        CellGrid::ofBounds(tableSize, bounds_, bounds_.size() <= fewAreas ? CellGrid::pointCell : CellGrid::lineCell);
}

int Areas::firstAround(Point at, std::span<const int> items) const {
    for (const int item : items) {
        if (bounds_[item].holds(at) && encloses(pieces_[indices_[item]].outline, at)) return indices_[item];
    }
    return none;
}

template <class Visit>
void Areas::forEachNear(Point from, Point to, Visit visit) const {
    const Bounds line{{std::min(from.x, to.x), std::min(from.y, to.y)},
                      {std::max(from.x, to.x), std::max(from.y, to.y)}};
    if (bounds_.size() <= fewAreas) {
        for (std::size_t item = 0; item < bounds_.size(); ++item) {
            if (bounds_[item].overlaps(line)) visit(pieces_[indices_[item]].outline);
        }
        return;
    }
    boost::container::small_vector<int, 32> near;
    grid_.anyAlong(from, to, [&](int item) {
        if (near.empty() || near.back() != item) near.push_back(item);
        return false;
    });
    std::sort(near.begin(), near.end());
    std::for_each(near.begin(), std::unique(near.begin(), near.end()),
                  [&](int item) { visit(pieces_[indices_[item]].outline); });
}

Areas::Spans Areas::spans(Point from, Point to) const {
    Spans found;
    forEachNear(from, to, [&](const Path& outline) { addSpans(found, outline, from, to); });
    if (found.size() < 2) return found;
    std::sort(found.begin(), found.end(), [](Span a, Span b) { return a.start < b.start; });
    auto kept = found.begin();
    for (const Span span : found) {
        if (span.start > kept->end) *++kept = span;
        kept->end = std::max(kept->end, span.end);
    }
    found.erase(kept + 1, found.end());
    return found;
}

double Areas::firstCrest(Point from, Point to, bool whereverItEnds) const {
    double first = 1;
    forEachNear(from, to, [&](const Path& outline) {
        Spans inside;
        addSpans(inside, outline, from, to);
        if (inside.empty() || inside.front().start == 0 || (inside.back().end == 1 && !whereverItEnds)) return;
        first = std::min(first, inside.front().end);
    });
    return first;
}

}  // namespace lonestar
