#pragma once

#include <vector>

#include "core/model/setup.h"
#include "core/rules/nerve/events.h"

// How things stand with a side and with each of its men. Nothing here rolls a die.
namespace lonestar::nerve {

/// Whether it is one of the men of a side that has nerve. Animals are not.
inline bool counts(const Setup& setup, const FigureState& figure) {
    return setup.nerve && setup.sides[figure.side].morale && !figure.animal && figure.status != Status::Removed;
}

/// Whether the dice decide for it. The player decides for his own, and bystanders have Lone Star's panic.
inline bool hasNerve(const Setup& setup, const FigureState& figure) {
    return counts(setup, figure) && figure.control == Control::Acc;
}

/// A man who has left the table with his nerve intact is no loss.
inline bool isLost(const FigureState& figure) { return figure.subdued() || (figure.runaway() && !figure.active()); }

/// Those who are marked, or else the one with the best claim. Nobody on a side without nerve.
FigureList leadersOf(const Setup& setup, const State& state, SideId side);

bool isLeader(const Setup& setup, const State& state, FigureId figure);

struct Losses {
    FigureId leader = nobody;  ///< One that it has lost.
    int lost = 0;
    int men = 0;       ///< With those who have yet to arrive, unless in secret.
    int fighting = 0;  ///< In the game, and not running.

    bool half() const { return lost > 0 && 2 * lost >= men; }
};

Losses lossesOf(const Setup& setup, const State& state, SideId side);

/// What he would test against now, with the die yet to roll. `losses` are his side's.
Tested testFor(const Setup& setup, const State& state, FigureId figure, const Losses& losses);

bool holdsOn(const Tested& test, int die);

Reckoning reckoningOf(const Setup& setup, const State& state);

}  // namespace lonestar::nerve
