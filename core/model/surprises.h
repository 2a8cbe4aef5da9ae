#pragma once

#include <boost/describe/class.hpp>

namespace lonestar {

/// A scenario's `[surprises]`. Each is ours, and a switch at the briefing.
struct Surprises {
    bool deployment = false;  ///< The player sets out his figures before the other side comes on.
    bool fog = false;         ///< The map shows only the enemies that his figures see.
    bool markers = false;     ///< Numbered markers stand for enemies until they are seen.
    bool events = false;      ///< Now and then a card is drawn between rounds.
    bool operator==(const Surprises&) const = default;
};
BOOST_DESCRIBE_STRUCT(Surprises, (), (deployment, fog, markers, events))

}  // namespace lonestar
