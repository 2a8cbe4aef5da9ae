#include "core/analysis/simulation.h"

#include <numeric>

#include <gmock/gmock.h>

#include "core/analysis/simulation_table.h"
#include "core/model/input_error.h"
#include "core/rules/bullets_and_boots/turn.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

/// Two outlaws a side, mirrored about the middle of the table, with a wall in front of each pair.
Scenario mirroredFight() {
    Scenario scenario{.title = "Mirror"};
    for (const double sign : {-1, 1}) {
        const auto outlaw = [&](double y) {
            return FigureEntry{
                .name = "Outlaw", .class_ = "outlaws", .weapons = {"pistol"}, .at = Point{18 + sign * 6, y}};
        };
        scenario.sides.push_back({.name = sign < 0 ? "West" : "East", .figures = {outlaw(10), outlaw(13)}});
        scenario.terrain.push_back(test::line(TerrainKind::Wall, {{18 + sign * 4, 9}, {18 + sign * 4, 11}}));
    }
    return scenario;
}

void expectSameCounts(const SimulationResult& a, const SimulationResult& b) {
    EXPECT_EQ(std::tie(a.games, a.turns, a.ties, a.unfinished), std::tie(b.games, b.turns, b.ties, b.unfinished));
    EXPECT_EQ(a.outcomes, b.outcomes);
    EXPECT_EQ(a.rounds, b.rounds);
    EXPECT_EQ(a.figures, b.figures);
    EXPECT_EQ(a.falls, b.falls);
}

/// Four standard errors.
double leeway(double chance, double trials) { return 4 * std::sqrt(chance * (1 - chance) / trials); }

TEST(Simulation, DependsOnTheSeedAloneAndBatchesAddUp) {
    const SetupPtr setup = setupFor(mirroredFight());
    const SimulationResult whole = simulate(*setup, {.games = 200, .seed = 7, .threads = 1});
    expectSameCounts(whole, simulate(*setup, {.games = 200, .seed = 7, .threads = 5}));
    SimulationResult parts = simulate(*setup, {.games = 130, .seed = 7, .firstGame = 70});
    parts += simulate(*setup, {.games = 70, .seed = 7});
    expectSameCounts(whole, parts);
    EXPECT_NE(whole.falls, simulate(*setup, {.games = 200, .seed = 8}).falls);
}

TEST(Simulation, MirroredSidesWinEquallyAndTheCountsAgree) {
    const SimulationResult result = simulate(*setupFor(mirroredFight()), {.games = 3000});
    const auto decided = static_cast<double>(result.wins(0) + result.wins(1));
    EXPECT_GT(decided, 2950);
    EXPECT_NEAR(static_cast<double>(result.wins(0)) / decided, 0.5, leeway(0.5, decided));
    EXPECT_EQ(result.wins(0) + result.wins(1) + result.ties + result.unfinished, 3000);
    EXPECT_EQ(std::reduce(result.rounds.begin(), result.rounds.end()), 3000 - result.unfinished);
    std::int64_t fallen = 0;
    for (const FigureFates& fates : result.figures) fallen += fates.fell();
    EXPECT_EQ(std::reduce(result.falls.counts.begin(), result.falls.counts.end()), fallen);
}

TEST(Simulation, ShotsAgreeWithTheExactOdds) {
    using namespace bullets_and_boots;
    Scenario scenario = mirroredFight();
    scenario.terrain.clear();
    const SetupPtr setup = setupFor(scenario);
    const Terrain terrain(setup->tableSize, {});
    State state;
    SimulationTable table(*setup, state, terrain);
    constexpr int volleys = 10'000;
    const FigureList target{2};
    int shots = 0;
    for (const double exact : {1 / 10.0, 89 / 400.0, 19 / 50.0, 17513 / 32000.0}) {
        ++shots;
        int killed = 0;
        for (int volley = 0; volley < volleys; ++volley) {
            table.beginGame(setup->start, shots, volley);
            Turn turn(table, booksOf(*setup), 0);
            turn.points = 8;
            const Aim aim = weaponAim(table, turn.tables, 0, 0, {target[0], 12}, nullptr);
            for (int shot = 0; shot < shots; ++shot) turn.declareShot({{target[0], 0, aim}}, {});
            turn.fire();
            killed += state[target[0]].status == Status::Dead ? 1 : 0;
        }
        EXPECT_NEAR(1.0 * killed / volleys, exact, leeway(exact, volleys)) << shots << " shots";
    }
}

TEST(Simulation, AGameAtTheRoundLimitIsUnfinished) {
    Scenario scenario = mirroredFight();
    scenario.terrain = {test::line(TerrainKind::HighWall, {{18, 0}, {18, 24}})};
    const SimulationResult result = simulate(*setupFor(scenario), {.games = 10, .roundLimit = 5});
    EXPECT_EQ(result.unfinished, 10);
    EXPECT_EQ(result.turns, 10 * 5 * 4);
    EXPECT_TRUE(result.outcomes.empty());
}

TEST(Simulation, StartsFromAStateInMidGame) {
    const SetupPtr setup = setupFor(mirroredFight());
    State state = setup->start;
    state[2].status = Status::Dead;
    state[3].ammo = {};
    const SimulationResult result = simulate(*setup, {.games = 100, .start = state});
    EXPECT_GT(result.wins(0), 90);
    EXPECT_EQ(result.survival(2).share, 0);
}

TEST(Simulation, ReportsProgressAndCanBeCancelled) {
    std::stop_source source;
    const SimulationResult result =
        simulate(*setupFor(mirroredFight()),
                 {.games = 1'000'000'000, .stop = source.get_token(), .progress = [&](std::int64_t played) {
                      if (played > 0) source.request_stop();
                  }});
    EXPECT_TRUE(result.cancelled);
    EXPECT_GT(result.games, 0);
    EXPECT_EQ(result.wins(0) + result.wins(1) + result.ties + result.unfinished, result.games);
}

TEST(Simulation, RefusesWithTheReason) {
    const SetupPtr setup = setupFor(mirroredFight());
    State peace = setup->start;
    peace.enemies.assign(2, SideSet());
    EXPECT_THAT([&] { simulate(*setup, {.start = peace}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("No figure has an enemy")));
    State over = setup->start;
    over.outcome.emplace();
    EXPECT_THAT(whyNotSimulated(*setup, over).value().text(), testing::HasSubstr("already over"));
}

TEST(Simulation, ShippedScenariosFinish) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        EXPECT_LE(simulate(*setupFor(shipped.scenario), {.games = 200}).unfinished, 2) << shipped.id;
    }
}

/// These numbers are a record, not a derivation: they change whenever a rule, the policy or the geometry plays
/// differently. If that was meant, copy the new ones from the failure.
TEST(Simulation, FixedSeedSignature) {
    const test::Town town = test::randomTown(9, 3);
    Scenario scenario{.title = "Signature", .table = {.size = town.size}, .terrain = town.pieces};
    scenario.sides = {{.name = "Law",
                       .control = Control::Human,
                       .figures = {{.name = "Marshal", .class_ = "heroes", .weapons = {"pistol"}},
                                   {.name = "Deputy", .class_ = "lawmen", .weapons = {"shotgun", "pistol"}}}},
                      {.name = "Gang",
                       .figures = {{.name = "Boss", .class_ = "outlaws", .weapons = {"rifle"}, .mounted = true},
                                   {.name = "Drover", .class_ = "cowboys", .weapons = {"pistol"}},
                                   {.name = "Scout", .class_ = "indians", .weapons = {"bow", "knife"}}}},
                      {.name = "Town", .control = Control::Npc, .figures = {{.name = "Clerk", .class_ = "townsmen"}}}};
    const SimulationResult result = simulate(*setupFor(scenario), {.games = 300, .seed = 1881});
    EXPECT_EQ((std::array{result.turns, result.wins(0), result.wins(1), result.figures[0].fell()}),
              (std::array<std::int64_t, 4>{8317, 223, 77, 112}));
}

TEST(Simulation, IntervalsAreWilsons) {
    // The roots of (0.2 - p)^2 = 1.96^2 p (1 - p) / 50.
    const Estimate estimate = Estimate::of(10, 50);
    EXPECT_NEAR(estimate.low, 0.1124, 1e-4);
    EXPECT_NEAR(estimate.high, 0.3304, 1e-4);
    EXPECT_EQ(Estimate::of(0, 50).low, 0);
    EXPECT_EQ(Estimate::of(0, 0).high, 1);
}

}  // namespace
}  // namespace lonestar
