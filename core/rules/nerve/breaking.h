#pragma once

#include "core/rules/nerve/events.h"
#include "core/table/table.h"

// A side's test of nerve, and the men who fail it.
namespace lonestar::nerve {

/// After a step: tests those who owe a test, and takes runaways who are caught. Whether anybody surrendered.
bool testSides(Table& table);

/// Rolls and reports one test, and says whether he holds. `occasion` is the Die's.
bool rollTest(Table& table, Tested test, int occasion);

/// Opens a runaway's turn, which the rule set then spends on the way to the nearest edge. False if he has surrendered
/// instead, since there is no way out.
bool opensFlight(Table& table, FigureId figure);

/// For a correction: a man who is brought back has his nerve again, and one who is set running forgets his cover.
void settleNerve(const FigureState& before, FigureState& after);

}  // namespace lonestar::nerve
