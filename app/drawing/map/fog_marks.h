#pragma once

// What the fog and the deployment step add to the map.

#include <QImage>
#include <QPolygonF>
#include <memory>
#include <vector>

#include "app/drawing/map/map_pen.h"
#include "core/model/setup.h"
#include "core/terrain/route.h"

namespace lonestar {

/// The shade over the ground that none of the player's figures sees. It keeps what each sees until that one moves.
class FogShade {
public:
    void paint(MapPen& pen, const Setup& setup, const State& state);

private:
    struct View {
        Viewpoint eye;
        QPolygonF ground;
    };

    /// Whether any has changed.
    bool updateViews(const Setup& setup, const State& state);

    std::shared_ptr<const Terrain> terrain_;
    double visibility_ = 0;
    std::vector<View> views_;
    QImage shade_;
    QColor colour_;
};

/// Of a veiled state. Call it before the tokens, and paintGhostNames() after them.
void paintGhosts(MapPen& pen, const Setup& setup, const State& state);
void paintGhostNames(MapPen& pen, const Setup& setup, const State& state);

/// Nothing once the player has set out his figures.
void paintStartZones(MapPen& pen, const Setup& setup, const State& state);

}  // namespace lonestar
