#pragma once

#include "core/rules/lone_star/tables.h"
#include "core/table/table.h"

// Lone Star 3.1 and 3.2: bystanders' attitudes, and how they are drawn into the fight.
namespace lonestar::lone_star {

/// Lone Star's upkeep: attitudes by class from round 2, and another roll for each bystander who has been attacked.
void beginRound(Table& table, const Tables& tables);

void menace(Table& table, const Tables& tables, FigureId bystander, FigureId by);

/// Call before any attack is resolved. It wakes the target and provokes a bystander, whether he is the target or only
/// stands in the line of fire.
void noteAttack(Table& table, const Tables& tables, FigureId attacker, FigureId target);
void noteShot(Table& table, const Tables& tables, FigureId shooter, FigureId target);

/// A bystander whose turn needs no measuring. Those in a row resolve in one click.
bool isIdleBystander(const State& state, FigureId figure);

}  // namespace lonestar::lone_star
