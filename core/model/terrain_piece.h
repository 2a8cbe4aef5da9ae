#pragma once

#include <string>
#include <vector>

#include "core/model/geometry.h"

namespace lonestar {

/// Wall is a low wall, HighWall blocks sight, and Door and Window are free-standing openings in a HighWall.
BOOST_DEFINE_ENUM_CLASS(TerrainKind, Building, Wall, HighWall, Fence, Door, Window, Woods, Rough, Impassable, Hill,
                        NoHorses, Cover, Road)

/// Whether the outline is an open line rather than a closed area.
constexpr bool isLine(TerrainKind kind) {
    return kind == TerrainKind::Wall || kind == TerrainKind::HighWall || kind == TerrainKind::Fence ||
           kind == TerrainKind::Door || kind == TerrainKind::Window;
}

/// One `[[terrain]]` entry of a scenario file.
struct TerrainPiece {
    TerrainKind kind = TerrainKind::Building;
    std::string name;
    std::vector<Point> outline;
    std::vector<Point> doors;    ///< A building's doors, each on the nearest stretch of its outline.
    std::vector<Point> windows;  ///< Likewise.
    bool roof = false;           ///< Figures inside can climb to the roof.
    bool horses = false;         ///< Riders may enter this building.

    bool operator==(const TerrainPiece&) const = default;
};
BOOST_DESCRIBE_STRUCT(TerrainPiece, (), (kind, name, outline, doors, windows, roof, horses))

}  // namespace lonestar
