#pragma once

#include <QTransform>

#include "core/model/terrain_piece.h"

// The geometry of drawing and reshaping one piece.
namespace lonestar {

/// The box round a piece, along the piece's own axes, so that a turned building is still resized squarely.
struct PieceFrame {
    QTransform toTable;
    QRectF box;

    explicit PieceFrame(const TerrainPiece& piece);
    Point centre() const;
};

/// Outline, doors and windows together, to a thousandth of an inch.
TerrainPiece transformed(TerrainPiece piece, const QTransform& transform);
TerrainPiece turned(const TerrainPiece& piece, double degrees);
/// Stretches it so that its frame's box becomes this one.
TerrainPiece refitted(const TerrainPiece& piece, const QRectF& box);

/// What one drag draws: a line, a road along it, a rectangle, or a rounded patch. Empty if it is too small.
Path draggedOutline(TerrainKind kind, Point from, Point to);
std::size_t leastCorners(TerrainKind kind);

struct SpotOnOutline {
    Point at;
    int side = 0;  ///< The index of the corner where its side begins.
    double gap = 0;
};
SpotOnOutline nearestOnOutline(const Path& outline, bool closed, Point to);

}  // namespace lonestar
