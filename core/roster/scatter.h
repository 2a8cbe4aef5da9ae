#pragma once

#include <vector>

#include "core/model/terrain_piece.h"
#include "core/roster/names.h"

namespace lonestar {

/// A few pieces for a bare table, in whole inches so that they are quick to set out: the setting's buildings, with its
/// cover between them. Nothing touches the strips where the sides and the bystanders deploy.
std::vector<TerrainPiece> scatterTerrain(Point tableSize, const Setting& setting, Hat& hat);

}  // namespace lonestar
