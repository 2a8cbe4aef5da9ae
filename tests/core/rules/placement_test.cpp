#include "core/rules/common/placement.h"

#include <gmock/gmock.h>

#include <random>

#include "core/game/game.h"
#include "core/rules/deployment.h"
#include "core/terrain/terrain.h"
#include "tests/core/rules/special/story.h"
#include "tests/support/core/towns.h"

namespace lonestar {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr FigureId ann = 0;
constexpr FigureId cole = 1;

/// Ann and Cole have no `at`, so they would like the middles of the west and east edges: [1, 12] and [35, 12].
Scenario annAndCole(std::vector<TerrainPiece> terrain) {
    return {.terrain = std::move(terrain),
            .sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Ann"}}},
                      {.name = "Gang", .control = Control::Human, .figures = {{.name = "Cole"}}}}};
}

TerrainPiece eastRiver() { return test::box(TerrainKind::Impassable, {32, 0}, {36, 24}); }
TerrainPiece wallDown(double x) { return test::line(TerrainKind::HighWall, {{x, 0}, {x, 24}}); }
TerrainPiece jail() { return test::box(TerrainKind::Building, {20, 4}, {26, 10}); }

/// Everybody is on free ground, a base apart, with a path to the first figure.
void expectWellPlaced(const State& state, const Terrain& terrain) {
    for (FigureId id = 0; id < state.count(); ++id) {
        if (!state[id].active()) continue;
        EXPECT_TRUE(terrain.canStand(state[id].at, state[id].mounted ? Gait::Mounted : Gait::Foot)) << id;
        EXPECT_TRUE(terrain.path(state[id].at, state[0].at)) << id;
        for (FigureId other = 0; other < id; ++other) {
            if (state[other].active()) {
                EXPECT_GE(state.range(id, other), 0.8) << id << " and " << other;
            }
        }
    }
}

TEST(Placement, AnEdgeUnderWaterDeploysOnTheBank) {
    const SetupPtr setup = setupFor(annAndCole({eastRiver()}));
    expectWellPlaced(setup->start, *setup->terrain);
    EXPECT_EQ(setup->start[ann].at, (Point{1, 12}));
    EXPECT_LT(distance(setup->start[cole].at, {31.75, 12}), 1);
}

TEST(Placement, ASideIsNotDeployedBehindAWallWhicheverComesFirst) {
    const SetupPtr east = setupFor(annAndCole({wallDown(34)}));
    EXPECT_EQ(east->start[ann].at, (Point{1, 12}));
    EXPECT_LT(distance(east->start[cole].at, {33.75, 12}), 1);
    expectWellPlaced(east->start, *east->terrain);

    const SetupPtr west = setupFor(annAndCole({wallDown(3)}));
    EXPECT_LT(distance(west->start[ann].at, {3.25, 12}), 1);
    EXPECT_EQ(west->start[cole].at, (Point{35, 12}));
    EXPECT_THAT(sealedIn(west->start, *west->terrain), IsEmpty());
}

TEST(Placement, AGapTooNarrowToPassIsAWall) {
    const auto withGap = [](double gap) {
        return setupFor(annAndCole({test::line(TerrainKind::Fence, {{30, 0}, {30, 20}}),
                                    test::line(TerrainKind::Fence, {{30, 20 + gap}, {30, 24}})}));
    };
    EXPECT_LT(withGap(0.4)->start[cole].at.x, 30);
    EXPECT_EQ(withGap(0.6)->start[cole].at, (Point{35, 12}));
}

TEST(Placement, ChosenSpotsAreOnlyNudgedOffWallsAndOtherBases) {
    Scenario scenario = annAndCole({jail()});
    scenario.terrain[0].doors = {{26, 7}};
    scenario.sides[0].figures = {{.name = "Ann", .at = Point{20.1, 5}}, {.name = "Abe", .at = Point{20.3, 8}}};
    scenario.sides[1].figures = {{.name = "Cole", .at = Point{20.3, 8}}, {.name = "Dan", .at = Point{22, 4}}};
    const SetupPtr setup = setupFor(scenario);
    expectWellPlaced(setup->start, *setup->terrain);
    EXPECT_EQ(setup->start[1].at, (Point{20.3, 8}));
    for (const FigureId id : {0, 2}) EXPECT_NE(setup->terrain->buildingAt(setup->start[id].at), nullptr) << id;
    for (FigureId id = 0; id < 4; ++id) EXPECT_LT(distance(setup->start[id].at, *entryOf(*setup, id).at), 1.1) << id;
}

TEST(Placement, AManWhomTheAuthorSealedInStaysAndIsNamed) {
    for (const auto& [piece, at] : {std::pair{jail(), Point{23, 7}}, {wallDown(34), {35, 3}}}) {
        Scenario scenario = annAndCole({piece});
        scenario.sides[1].figures[0].at = at;
        const SetupPtr setup = setupFor(scenario);
        EXPECT_EQ(setup->start[cole].at, at);
        EXPECT_EQ(setup->start[ann].at, (Point{1, 12})) << "nobody is sent in after him";
        EXPECT_THAT(sealedIn(setup->start, *setup->terrain), ElementsAre(cole));
        EXPECT_FALSE(canReachEnemy(setup->start, *setup->terrain, 0));
        EXPECT_TRUE(setOut(scenario)[cole].sealedIn);
    }
}

TEST(Placement, ASideReachesAnEnemyIfOneOfItsFiguresDoes) {
    Scenario scenario = annAndCole({jail()});
    scenario.sides[1].figures = {{.name = "Cole", .at = Point{23, 7}}, {.name = "Dan"}};
    const SetupPtr setup = setupFor(scenario);
    State state = setup->start;
    EXPECT_TRUE(canReachEnemy(state, *setup->terrain, 1));
    EXPECT_THAT(sealedIn(state, *setup->terrain), ElementsAre(cole));
    state[2].status = Status::Dead;
    EXPECT_FALSE(canReachEnemy(state, *setup->terrain, 1));
}

TEST(Placement, TheOthersComeToAFightThatTheAuthorPutInTheSmallerHalf) {
    Scenario scenario = annAndCole({wallDown(22)});
    scenario.sides[1].figures[0].at = Point{33, 12};
    const SetupPtr setup = setupFor(scenario);
    EXPECT_LT(distance(setup->start[ann].at, {22.25, 12}), 3);
    expectWellPlaced(setup->start, *setup->terrain);
}

TEST(Placement, RidersAndHorsesKeepToGroundThatWillBearThem) {
    Scenario scenario = annAndCole({eastRiver(), test::box(TerrainKind::NoHorses, {0, 8}, {4, 16})});
    scenario.sides[0].figures[0].mounted = true;
    scenario.sides[1].figures[0].horseAt = Point{34, 5};
    const SetupPtr setup = setupFor(scenario);
    expectWellPlaced(setup->start, *setup->terrain);
    EXPECT_LT(distance(setup->start.horses.at(0), {31.75, 5}), 1);
}

TEST(Placement, ATableWithNoRoomStillLoads) {
    const SetupPtr setup = setupFor(annAndCole({test::box(TerrainKind::Impassable, {-1, -1}, {37, 25})}));
    EXPECT_EQ(setup->start[cole].at, (Point{35, 12}));
    EXPECT_THAT(sealedIn(setup->start, *setup->terrain), ElementsAre(ann, cole));
}

TEST(Placement, AddedFiguresFindRoomOnEitherTable) {
    for (const bool onMap : {true, false}) {
        Scenario scenario = annAndCole({eastRiver()});
        scenario.sides[1].figures.resize(8, {.name = "Bandit"});
        Game game(setupFor(scenario), 1, OwnDice::None, onMap);
        const State before = game.state();
        for (const char* name : {"Dan", "Eli", "Fay"}) game.addFigure(1, {.name = name});
        expectWellPlaced(game.state(), game.terrain());
        for (FigureId id = 0; id < before.count(); ++id) EXPECT_EQ(game.state()[id].at, before[id].at);
    }
}

TEST(Placement, TurningTheMapOnSettlesEstimatesButFreesNoPrisoner) {
    Scenario scenario = annAndCole({eastRiver(), jail()});
    scenario.sides[1].figures = {
        {.name = "Cole"}, {.name = "Dan"}, {.name = "Eli"}, {.name = "Fay", .at = Point{22, 6}}};
    Game game(setupFor(scenario), 1);
    game.correct([](State& state) {
        state[ann].at = {-15, 12};
        state[cole].at = {34, 20};
        state[2].at = {24, 8};
        state[3].at = {0, 12};
    });
    game.correct([](State& state) { state.onMap = true; });
    State state = game.state();
    EXPECT_EQ(state[ann].at, (Point{0, 12}));
    EXPECT_EQ(state[4].at, (Point{22, 6}));
    state[4].status = Status::Removed;
    expectWellPlaced(state, game.terrain());

    game.correct([](State& moved) { moved[cole].at = {35, 2}; });
    EXPECT_LT(distance(game.state()[cole].at, {31.75, 2}), 1);
}

TEST(Placement, ArrivalsComeOnWhereTheyCanJoinTheFight) {
    for (const std::string place : {R"(, place = "the north edge")", R"(, place = "the well")", ""}) {
        Scenario scenario = readScenario(
            test::smallScenario(R"(rule = [{ name = "Late", when = "start", then = [{ do = "arrive", who = "Gang")" +
                                place + " }] }]"),
            "late.toml");
        scenario.terrain = {test::line(TerrainKind::HighWall, {{0, 2}, {36, 2}}),
                            test::box(TerrainKind::Impassable, {16, 10}, {20, 14})};
        for (FigureEntry& figure : scenario.sides[1].figures) {
            figure.waiting = true;
            figure.at = Point{2, 10};
        }
        test::Story story(setupFor(scenario));
        story.begin();
        EXPECT_TRUE(story["Bix"].active());
        expectWellPlaced(story.state, *story.setup.terrain);
    }
}

TEST(Placement, AnEntranceThatTheAuthorSealedInIsNamed) {
    Scenario scenario = readScenario(
        test::smallScenario(
            R"(rule = [{ name = "Late", when = "start", then = [{ do = "arrive", who = "Bix", place = "the well" }] }])"),
        "late.toml");
    scenario.sides[1].figures[2].waiting = true;
    scenario.terrain = {test::box(TerrainKind::Building, {16, 10}, {20, 14})};
    EXPECT_THAT(sealedEntrances(*setupFor(scenario)), ElementsAre(0));
    scenario.terrain[0].doors = {{18, 10}};
    EXPECT_THAT(sealedEntrances(*setupFor(scenario)), IsEmpty());
}

TEST(Placement, AnyTownDeploysEverybodyWellAndTheEditorAgrees) {
    std::mt19937 dice(1881);
    const auto anywhere = [&] { return Point{static_cast<double>(dice() % 37), static_cast<double>(dice() % 25)}; };
    for (int town = 0; town < 12; ++town) {
        SCOPED_TRACE(town);
        Scenario scenario = annAndCole({wallDown(static_cast<double>(2 + dice() % 32))});
        for (const TerrainKind kind : {TerrainKind::Building, TerrainKind::Impassable, TerrainKind::Building}) {
            const Point corner = anywhere() - Point{4, 4};
            scenario.terrain.push_back(test::box(kind, corner, corner + Point{8, 8}));
        }
        for (SideEntry& side : scenario.sides) side.figures.resize(4, {.name = "Hand"});
        const SetupPtr setup = setupFor(scenario);
        EXPECT_THAT(sealedIn(setup->start, *setup->terrain), IsEmpty());
        expectWellPlaced(setup->start, *setup->terrain);
        const std::vector<SetOutFigure> shown = setOut(scenario);
        for (FigureId id = 0; id < setup->start.count(); ++id) EXPECT_EQ(shown[id].at, setup->start[id].at);
    }
}

TEST(Placement, NoShippedScenarioSealsAnybodyInOrNeedsMoving) {
    for (const std::string& id : shippedScenarioIds()) {
        const SetupPtr setup = loadScenario(id);
        EXPECT_THAT(sealedIn(setup->start, *setup->terrain), IsEmpty()) << id;
        EXPECT_THAT(sealedEntrances(*setup), IsEmpty()) << id;
        for (FigureId figure = 0; figure < setup->start.count(); ++figure) {
            const Point at = setup->start[figure].at;
            EXPECT_EQ(entryOf(*setup, figure).at.value_or(at), at) << id << ": " << (*setup)[figure].label;
        }
    }
}

}  // namespace
}  // namespace lonestar
