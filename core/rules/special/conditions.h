#pragma once

#include "core/rules/special/compiled.h"
#include "core/rules/special/special_events.h"
#include "core/rules/special/whereabouts.h"

namespace lonestar::special {

/// The figures of a group, leaving out those that the player has removed.
Subjects membersOf(const Group& group, const State& state, const Subjects& them);
/// The sides that a group names, and those of its figures.
SideSet sidesOf(const Group& group, const State& state, const Subjects& them);

/// The figures that a counting condition tests.
Subjects candidatesOf(const Condition& condition, const State& state, const Subjects& them);
/// Those of them that pass. It rolls no dice.
Subjects passing(const Condition& condition, Table& table, const Subjects& them);

/// Whether a condition with no dice holds. If it counts figures, `them` becomes those that passed.
/// `named`, if given, are those that the player says meet it.
bool holds(const Condition& condition, Table& table, Subjects& them, const FigureList* named = nullptr);
/// Tests conditions in order, with their dice and questions, until one fails. A victory has no `rule`, and no dice.
bool conditionsHold(const std::vector<Condition>& conditions, const Rule* rule, Table& table, Subjects& them,
                    Asking asking);

/// Rolls for a rule, and reports it as `report` with the dice filled in. `needed` is what a test must make.
/// `secret` dice are the program's, and are not reported.
int rollDice(const Dice& dice, const Rule& rule, Table& table, bool secret, RuleRolled report, Span needed = {});

}  // namespace lonestar::special
