#pragma once

#include <QRectF>

#include "core/model/setup.h"
#include "core/table/event.h"

class QPainter;

namespace lonestar {

/// Ink is black on white, for a printer without colour.
enum class MapLook { Light, Dark, Ink };

struct MapStyle {
    MapLook look = MapLook::Light;
    /// The height of lettering in the painter's units. 0: a fiftieth of the box's width.
    double textSize = 0;
    bool figures = true;
    bool names = true;   ///< Of figures, places and terrain.
    bool sizes = false;  ///< Of the table and its pieces, for setting it out.
};

/// Draws the whole table as large as fits `box`, centred in it. On paper all but a backdrop is vectors.
/// For the GUI thread only.
void paintMap(QPainter& painter, const QRectF& box, const Setup& setup, const State& state, const MapStyle& style = {});

/// Where in `box` paintMap() puts the table itself.
QRectF mapPlace(const QRectF& box, Point tableSize, const MapStyle& style = {});

}  // namespace lonestar
