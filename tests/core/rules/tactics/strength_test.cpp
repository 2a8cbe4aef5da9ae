#include <gtest/gtest.h>

#include "core/analysis/simulation.h"
#include "core/model/keyword.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/terrain/terrain.h"
#include "tests/support/core/still_player.h"
#include "tests/support/core/towns.h"

// What docs/wits.md promises of whole games.
namespace lonestar::test {
namespace {

double gangsShare(Wits wits, int more = 0) {
    constexpr int tables = 12;
    constexpr int games = 40;
    std::int64_t wins = 0;
    for (int seed = 0; seed < tables; ++seed) {
        const SimulationResult result =
            simulate(*setupFor(mirrorFight(seed, wits, more)), {.games = games, .threads = 1});
        EXPECT_EQ(result.unfinished, 0) << "table " << seed;
        wins += result.wins(1);
    }
    return static_cast<double>(wins) / (tables * games);
}

TEST(Wits, SeasonedMenHoldTheirOwnInAMirror) {
    const double share = gangsShare(Wits::Seasoned);
    EXPECT_GE(share, 0.35);
    EXPECT_LE(share, 0.55);
}

TEST(Wits, DeadlyMenWinIt) { EXPECT_GE(gangsShare(Wits::Deadly), 0.65); }

TEST(Wits, SixSeasonedMenAreMoreThanAFairFightForFour) { EXPECT_GE(gangsShare(Wits::Seasoned, 2), 0.5); }

TEST(Wits, AManWhoHidesIndoorsIsFound) {
    constexpr int games = 30;
    for (const Wits wits : {Wits::Seasoned, Wits::Deadly}) {
        int found = 0;
        for (int seed = 0; seed < games; ++seed) {
            Scenario scenario = gangFight(8, randomTown(25, seed));
            std::vector<TerrainPiece> houses = scenario.terrain;
            std::erase_if(houses, [](const TerrainPiece& piece) { return piece.kind != TerrainKind::Building; });
            scenario.sides[0].figures.resize(1);
            scenario.sides[0].figures[0].at = houses[seed % houses.size()].outline[0] + Point{0.6, 0.6};
            scenario.sides[1].wits = wits;
            const SetupPtr setup = setupFor(scenario);
            StillPlayer game(*setup, seed);
            found += static_cast<int>(game.playUntil(20, [&] { return game.state.lastShooter != nobody; }));
        }
        EXPECT_GE(found, games * 9 / 10) << keywordOf(wits);
    }
}

/// Moves the player's figures to out-of-the-way spots, which differ with the seed.
void hide(StillPlayer& game, std::uint64_t seed) {
    const std::span<const Point> nooks = game.setup.terrain->nooks();
    for (const FigureId id : game.state.ids()) {
        FigureState& figure = game.state[id];
        const Point nook = nooks[(seed * 37 + static_cast<std::uint64_t>(id) * 11) % nooks.size()];
        if (figure.control == Control::Human && figure.alert() && game.setup.terrain->joined(figure.at, nook))
            figure.at = nook;
    }
}

TEST(Wits, NoShippedScenarioStallsAgainstAPlayerWhoHidesOrStandsStill) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        const SetupPtr setup = setupFor(shipped.scenario);
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            StillPlayer game(*setup, seed);
            if (seed > 0) hide(game, seed);
            EXPECT_TRUE(game.playUntil(150, [] { return false; })) << shipped.id << ", seed " << seed;
        }
    }
}

}  // namespace
}  // namespace lonestar::test
