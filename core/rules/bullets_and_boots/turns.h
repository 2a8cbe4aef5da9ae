#pragma once

#include "core/rules/bullets_and_boots/turn.h"

// The ways to play a turn: by Lone Star's tables, by asking the player, and by the tactics.
namespace lonestar::bullets_and_boots {

/// Spends an automatic figure's turn on what it intends.
void carryOut(Turn& turn, const lone_star::Intent& intent);

/// The points that a move may take, and the inches that each buys.
struct Stride {
    int points = 0;
    double pace = 0;

    double inches() const { return points * pace; }
};

/// Makes and pays for an automatic figure's move, under any opportunity fire along the way.
Travel march(Turn& turn, const lone_star::Intent& intent, Stride stride);

/// Asks the player for one act after another until the points are gone or they are done.
void playPlayerTurn(Turn& turn);

/// All that the player's figure can do with the points it has left. `mayShoot` is false once its shots are rolled.
Question actionQuestion(const Turn& turn, bool mayShoot);
/// The enemies whose opportunity fire is called in a player's turn: other players' figures, and off the map ACCs.
FigureList watchersToName(const Turn& turn);

/// The turn of a seasoned or deadly ACC, or of the player's figure in a simulation.
void playTacticalTurn(Turn& turn, Enemy nearest);

}  // namespace lonestar::bullets_and_boots
