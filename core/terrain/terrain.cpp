#include "core/terrain/terrain.h"

#include <algorithm>

#include "core/terrain/terrain_parts.h"

namespace lonestar {
namespace {

bool closedToHorses(const TerrainPiece& piece) {
    return piece.kind == TerrainKind::NoHorses || (piece.kind == TerrainKind::Building && !piece.horses);
}

bool stops(TerrainKind kind, Gait gait) {
    if (kind == TerrainKind::Window || kind == TerrainKind::Fence) return gait != Gait::Dog;
    return kind != TerrainKind::Door;
}

}  // namespace

Terrain::Parts::Parts(Point tableSize, std::vector<TerrainPiece> allPieces)
    : table{{}, tableSize},
      pieces(std::move(allPieces)),
      stretches(stretchesOf(tableSize, pieces)),
      sight(tableSize, pieces, stretches),
      rough(tableSize, pieces, TerrainKind::Rough),
      impassable(tableSize, pieces, TerrainKind::Impassable),
      noHorses(tableSize, pieces, TerrainKind::NoHorses) {}

const Barriers& Terrain::Parts::barriers(Gait gait) const {
    return barriersByGait[static_cast<int>(gait)].get([&] {
        const auto solid = [&](const TerrainPiece& piece) {
            return piece.kind == TerrainKind::Impassable || (gait == Gait::Mounted && closedToHorses(piece));
        };
        std::vector<Stretch> walls;
        for (const Stretch& stretch : stretches) {
            if (!stops(stretch.kind, gait) || solid(pieces[stretch.piece])) continue;
            // A wall with a window in it is one barrier.
            Stretch* last = walls.empty() ? nullptr : &walls.back();
            const bool continues =
                last != nullptr && last->to == stretch.from &&
                dot(direction(last->from, last->to), direction(stretch.from, stretch.to)) > 1 - 1e-14;
            if (continues) {
                last->to = stretch.to;
            } else {
                walls.push_back(stretch);
            }
        }
        for (int index = 0; index < std::ssize(pieces); ++index) {
            if (!solid(pieces[index])) continue;
            for (const Stretch& side : sidesOf(pieces[index], index)) walls.push_back(side);
        }
        return Barriers(table.high, std::move(walls));
    });
}

const Navigator& Terrain::Parts::navigator(Gait gait) const {
    return navigatorByGait[static_cast<int>(gait)].get([&] { return Navigator(barriers(gait)); });
}

Terrain::Terrain(Point size, std::vector<TerrainPiece> pieces)
    : size_{std::max(size.x, 0.0), std::max(size.y, 0.0)},
      bare_(std::ranges::all_of(pieces, [](const TerrainPiece& piece) { return piece.kind == TerrainKind::Road; })),
      parts_(std::make_shared<const Parts>(size_, std::move(pieces))) {}

const std::vector<TerrainPiece>& Terrain::pieces() const { return parts_->pieces; }

const std::vector<Stretch>& Terrain::stretches() const { return parts_->stretches; }

bool Terrain::sees(Viewpoint one, Viewpoint other) const {
    int hint = -1;
    return sees(one, other, hint);
}

bool Terrain::sees(Viewpoint one, Viewpoint other, int& hint) const {
    return bare_ || parts_->sight.sees(one, other, hint);
}

Cover Terrain::cover(Viewpoint shooter, Viewpoint target) const {
    return bare_ ? Cover::Open : parts_->sight.cover(shooter, target);
}

bool Terrain::inWoods(Point at) const { return !bare_ && parts_->sight.woods().holds(at); }

bool Terrain::shelters(Viewpoint threat, Viewpoint place) const {
    return cover(threat, place) != Cover::Open || inWoods(place.at) || !sees(threat, place);
}

Path Terrain::visibleArea(Viewpoint from, double range) const { return parts_->sight.visibleArea(from, range); }

const TerrainPiece* Terrain::buildingAt(Point at) const {
    const int index = parts_->sight.buildings().pieceAt(at);
    return index == Areas::none ? nullptr : &parts_->pieces[index];
}

bool Terrain::canStand(Point at, Gait gait) const {
    if (!parts_->table.holds(at)) return false;
    if (bare_) return true;
    if (gait == Gait::Mounted) {
        const TerrainPiece* building = buildingAt(at);
        if (parts_->noHorses.holds(at) || (building != nullptr && closedToHorses(*building))) return false;
    }
    return parts_->barriers(gait).isFree(at) && !parts_->impassable.holds(at);
}

bool Terrain::slows(Point from, Point to) const {
    const auto crossed = [&](const Areas& ground) { return !ground.empty() && !ground.spans(from, to).empty(); };
    return crossed(parts_->sight.woods()) || crossed(parts_->rough);
}

bool Terrain::canWalkStraight(Point from, Point to, Gait gait) const {
    return bare_ || parts_->barriers(gait).isClear(from, to);
}

}  // namespace lonestar
