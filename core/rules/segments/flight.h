#pragma once

#include "core/table/table.h"

// Ours: men whose nerve has broken.
namespace lonestar::segments {

/// A runaway's intention, which is to run for the nearest edge.
void declareFlight(Table& table, FigureId figure);

/// A man who breaks in mid-move gives up his shot and his destination. He runs from the next move.
void haltRunaways(Table& table);

}  // namespace lonestar::segments
