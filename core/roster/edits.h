#pragma once

#include <string>
#include <vector>

#include "core/roster/lineup.h"

// Changes to who is in a scenario. Special rules go on meaning the same figures and sides, however labels shift.
// A rule whose figure has gone never passes to another: makeSetup() refuses it until the player has put it right.
// A change that cannot be made throws an InputError and may be left half done, so make it on a copy.
namespace lonestar {

/// Inserts before `place`, or at the end for `none`. A newcomer gives up a card, plan or spot that it cannot have.
Berths addFigures(Scenario& scenario, SideId side, std::vector<FigureEntry> figures, int place = none);
/// Each copy follows its original and stands beside it.
Berths duplicateFigures(Scenario& scenario, const Berths& berths);
/// `to` counts places as they are before the move.
Berths moveFigures(Scenario& scenario, const Berths& berths, Berth to);
void removeFigures(Scenario& scenario, const Berths& berths);
void renameFigure(Scenario& scenario, Berth berth, const std::string& name);
/// Whoever was given that card before takes this figure's in exchange. `none`: the next free one.
void giveCard(Scenario& scenario, Berth berth, int card);

/// A name that is taken gets a number.
SideId addSide(Scenario& scenario, SideEntry side);
void removeSide(Scenario& scenario, SideId side);
void swapSides(Scenario& scenario, SideId first, SideId second);
void renameSide(Scenario& scenario, SideId side, const std::string& name);
void setEnemies(Scenario& scenario, SideId first, SideId second, bool enemies);
/// The side that the text names, or `none`.
SideId findSide(const Scenario& scenario, std::string_view name);

}  // namespace lonestar
