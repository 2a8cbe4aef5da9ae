#pragma once

#include "app/words/telling.h"
#include "core/table/events.h"

namespace lonestar {

/// Without what the program notes about its own estimates. Beside the miniatures, the position is one of those.
FigureCorrected withoutEstimates(FigureCorrected corrected, bool onMap);

/// Says what the player changed about a figure.
void tellCorrection(const FigureCorrected& corrected, Telling& telling);

}  // namespace lonestar
