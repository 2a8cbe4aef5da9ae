#pragma once

#include <boost/describe/class.hpp>

namespace lonestar {

/// Ours: how a figure's nerve has held.
struct Nerve {
    bool operator==(const Nerve&) const = default;
};
BOOST_DESCRIBE_STRUCT(Nerve, (), ())

}  // namespace lonestar
