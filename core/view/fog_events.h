#pragma once

// Ours: a step's events without those that the player's figures did not see. The events below are told in their
// place. No rule reports them, so no save holds them.

#include <boost/describe.hpp>
#include <string_view>
#include <vector>

#include "core/game/step.h"
#include "core/model/setup.h"

namespace lonestar {

struct CameIntoSight {
    static constexpr std::string_view kind = "fog.found";
    FigureList figures;
};
BOOST_DESCRIBE_STRUCT(CameIntoSight, (), (figures))

struct WentOutOfSight {
    static constexpr std::string_view kind = "fog.lost";
    FigureId figure = nobody;
};
BOOST_DESCRIBE_STRUCT(WentOutOfSight, (), (figure))

/// Shots at somebody who is out of sight.
struct ShotsHeard {
    static constexpr std::string_view kind = "fog.heard";
    FigureId figure = nobody;  ///< Nobody, if the firer is out of sight too.
    Point at;
};
BOOST_DESCRIBE_STRUCT(ShotsHeard, (), (figure, at))

/// In place of a reason that would name somebody out of sight.
struct MindsUnseen {
    static constexpr std::string_view kind = "fog.minds-unseen";
    FigureId figure = nobody;
};
BOOST_DESCRIBE_STRUCT(MindsUnseen, (), (figure))

/// In place of orders that would tell where the markers are going.
struct MarkersMoved {
    static constexpr std::string_view kind = "fog.markers-moved";
    std::vector<int> numbers;
};
BOOST_DESCRIBE_STRUCT(MarkersMoved, (), (numbers))

/// Turned over where he cannot see what it was.
struct MarkerLost {
    static constexpr std::string_view kind = "fog.marker-lost";
    int number = 0;
};
BOOST_DESCRIBE_STRUCT(MarkerLost, (), (number))

/// An event is about its `figure`, or whoever stands in that field's place, so a new kind needs nothing here.
/// `before` is the state that the step began from.
std::vector<Event> witnessedEvents(const Setup& setup, const State& before, const Step& step);
/// A rule may bring on men who then go under markers, and so need not be where it put them.
std::vector<Event> withoutHiddenArrivals(const Setup& setup, std::vector<Event> events);

}  // namespace lonestar
