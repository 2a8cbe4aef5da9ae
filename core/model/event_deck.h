#pragma once

#include <boost/describe/class.hpp>
#include <string>
#include <vector>

namespace lonestar {

/// Ours: what has been drawn from the deck of events. Each draw is by lot, so there is no order to keep secret.
struct EventDeck {
    std::vector<std::string> drawn;  ///< The cards' names since the last shuffle, the latest last.

    bool operator==(const EventDeck&) const = default;
};
BOOST_DESCRIBE_STRUCT(EventDeck, (), (drawn))

}  // namespace lonestar
