#pragma once

#include <span>
#include <vector>

#include "core/model/state.h"
#include "core/table/event.h"

// The facts of a game, whatever its rule set: what a report tells, and a campaign carries on.
namespace lonestar {

struct FigureRecord {
    FigureId figure = nobody;
    int shots = 0;
    int hits = 0;
    int boxesDealt = 0;  ///< To others.
    int boxesTaken = 0;
    int felled = 0;                  ///< Those that it put down, and that are still down.
    int prisoners = 0;               ///< Those who surrendered to it, and still have their hands up.
    bool ran = false;                ///< Its nerve broke, and it has left the table or is on its way.
    Status status = Status::Active;  ///< As it stands, or as it went out.
    int outInRound = 0;              ///< 0 if it is still in the game.
    FigureId outBy = nobody;         ///< Who felled it, or took it prisoner.
};

struct GameRecord {
    std::vector<FigureRecord> figures;  ///< By FigureId.
    int firstShotRound = 0;             ///< 0 until there is one; likewise the next.
    int firstBloodRound = 0;
    FigureId firstBloodBy = nobody;

    /// Reads the next step: its events, and the state that it left.
    void add(std::span<const Event> events, const State& after);
};

}  // namespace lonestar
