#pragma once

#include "app/text/telling.h"
#include "core/table/events.h"

namespace lonestar {

/// Says what the player changed about a figure.
void tellCorrection(const FigureCorrected& corrected, Telling& telling);

}  // namespace lonestar
