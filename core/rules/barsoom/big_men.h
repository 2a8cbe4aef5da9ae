#pragma once

#include "core/rules/barsoom/events.h"
#include "core/rules/barsoom/tables.h"
#include "core/table/table.h"

// "Big Men": succession, shared points and Fame.
namespace lonestar::barsoom {

inline constexpr Die shootDie{"shoot"};
inline constexpr Die strengthDie{"strength"};
inline constexpr Die fightDie{"fight"};
inline constexpr Die dodgeDie{"dodge"};
inline constexpr Die recoveryDie{"recovery"};

/// Gives the side as many big men on their feet as it was born with, and at least one. Returns those newly elevated.
/// A stand-in who is not `favourite` is the first to step down.
FigureList appointLeaders(const Tables& tables, State& state, SideId side, FigureId favourite = nobody);
/// The same, reported.
void appointLeaders(Table& table, SideId side);

void sharePoints(Table& table, FigureId leader, FigureId follower, int points);

/// Rolls a d6 against a number. Any big man near the roller may then spend Fame to turn the result.
/// `opponent` is the other party to the shot or blow, whose range is known.
Check rollCheck(Table& table, const Die& die, FigureId roller, int needed, FigureId opponent = nobody);

}  // namespace lonestar::barsoom
