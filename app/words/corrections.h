#pragma once

#include "app/words/telling.h"
#include "core/table/events.h"

namespace lonestar {

/// False if all that changed is what the program notes about its own estimates.
bool isWorthTelling(const FigureCorrected& corrected);

/// Says what the player changed about a figure.
void tellCorrection(const FigureCorrected& corrected, Telling& telling);

}  // namespace lonestar
