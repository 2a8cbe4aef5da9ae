#pragma once

#include <boost/describe/enum.hpp>

namespace lonestar {

/// Lone Star 2.1: the player's figure, an automatic opponent, or a bystander.
BOOST_DEFINE_ENUM_CLASS(Control, Human, Acc, Npc)

/// Lone Star 2.3 and 3.1.
BOOST_DEFINE_ENUM_CLASS(Attitude, Defensive, Neutral, Aggressive, Panic)

/// Waiting has yet to arrive. Removed was taken out by the player, and shows nowhere.
BOOST_DEFINE_ENUM_CLASS(Status, Active, Waiting, Incapacitated, Dead, Fled, Surrendered, Removed)

/// A share of a turn's movement.
BOOST_DEFINE_ENUM_CLASS(Pace, Full, TwoThirds, Half)

BOOST_DEFINE_ENUM_CLASS(Grade, Win, MarginalWin, Tie)

/// Which dice the player rolls by hand.
BOOST_DEFINE_ENUM_CLASS(OwnDice, None, Side, All)

}  // namespace lonestar
