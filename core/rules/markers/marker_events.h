#pragma once

#include <boost/describe/enum.hpp>
#include <string_view>
#include <vector>

#include "core/model/hiding.h"

namespace lonestar::markers {

struct Laid {
    static constexpr std::string_view kind = "markers-laid";
    FigureList figures;  ///< All who are hidden, in the scenario's order.
    std::vector<Marker> markers;
    bool onMap = false;
};
BOOST_DESCRIBE_STRUCT(Laid, (), (figures, markers, onMap))

struct Order {
    int number = 0;
    int die = 0;  ///< 0 for one with a plan.
    double inches = 0;
    FigureId other = nobody;
    int place = none;

    bool stays() const { return other == nobody && place == none; }
};
BOOST_DESCRIBE_STRUCT(Order, (), (number, die, inches, other, place))

struct Ordered {
    static constexpr std::string_view kind = "markers-ordered";
    std::vector<Order> orders;
    bool onMap = false;
};
BOOST_DESCRIBE_STRUCT(Ordered, (), (orders, onMap))

BOOST_DEFINE_ENUM_CLASS(Why, Seen,
                        Place,     // that a special rule watches, or the end of an escape
                        Friendly,  // its men are the player's, or no longer his enemies
                        Spare,     // its side has nobody left in hiding
                        Late)

struct Turned {
    static constexpr std::string_view kind = "marker-turned";
    int number = 0;
    Why why = Why::Seen;
    FigureList figures;
    FigureList riders;
    bool bystanders = false;
    bool onMap = false;
};
BOOST_DESCRIBE_STRUCT(Turned, (), (number, why, figures, riders, bystanders, onMap))

/// Whether a marker is in sight. The subject is its number.
inline constexpr std::string_view sightQuestion = "marker";

}  // namespace lonestar::markers
