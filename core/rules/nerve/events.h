#pragma once

#include <string_view>
#include <vector>

#include <boost/describe.hpp>
#include "core/model/ids.h"
#include "core/table/names.h"

namespace lonestar::nerve {

/// "captor": which enemy has a broken man covered, if any.
LONESTAR_NAMES(asks, captor)
LONESTAR_NAMES(verbs, call)

inline constexpr std::string_view diePurpose = "nerve";
/// Chance::of, for a call.
inline constexpr std::string_view surrenderChance = "surrenders";

BOOST_DEFINE_ENUM_CLASS(Trouble, LeaderLost, HalfLost, Alone, Wounded, EmptyGun, Running)

/// Why a side's men are about to test.
struct Shaken {
    static constexpr std::string_view kind = "nerve.shaken";
    SideId side = 0;
    FigureId leader = nobody;  ///< Nobody unless it is for him.
    int lost = 0;              ///< 0 unless it is for its losses.
    int men = 0;               ///< 0 under fog, where `lost` is at most 1.
};
BOOST_DESCRIBE_STRUCT(Shaken, (), (side, leader, lost, men))

struct Tested {
    static constexpr std::string_view kind = "nerve.tested";
    FigureId figure = nobody;
    std::vector<Trouble> troubles;
    int needs = 0;  ///< His class's number.
    int modifier = 0;
    int die = 0;
    bool holds = false;
};
BOOST_DESCRIBE_STRUCT(Tested, (), (figure, troubles, needs, modifier, die, holds))

struct StoodFirm {
    static constexpr std::string_view kind = "nerve.firm";
    FigureList figures;
};
BOOST_DESCRIBE_STRUCT(StoodFirm, (), (figures))

/// Calls is the caller's. A man who is Covered, Caught in melee or Trapped goes on to surrender.
BOOST_DEFINE_ENUM_CLASS(Reaction, Breaks, RunsOn, Covered, Caught, Trapped, Calls, Refuses)

struct Reacted {
    static constexpr std::string_view kind = "nerve.reacted";
    FigureId figure = nobody;
    Reaction reaction = Reaction::Breaks;
    FigureId other = nobody;
};
BOOST_DESCRIBE_STRUCT(Reacted, (), (figure, reaction, other))

/// Follows the end of a game in which somebody ran or surrendered.
struct Reckoning {
    static constexpr std::string_view kind = "nerve.reckoning";
    FigureList prisoners;
    FigureList runaways;
    bool asFallen = false;  ///< The condition that decided the game speaks of the dead.
};
BOOST_DESCRIBE_STRUCT(Reckoning, (), (prisoners, runaways, asFallen))

}  // namespace lonestar::nerve
