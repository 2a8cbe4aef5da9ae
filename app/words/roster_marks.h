#pragma once

#include <QString>
#include <vector>

#include "core/model/setup.h"

namespace lonestar {

/// What a player would otherwise mark with a counter beside the miniature.
struct RosterMark {
    enum class Kind { Shelter, Mounted, Empty, Carried, Leader };

    Kind kind = Kind::Shelter;
    QString text;

    bool operator==(const RosterMark&) const = default;
};

/// On the screen map, cover is that from the nearest enemy. `carried` is RosterLine's.
std::vector<RosterMark> rosterMarks(const Setup& setup, const State& state, const Terrain& terrain, FigureId figure,
                                    int carried);

/// "carries 1 thing", "carries 2 things"
QString carriedThings(int things);

}  // namespace lonestar
