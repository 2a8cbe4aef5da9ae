#include "tests/support/core/towns.h"

#include <algorithm>
#include <cstdlib>

#include <pcg_random.hpp>

#include "core/model/ids.h"

namespace lonestar::test {

TerrainPiece box(TerrainKind kind, Point northWest, Point southEast) {
    return {.kind = kind, .outline = {northWest, {southEast.x, northWest.y}, southEast, {northWest.x, southEast.y}}};
}

TerrainPiece line(TerrainKind kind, Path outline) { return {.kind = kind, .outline = std::move(outline)}; }

Town randomTown(int pieces, std::uint64_t seed) {
    pcg32 dice(seed);
    const auto between = [&](double low, double high) { return low + (high - low) * dice(1000) / 1000; };
    const int columns = static_cast<int>(std::ceil(std::sqrt(pieces)));
    const double plot = std::min(7.0, maxTableInches / columns);
    Town town{.size = {columns * plot, std::ceil(1.0 * pieces / columns) * plot}};
    for (int index = 0; index < pieces; ++index) {
        const auto [row, column] = std::div(index, columns);
        const Point corner = Point{1.0 * column, 1.0 * row} * plot;
        const Point low = corner + Point{between(0.1, 0.3), between(0.1, 0.3)} * plot;
        const Point high = corner + Point{between(0.7, 0.9), between(0.7, 0.9)} * plot;
        const Point middle = (low + high) * 0.5;
        switch (dice(10)) {
        case 0: town.pieces.push_back(line(TerrainKind::Wall, {low, high})); break;
        case 1: town.pieces.push_back(line(TerrainKind::Fence, {low, {high.x, low.y}, high})); break;
        case 2: town.pieces.push_back(line(TerrainKind::HighWall, {{low.x, high.y}, {high.x, low.y}})); break;
        case 3: town.pieces.push_back(box(TerrainKind::Woods, low, high)); break;
        case 4: town.pieces.push_back(box(TerrainKind::Cover, middle, middle + Point{1.2, 1.2})); break;
        default:
            town.pieces.push_back(box(TerrainKind::Building, low, high));
            town.pieces.back().doors = {{middle.x, dice(2) == 0 ? low.y : high.y}};
            town.pieces.back().windows = {{low.x, middle.y}, {high.x, middle.y}};
        }
    }
    return town;
}

Scenario gangFight(int figures, const Town& town) {
    Scenario scenario{.title = "Gangs", .table = {.size = town.size}, .terrain = town.pieces};
    for (const Control control : {Control::Human, Control::Acc}) {
        const FigureEntry outlaw{.name = "Outlaw", .class_ = "outlaws", .weapons = {"pistol", "knife"}};
        scenario.sides.push_back({.name = control == Control::Human ? "Ours" : "Theirs",
                                  .control = control,
                                  .figures = std::vector(figures / 2, outlaw)});
    }
    return scenario;
}

Scenario mirrorFight(int seed, Wits wits, int more) {
    const std::vector<std::vector<std::string>> kits{{"rifle", "pistol"}, {"pistol"}, {"shotgun", "pistol"}};
    const std::vector<std::string> classes{"outlaws", "lawmen", "cowboys", "indians"};
    Town town = randomTown(20, seed);
    // Every other plot is left open, as on a usual table.
    for (int index = 19; index >= 0; index -= 2) town.pieces.erase(town.pieces.begin() + index);
    Scenario scenario = gangFight(8, town);
    for (SideEntry& side : scenario.sides) {
        for (FigureEntry& figure : side.figures) {
            figure.class_ = classes[seed % classes.size()];
            figure.weapons = kits[seed % kits.size()];
        }
    }
    SideEntry& gang = scenario.sides[1];
    gang.wits = wits;
    gang.figures.resize(4 + more, gang.figures.front());
    return scenario;
}

}  // namespace lonestar::test
