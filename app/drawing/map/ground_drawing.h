#pragma once

#include <QImage>
#include <vector>

#include "app/drawing/map/map_palette.h"
#include "core/model/scenario.h"
#include "core/terrain/stretch.h"

namespace lonestar {

/// The table with its picture and terrain, ready to be drawn many times.
class GroundDrawing {
public:
    /// Whether anything has changed.
    bool set(const TableEntry& table, const std::vector<TerrainPiece>& pieces);

    Point size() const { return table_.size; }
    /// Draws in inches whatever lies within `exposed`, but for the piece that is being dragged.
    void paint(QPainter& painter, const MapPalette& palette, const QRectF& exposed, int leftOut = none) const;
    /// Draws one piece that need not be on the table.
    void paintPiece(QPainter& painter, const MapPalette& palette, const TerrainPiece& piece) const;

private:
    void paintSoil(QPainter& painter, const MapPalette& palette, const QRectF& exposed) const;
    void paintPicture(QPainter& painter, const MapPalette& palette) const;

    TableEntry table_;
    std::vector<TerrainPiece> pieces_;
    std::vector<int> layers_;  ///< The pieces from the lowest up.
    std::vector<Stretch> stretches_;
    QImage picture_;
    QImage smallPicture_;
};

/// Pieces of a higher layer are drawn over those of a lower one.
int layerOf(TerrainKind kind);

}  // namespace lonestar
