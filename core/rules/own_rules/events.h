#pragma once

#include <string_view>

#include "core/model/ids.h"
#include "core/model/kinds.h"
#include "core/table/names.h"

#include <boost/describe/class.hpp>

namespace lonestar::own_rules {

LONESTAR_NAMES(asks, result)
LONESTAR_NAMES(verbs, climb, descend)

struct InitiativeRolled {
    static constexpr std::string_view kind = "own.initiative";
    int sides = 6;
    FigureList figures;  ///< In the order that they act.
    FigureList dice;
};
BOOST_DESCRIBE_STRUCT(InitiativeRolled, (), (sides, figures, dice))

BOOST_DEFINE_ENUM_CLASS(Deed, Stand, StandUp, GoDown, Dismount, Reload, SlowReload, Mount, Attack, Climb, Descend)

struct Did {
    static constexpr std::string_view kind = "own.deed";
    FigureId figure = nobody;
    Deed deed = Deed::Stand;
    FigureId target = nobody;
    double range = 0;
    bool longGun = false;
    int modifier = 0;
    bool smallerDie = false;
};
BOOST_DESCRIBE_STRUCT(Did, (), (figure, deed, target, range, longGun, modifier, smallerDie))

/// What the player's own book made of an attack. Each is an option's verb.
BOOST_DEFINE_ENUM_CLASS(Result, Miss, Wound, Down, Kill)

struct Marked {
    static constexpr std::string_view kind = "own.result";
    FigureId target = nobody;
    Result result = Result::Miss;
};
BOOST_DESCRIBE_STRUCT(Marked, (), (target, result))

}  // namespace lonestar::own_rules
