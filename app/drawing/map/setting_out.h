#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "app/words/units.h"
#include "core/model/setup.h"
#include "core/model/terrain_piece.h"

// What the player fetches from the shelf, and where it goes. Sizes are to the half inch or the centimetre, which is as
// near as anyone sets out a table.
namespace lonestar {

/// A table whose first row is its head: {"2 buildings", "6 × 5″"}, {"18″ of fence", "Corral"}.
std::vector<QStringList> piecesNeeded(const Setup& setup, const Units& units);

/// "6 × 5″" along the piece's own sides, or the length of a wall or fence.
QString pieceSize(const TerrainPiece& piece, const Units& units);

}  // namespace lonestar
