#pragma once

#include <boost/describe/class.hpp>

namespace lonestar {

/// Ours: what has been drawn from the deck of events.
struct EventDeck {
    bool operator==(const EventDeck&) const = default;
};
BOOST_DESCRIBE_STRUCT(EventDeck, (), ())

}  // namespace lonestar
