#pragma once

#include <boost/describe/class.hpp>

namespace lonestar {

/// Ours: how a figure's nerve has held.
struct Nerve {
    bool broken = false;           ///< He runs for an edge, or has left by one.
    bool testedForLeader = false;  ///< Each of his side's two shocks tests him once.
    bool testedForLosses = false;
    int defiedAt = 0;  ///< His troubles and wounds when he last refused to surrender.

    bool operator==(const Nerve&) const = default;
};
BOOST_DESCRIBE_STRUCT(Nerve, (), (broken, testedForLeader, testedForLosses, defiedAt))

}  // namespace lonestar
