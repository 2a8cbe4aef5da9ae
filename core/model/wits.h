#pragma once

#include <vector>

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

/// What a figure and its friends have learnt the hard way.
struct Wariness {
    FigureId firedOnBy = nobody;
    int firedOnIn = 0;  ///< The round.
    int fellIn = 0;
    int hidIn = 0;  ///< When a deadly man last got out of sight.
    bool operator==(const Wariness&) const = default;
};
BOOST_DESCRIBE_STRUCT(Wariness, (), (firedOnBy, firedOnIn, fellIn, hidIn))

/// A side's search of the table.
struct Sweep {
    SideId side = 0;
    std::vector<int> searched;  ///< In Terrain::nooks.
    bool operator==(const Sweep&) const = default;
};
BOOST_DESCRIBE_STRUCT(Sweep, (), (side, searched))

}  // namespace lonestar
