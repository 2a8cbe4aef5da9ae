#include "app/screens/map_editor/terrain_words.h"

#include "app/files/preferences.h"
#include "core/terrain/measures.h"

namespace lonestar {

std::pair<QString, QString> TerrainWords::words(TerrainKind kind) {
    switch (kind) {
    case TerrainKind::Building: return {tr("Building"), tr("Blocks sight and movement, but for doors and windows.")};
    case TerrainKind::Wall: return {tr("Low wall"), tr("Blocks movement. It gives cover that hides the legs.")};
    case TerrainKind::HighWall: return {tr("High wall"), tr("Blocks sight and movement.")};
    case TerrainKind::Fence: return {tr("Fence"), tr("Blocks movement and gives cover.")};
    case TerrainKind::Door: return {tr("Door"), tr("A way through a building’s wall, a wall or a fence.")};
    case TerrainKind::Window: return {tr("Window"), tr("Figures see and shoot through it, from cover.")};
    case TerrainKind::Woods:
        return {tr("Woods"),
                tr("Slow going, and sight reaches %1 into them.").arg(playersUnits().distance(measures::woodsSight))};
    case TerrainKind::Rough: return {tr("Rough ground"), tr("Halves movement.")};
    case TerrainKind::Impassable: return {tr("Impassable"), tr("Nobody can enter it.")};
    case TerrainKind::Hill: return {tr("Hill"), tr("Blocks sight between figures that are not on it.")};
    case TerrainKind::NoHorses: return {tr("No horses"), tr("Riders must dismount to enter.")};
    case TerrainKind::Cover: return {tr("Cover"), tr("Bushes, rocks or crates that give cover.")};
    case TerrainKind::Road: break;
    }
    return {tr("Road"), tr("For the eye alone.")};
}

}  // namespace lonestar
