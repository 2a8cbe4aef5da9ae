#pragma once

#include <optional>

#include "core/rules/barsoom/tables.h"
#include "core/table/table.h"

// "Attack": blows, defence, moving out of contact and counter-attacks.
namespace lonestar::barsoom {

/// The slot that does most damage for its cost, among those that so many points pay for.
std::optional<int> bestBlade(const Tables& tables, const State& state, FigureId figure, int points);
/// One "attack" option for each weapon that the figure can pay for.
void addAttackOptions(const Tables& tables, const State& state, FigureId figure, const FigureList& targets,
                      std::vector<Option>& options);

/// The cheapest defence that the figure has.
int defenceCost(const Tables& tables, const State& state, FigureId figure);
/// What an automatic figure does about a blow of so much damage: step back rather than defend.
bool prefersToWithdraw(int points, int defenceCost, int woundsLeft, int damage);

/// The activated figure strikes up to `blows` times, for as long as it has more than `keep` points and the two are
/// in contact, as they are when it starts. Counter-attacks fall between its blows.
void attack(Table& table, FigureId figure, int slot, FigureId target, int blows, int keep = 0);

}  // namespace lonestar::barsoom
