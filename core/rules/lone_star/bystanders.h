#pragma once

#include "core/rules/common/initiative.h"
#include "core/rules/lone_star/tables.h"

// Lone Star 3.1 and 3.2: bystanders' attitudes, and how they are drawn into the fight.
namespace lonestar::lone_star {

/// Lone Star's upkeep: attitudes by class from round 2, and another roll for each bystander who has been attacked.
void beginRound(Table& table, const Tables& tables);

void menace(Table& table, const Tables& tables, FigureId bystander, FigureId by);

/// Call before any attack is resolved. It wakes the target and provokes a bystander, whether he is the target or only
/// stands in the line of fire to `aimedAt`.
void noteAttack(Table& table, const Tables& tables, FigureId attacker, FigureId target, FigureId aimedAt = nobody);
void noteShot(Table& table, const Tables& tables, FigureId shooter, FigureId target);

/// A bystander whose turn needs no measuring. Those in a row resolve in one click.
bool isIdleBystander(const State& state, FigureId figure);

/// Those that the figure could menace.
FigureList bystandersAmong(const State& state, FigureId figure, const FigureList& others);

/// Calls `play(figure, waitForClick)` inside the next figure's turn, and for each idle bystander who follows an idle
/// one.
template <class Play>
void playNextTurn(Table& table, const Play& play) {
    FigureId figure = nextInOrder(table.state);
    const bool idle = table.playerPresent() && isIdleBystander(table.state, figure);
    for (bool first = true; first || (idle && isIdleBystander(table.state, figure = nextInOrder(table.state)));
         first = false) {
        table.beginTurn(figure);
        play(figure, first);
        table.endTurn(figure);
    }
}

}  // namespace lonestar::lone_star
