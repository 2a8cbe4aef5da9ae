#pragma once

#include <bitset>

#include <boost/container/small_vector.hpp>

namespace lonestar {

/// An index into Setup::figures and State::figures. Ids are never reused within a game.
using FigureId = int;
using SideId = int;
inline constexpr FigureId nobody = -1;
/// For any other index that may be absent.
inline constexpr int none = -1;

inline constexpr int maxFigures = 240;
inline constexpr int maxWeapons = 12;
inline constexpr int maxAreas = 6;
inline constexpr int maxTerrainPieces = 2000;
inline constexpr double maxTableInches = 240;

using FigureList = boost::container::small_vector<FigureId, 8>;
using FigureSet = std::bitset<maxFigures>;
using SideSet = std::bitset<maxFigures>;

/// Those of some figures of whom the test holds, in their order.
template <class Figures, class Test>
FigureList those(const Figures& figures, const Test& test) {
    FigureList found;
    for (const FigureId id : figures) {
        if (test(id)) found.push_back(id);
    }
    return found;
}

}  // namespace lonestar
