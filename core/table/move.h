#pragma once

#include <optional>

#include "core/model/geometry.h"
#include "core/model/ids.h"

namespace lonestar {

BOOST_DEFINE_ENUM_CLASS(Heading,
                        Toward,   // `other`, stopping `stopAt` short of him
                        Away,     // from `other`, stopping at the table's edge
                        ToCover,  // at `point`, from Referee::nearestCover; `other` is the threat
                        ToEdge,   // `edge` or else the nearest, arriving when it gets there
                        ToPoint,  // `point`, round obstacles, stopping `stopAt` short
                        Along,    // straight in the direction `point`, stopping at obstacles and edges
                        Free)     // wherever the player put the miniature

struct Move {
    Heading heading = Heading::Toward;
    double inches = 0;  ///< The allowance on clear ground.
    FigureId other = nobody;
    Point point;
    double stopAt = 0;
    std::optional<Edge> edge;
    Cover cover = Cover::Open;  ///< What ToCover gives on arrival.
    int place = none;           ///< The goal's name, for the order.
    bool quiet = false;         ///< See Moved::quiet.
    bool leaps = false;         ///< Through windows and over fences, as Dusty the dog does.
    double within = 0;          ///< ToPoint has arrived if it ends this near, since others may stand on the very spot.
    bool plotted = false;       ///< Tactics chose `point` on the sketch, so the sketch says where the move ends.
    FigureId trail = nobody;    ///< See Whither::trail.
};

struct Travel {
    double inches = 0;  ///< Covered on the table.
    double spent = 0;   ///< Of the allowance; more than `inches` on slow ground.
    bool arrived = false;
    bool barred = false;  ///< A rider's goal can be reached only on foot. He has gone as near as he can.
    double upTo = 0;      ///< The whole allowance, where the way's length was only assumed.
};

}  // namespace lonestar
