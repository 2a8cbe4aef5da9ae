#pragma once

#include "core/rules/lone_shako/events.h"
#include "core/rules/lone_shako/groups.h"

// Whose turn it is, and the Quality dice.
namespace lonestar::lone_shako {

/// Sides take their turns in the scenario's order. `none` when the round is over.
SideId sideToAct(const State& state);

inline constexpr int groupOrderStep = 3;
inline constexpr int commandersStep = 7;

/// The model's step, from 1 to 9, in the order of activation.
int rankOf(const Tables& tables, const State& state, FigureId figure);

struct NextModel {
    FigureId figure = nobody;
    Party toOrder;  ///< The group that a leader means to order.
};

/// The next model of the side to act: an ordered group, then the player's, then by rank and Quality.
/// Among equals the round's lot decides: State::drawOrder, or without one State::order.
/// With a table it may ask which group a leader will order; without, it goes by the estimates.
NextModel nextModel(const Tables& tables, const State& state, Table* table = nullptr);

/// Puts the roster in the order that things now stand in.
void sortRoster(const Tables& tables, State& state);

/// A 1 always fails and a 6 always succeeds.
constexpr bool passesQuality(int die, int quality) { return die == 6 || (die != 1 && die >= quality); }

/// The worst of the party's.
int qualityOf(const Tables& tables, const State& state, const Party& party);

/// Rolls and reports. `chosenDice` is the player's choice; with 0 the d4 decides.
Activated activate(Table& table, const Tables& tables, const Party& party, int rank, int chosenDice = 0);

/// Of at least one success.
double actionChance(int quality, int dice);
/// Of two failures or more.
double turnoverChance(int quality, int dice);

}  // namespace lonestar::lone_shako
