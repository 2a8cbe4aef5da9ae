#pragma once

#include "core/model/scenario.h"
#include "tests/support/core/scripted_table.h"

// Small Western scenarios for tests of the rules.
namespace lonestar::test {

inline constexpr FigureId you = 0;
inline constexpr FigureId foe = 1;
inline constexpr FigureId third = 2;

FigureEntry figureOf(const std::string& figureClass, std::vector<std::string> weapons = {"pistol"});

/// "You", the player's, and "Foe", who face each other 10″ apart in the middle of a bare table.
Scenario duel(FigureEntry opponent, Control control = Control::Acc, FigureEntry yours = figureOf("cowboys"));

/// Adds a side of one bystander, "Jones", who has no enemy.
Scenario withBystander(Scenario scenario, FigureEntry bystander);

/// Plays this figure's turn, whatever the cards say.
void playTurnOf(ScriptedTable& table, FigureId figure);

/// The inches that a figure has moved, over all its moves.
double inchesMoved(const ScriptedTable& table, FigureId figure);

}  // namespace lonestar::test
