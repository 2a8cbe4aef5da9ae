#pragma once

#include <boost/describe/class.hpp>

#include "core/model/geometry.h"
#include "core/model/ids.h"

namespace lonestar {

/// Ours: how well a side's automatic figures play. docs/wits.md describes each.
BOOST_DEFINE_ENUM_CLASS(Wits, Book, Seasoned, Deadly)

/// Cold: the side has since looked there, and found nobody.
BOOST_DEFINE_ENUM_CLASS(Sensed, Seen, Heard, Cold)

/// Where a side last knew one of its enemies to be.
struct Trace {
    SideId side = 0;
    FigureId figure = nobody;
    Point at;
    int round = 0;
    Sensed how = Sensed::Seen;
    bool operator==(const Trace&) const = default;
};
BOOST_DESCRIBE_STRUCT(Trace, (), (side, figure, at, round, how))

}  // namespace lonestar
