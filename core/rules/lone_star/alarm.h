#pragma once

#include "core/rules/lone_star/consult.h"

// Lone Star 3.3: the shots that alarm a bystander who has no enemy.
namespace lonestar::lone_star {

/// Ours: how far a shot round the corner alarms a bystander, and how far off note 9 looks for cover.
inline constexpr double earshot = 12;

/// Whether somebody has fired, and only a measurement can tell if this figure has seen or heard him.
bool alarmInDoubt(Table& table, FigureId figure);

/// A shooter whom it sees or hears: the nearest, if `whoMatters`.
Enemy alarmingShooter(Table& table, FigureId figure, bool whoMatters);

}  // namespace lonestar::lone_star
