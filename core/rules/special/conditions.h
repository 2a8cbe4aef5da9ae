#pragma once

#include "core/rules/special/compiled.h"
#include "core/rules/special/special_events.h"

namespace lonestar {
class Table;
}

namespace lonestar::special {

/// The figures of a group, leaving out those that the player has removed.
Cast membersOf(const Group& group, const State& state, const Cast& them);
/// The sides that a group names, and those of its figures.
SideSet sidesOf(const Group& group, const State& state, const Cast& them);

/// The figures that a counting condition tests.
Cast candidatesOf(const Condition& condition, const State& state, const Cast& them);
/// Those of them that pass. It rolls no dice.
Cast passing(const Condition& condition, Table& table, const Cast& them);
/// The range to the nearest of the condition's `of`; very far if there is none.
double gapOf(const Condition& condition, const State& state, FigureId figure, const Cast& them);

/// Whether a condition with no dice holds. If it counts figures, `them` becomes those that passed.
bool holds(const Condition& condition, Table& table, Cast& them);
/// Tests a rule's conditions in order, with their dice, until one fails.
bool conditionsHold(const Rule& rule, Table& table, Cast& them);

/// Rolls for a rule, and reports it as `report` with the dice filled in. `needed` is what a test must make.
int rollDice(const Dice& dice, const Rule& rule, Table& table, RuleRolled report, Span needed = {});

}  // namespace lonestar::special
