#pragma once

#include <QCoreApplication>
#include <array>

#include "core/model/terrain_piece.h"

namespace lonestar {

class TerrainWords {
    Q_DECLARE_TR_FUNCTIONS(TerrainWords)

public:
    /// As the editor lists them.
    static constexpr std::array kinds{
        TerrainKind::Building,   TerrainKind::Door,  TerrainKind::Window,  TerrainKind::Wall,  TerrainKind::HighWall,
        TerrainKind::Fence,      TerrainKind::Woods, TerrainKind::Cover,   TerrainKind::Rough, TerrainKind::Hill,
        TerrainKind::Impassable, TerrainKind::Road,  TerrainKind::NoHorses};

    static QString name(TerrainKind kind) { return words(kind).first; }
    /// What it does in the game.
    static QString effect(TerrainKind kind) { return words(kind).second; }

private:
    static std::pair<QString, QString> words(TerrainKind kind);
};

}  // namespace lonestar
