#pragma once

#include <optional>

#include <boost/describe/class.hpp>

#include "core/model/geometry.h"
#include "core/model/ids.h"

namespace lonestar {

/// A spot that has no name, by the way that it lies and the piece of terrain that is there.
struct Whither {
    Point from;
    Point to;
    int piece = none;
    bool inside = false;
    bool startsInside = false;
    FigureId trail = nobody;  ///< The way leads to where this enemy was last seen or heard.
    /// The doors by which he leaves one building and enters another, each from its building's middle.
    std::optional<Point> exit;
    std::optional<Point> entry;
    bool operator==(const Whither&) const = default;
};
BOOST_DESCRIBE_STRUCT(Whither, (), (from, to, piece, inside, startsInside, trail, exit, entry))

}  // namespace lonestar
