#pragma once

#include <vector>

#include "core/terrain/terrain.h"

namespace lonestar {

/// Numbers the grounds of a table: the parts between which a man cannot walk. It learns them as it is asked, so one
/// thread uses it at a time. The terrain must outlive it.
class Grounds {
public:
    static constexpr int nowhere = -1;

    explicit Grounds(const Terrain& terrain) : terrain_(terrain) {}

    /// `nowhere` where nobody can stand.
    int at(Point point);
    int largest();
    /// Whether it is a cell, a pen or a strip behind a wall, rather than somewhere to hold a fight.
    bool cramped(int ground);

private:
    struct Landmark {
        Point at;
        int ground;
    };

    void survey();

    const Terrain& terrain_;
    std::vector<Point> firsts_;        ///< One point of each ground.
    std::vector<Landmark> landmarks_;  ///< A straight walk to one of these spares a search.
    std::vector<int> sizes_;           ///< In points of the survey.
};

}  // namespace lonestar
