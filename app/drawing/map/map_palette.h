#pragma once

#include <QColor>
#include <QPen>
#include <string>

#include "app/drawing/map/map_painter.h"

namespace lonestar {

struct MapPalette {
    MapLook look;
    QColor ground;
    QColor grass;  ///< Tufts, the grid and other faint marks on the ground.
    QColor road;
    QColor hill;
    QColor rough;
    QColor undergrowth;
    QColor leaves;
    QColor stone;
    QColor water;
    QColor floor;
    QColor timber;
    QColor wall;
    QColor horse;
    QColor ink;
    QColor paper;  ///< Behind lettering.
    QColor accent;
    QColor reach;

    /// The side's own colour if it names one.
    QColor side(int index, const std::string& chosen) const;
};

MapPalette mapPalette(MapLook look);
/// Light or dark, as the player has chosen.
MapPalette screenPalette();

QColor faded(QColor colour, double opacity);
QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

}  // namespace lonestar
