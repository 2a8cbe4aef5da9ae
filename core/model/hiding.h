#pragma once

#include <boost/describe/class.hpp>

namespace lonestar {

/// Ours: what the player has yet to learn of a figure.
struct Hiding {
    bool operator==(const Hiding&) const = default;
};
BOOST_DESCRIBE_STRUCT(Hiding, (), ())

}  // namespace lonestar
