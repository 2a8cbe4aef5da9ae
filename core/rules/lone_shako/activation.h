#pragma once

#include "core/rules/lone_shako/actor.h"

namespace lonestar::lone_shako {

/// Activates an automatic model with its skirmishing group, or the group that has just been given an order.
/// `toOrder` is the group that a leader means to order.
void activateAutomatic(Table& table, const Tables& tables, FigureId figure, const Party& toOrder);

/// The player chooses a model and its dice, then spends its actions.
void activatePlayers(Table& table, const Tables& tables, FigureId suggested);
/// A turnover's chance while the player chooses the dice, and an attack's while they choose its target.
std::vector<Chance> playersChances(const OddsQuery& query, const Tables& tables);

/// The models that have just been given a group order; empty if there are none.
Party orderedParty(const State& state);

/// Ends the party's activation and, after a turnover, the side's turn.
void finishActivation(Table& table, const Party& party, bool turnover);

}  // namespace lonestar::lone_shako
