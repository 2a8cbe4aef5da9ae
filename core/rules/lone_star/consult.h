#pragma once

#include "core/rules/common/chance.h"
#include "core/rules/common/nearest.h"
#include "core/rules/lone_star/tables.h"

// The ACC table in use. Other rule sets borrow it to choose what their automatic figures try.
namespace lonestar::lone_star {

struct Consultation {
    Attitude attitude = Attitude::Neutral;
    int note = 0;
    int die = 0;
    Band band = Band::Distant;
    bool heldDie = false;
};

/// 4.1: sets the figure's attitude. A set attitude or a held die is used up in place of a roll.
Consultation rollAttitude(Table& table, const AccTable& acc, FigureId figure, int row, double range);
/// The same, and reports the note that follows from it.
Consultation consult(Table& table, const AccTable& acc, FigureId figure, int row, double range);

/// The chance of each note at this range, as Chance{"note"} with the note's number.
std::vector<Chance> noteChances(const AccTable& acc, const State& state, FigureId figure, int row, double range);

/// 3.4.2 and 4.4.2
bool shootsRatherThanCover(Table& table, const AccTable& acc, FigureId figure);

}  // namespace lonestar::lone_star
