#include "core/rules/segments/movement.h"

#include "core/terrain/terrain.h"
#include "tests/core/rules/segments/street.h"

namespace lonestar::segments {
namespace {

double wayLeft(const Street& table) { return inchesLeft(table.state[Bert]); }

/// Hone's example: from behind a wall to a barrel six yards off, with a 4.
void sendBertToTheBarrel(Street& table) {
    table.state[Bert].cover = Cover::Wall;
    table.answer({"run"}).answer({.verb = "cover", .distance = 6});
    table.order(Zeke, Intention::Wait).deal({4, 1});
}

TEST(BertsRun, HeMovesOffInSegmentFourAndArrivesInSegmentThreeOfTheNextMove) {
    Street table;
    sendBertToTheBarrel(table);
    table.playUntil(4);
    EXPECT_EQ(wayLeft(table), 6);
    EXPECT_TRUE(appearsIn(table, Zeke, Bert, 4));
    table.playUntil(5);
    EXPECT_EQ(wayLeft(table), 5);
    EXPECT_FALSE(appearsIn(table, Zeke, Bert, 5));
    EXPECT_EQ(table.state[Bert].cover, Cover::Open);
    table.nextMove();
    EXPECT_EQ(wayLeft(table), 3);

    table.order(Zeke, Intention::Wait).deal({6, 1}).playUntil(3);
    EXPECT_EQ(wayLeft(table), 1);
    EXPECT_TRUE(appearsIn(table, Zeke, Bert, 3));
    table.playUntil(4);
    EXPECT_EQ(table.state[Bert].cover, Cover::Cover);
    EXPECT_EQ(routeOf(table.state[Bert]), Route::None);
    const std::vector<Strode> told = table.all<Strode>();
    ASSERT_EQ(told.size(), 2U);
    EXPECT_EQ(told[0].inches, 3);
    EXPECT_TRUE(told[1].arrived);
    EXPECT_EQ(table.asked("proceed"), 0);
}

TEST(Destination, ItOutlastsAChangeOfAttitudeOnTheMap) {
    Street table;
    table.useMap();
    table.order(Bert, Intention::Wait).order(Zeke, Intention::Move);
    setRoute(table.state[Zeke], Route::Cover, Tread::Run, 4);
    table.state[Zeke].goal = Point{22, 10};
    const State before = table.state;
    table.state[Zeke].attitude = Attitude::Aggressive;
    settleCorrection(table.setup, before, table.state);
    table.deal({1, 1}).finish();
    EXPECT_NEAR(table.state[Zeke].at.x, 22, 0.01);
}

TEST(Destination, AManWhoJoinsThePlayerIsFreeOfHisErrand) {
    Street table;
    setRoute(table.state[Bert], Route::Plan, Tread::Run, 6);
    fields(table.state[Bert]).underway = true;
    table.answer({.verb = "aim", .weapon = 0, .targets = {Zeke}, .distance = 8});
    table.order(Zeke, Intention::Wait).deal({1, 1});
    EXPECT_EQ(intentionOf(table.state[Bert]), Intention::Aim);
    EXPECT_EQ(routeOf(table.state[Bert]), Route::None);
}

TEST(Destination, ASeasonedManReachesHisCoverBesideTheMiniatures) {
    Scenario scenario = street();
    scenario.terrain = {{.kind = TerrainKind::Cover, .outline = {{17, 12}, {19, 12}, {19, 14}, {17, 14}}}};
    scenario.sides[1].wits = Wits::Seasoned;
    Street table(scenario);
    table.usually("attitude", 4).usually("move-fire", 100).usually("to-hit", 100);
    table.order(Bert, Intention::Wait).deal({1, 1}).finish();
    EXPECT_GT(table.state[Zeke].at.y, 12);
    EXPECT_EQ(table.state[Zeke].cover, Cover::Cover);
}

TEST(BertsRun, AZeroFreezesHimForAMoveAndThenHeGoesOn) {
    Street table;
    sendBertToTheBarrel(table);
    table.nextMove().order(Zeke, Intention::Wait).deal({0, 1}).nextMove();
    EXPECT_EQ(wayLeft(table), 3);
    table.order(Zeke, Intention::Wait).deal({5, 1}).playUntil(4);
    EXPECT_EQ(table.state[Bert].cover, Cover::Cover);
}

TEST(BertsRun, IsTheSameOnTheMap) {
    Scenario scenario = street(20);
    scenario.terrain = {{.kind = TerrainKind::Wall, .outline = {{10.7, 9}, {10.7, 10.4}}},
                        {.kind = TerrainKind::Wall, .outline = {{10.7, 15.7}, {10.7, 17}}}};
    scenario.sides[1].figures[0].at = Point{30, 13};
    Street table(scenario);
    table.useMap();
    table.answer({.verb = "run", .point = Point{10, 16}});
    table.order(Zeke, Intention::Wait).deal({4, 1}).playUntil(4);
    EXPECT_TRUE(appearsIn(table, Zeke, Bert, 4));
    table.nextMove();
    EXPECT_NEAR(table.state[Bert].at.y, 13, 0.01);
    table.order(Zeke, Intention::Wait).deal({6, 1}).playUntil(2);
    EXPECT_FALSE(appearsIn(table, Zeke, Bert, 2));
    table.playUntil(3);
    EXPECT_TRUE(appearsIn(table, Zeke, Bert, 3));
    table.playUntil(4);
    EXPECT_NEAR(table.state[Bert].at.y, 16, 0.01);
    EXPECT_EQ(routeOf(table.state[Bert]), Route::None);
}

TEST(SegmentsMovement, RunWalkAndCrawlAreSixThreeAndOneAndAHalfHalvedByABadLeg) {
    for (const auto& [verb, inches] : {std::pair("run", 6.0), {"walk", 3.0}, {"crawl", 1.5}}) {
        for (const int legBoxes : {0, 2}) {
            Street table;
            table.useMap();
            table.state[Bert].wounds[bullets_and_boots::LeftLeg] = legBoxes;
            table.answer({.verb = verb, .point = Point{10, 30}});
            table.order(Zeke, Intention::Wait).deal({1, 1}).finish();
            EXPECT_NEAR(table.state[Bert].at.y - 10, legBoxes == 0 ? inches : inches / 2, 0.01) << verb;
            EXPECT_EQ(table.state[Bert].down, inches < 3);
        }
    }
}

TEST(SegmentsMovement, AMoverFiresOnSeventyOrLessAndThatStepIsHalved) {
    Street table;
    table.answer({.verb = "fire-and-move", .weapon = 0, .targets = {Zeke}, .distance = 8})
        .answer({.verb = "open", .distance = 10});
    table.dice("move-fire", {70, 71, 1, 100}).usually("to-hit", 100);
    table.order(Zeke, Intention::Wait).deal({3, 1}).finish();
    EXPECT_EQ(wayLeft(table), 7);
    EXPECT_EQ(table.state[Bert].ammo[0].loaded, 4);
    EXPECT_EQ(table.all<Fired>().at(0).chance.total(), 30);
    EXPECT_EQ(table.all<Fired>().at(1).chance.total(), 40);
}

TEST(SegmentsMovement, TheRangeToAManWhoHasStrayedIsAskedAgain) {
    for (const bool seen : {true, false}) {
        Street table;
        table.answer({"run"}).answer({.verb = "open", .distance = 10});
        table.answer(seen ? Answer{.verb = "seen", .distance = 9} : Answer{"hidden"}).usually("to-hit", 100);
        table.order(Zeke, Intention::Fire, Bert).deal({1, 3}).finish();
        EXPECT_EQ(table.asked("proceed"), 0);
        EXPECT_EQ(table.state[Zeke].ammo[0].loaded, seen ? 5 : 6);
        if (seen) {
            EXPECT_EQ(table.all<Fired>().at(0).chance.base, 30);
        }
    }
}

TEST(SegmentsMovement, ThePlayerMayHaltHisOwnManByTheOption) {
    Street table(street(8, {{"switch.second-thoughts.on", true}}));
    sendBertToTheBarrel(table);
    table.nextMove().answer({"halt"});
    table.order(Zeke, Intention::Wait).deal({1, 1}).finish();
    EXPECT_EQ(table.all<Strode>().size(), 1U);
}

TEST(SegmentsMovement, OnTheMapAManAppearsOnlyInTheSegmentThatTakesHimOutOfCover) {
    Scenario scenario = street(30);
    scenario.terrain = {{.kind = TerrainKind::Wall, .outline = {{10.6, 4}, {10.6, 12.4}}}};
    Street table(scenario);
    table.useMap();
    table.answer({.verb = "run", .point = Point{10, 20}});
    table.order(Zeke, Intention::Wait).deal({1, 1});
    for (int segment = 1; segment <= 4; ++segment) {
        table.playUntil(segment);
        // His third step, from y = 12 to 13, clears the end of the wall.
        EXPECT_EQ(appearsIn(table, Zeke, Bert, segment), segment == 3) << segment;
        EXPECT_EQ(legsHidden(table, Zeke, {Bert, 0, 30, segment}), segment < 3) << segment;
        EXPECT_NEAR(table.state[Bert].at.y, 9 + segment, 0.01);
    }
}

/// Notes how far the player had been told to move anybody when he was first asked how a step ended.
class AttentiveStreet : public Street {
public:
    using Street::Street;
    Answer ask(const std::function<Question()>& build) override {
        if (!told && build().kind == "arrival") {
            told = 0;
            for (const Strode& strode : all<Strode>()) *told += strode.inches;
        }
        return Street::ask(build);
    }
    std::optional<double> told;
};

Scenario streetWithDistantWall(double apart) {
    Scenario scenario = street(apart);
    scenario.terrain = {{.kind = TerrainKind::Wall, .outline = {{50, 30}, {50, 35}}}};
    return scenario;
}

TEST(SegmentsMovement, EarlierStepsAreToldBeforeThePlayerIsAskedWhetherAChargeArrives) {
    for (const bool zekeRuns : {false, true}) {
        AttentiveStreet table(streetWithDistantWall(zekeRuns ? 7 : 5));
        table.answer({.verb = "charge", .targets = {Zeke}, .distance = zekeRuns ? 7.0 : 5.0}).answer({"short"});
        table.order(Zeke, zekeRuns ? Intention::Move : Intention::Wait, Bert);
        if (zekeRuns) setRoute(table.state[Zeke], Route::Advance, Tread::Run, 2);
        table.deal({1, 1}).playUntil(5);
        // The step that could close the gap to 1" is the first that is asked about.
        EXPECT_EQ(table.told, zekeRuns ? 5 : 3);
    }
}

TEST(SegmentsMovement, AManWhoFiresAndMovesMayWalkBesideTheMiniatures) {
    Street table;
    table.answer({.verb = "fire-and-move", .weapon = 0, .targets = {Zeke}, .distance = 8});
    table.answer({"walk"}).answer({.verb = "open", .distance = 10}).usually("move-fire", 100);
    table.order(Zeke, Intention::Wait).deal({1, 1}).finish();
    EXPECT_EQ(wayLeft(table), 7);
}

TEST(SegmentsMovement, AStraightCourseOnABareTableNeedsNoNewRange) {
    for (const auto& [verb, last] : {std::pair("advance", 5.5), std::pair("retreat", 10.5)}) {
        for (const bool bare : {true, false}) {
            Street table(bare ? street(8) : streetWithDistantWall(8));
            table.answer({.verb = "fire-and-move", .weapon = 0, .targets = {Zeke}, .distance = 8}).answer({verb});
            table.usually("move-fire", 1).usually("to-hit", 100);
            table.order(Zeke, Intention::Wait).deal({1, 1}).finish();
            EXPECT_EQ(table.asked("sight"), bare ? 0 : 5);
            EXPECT_EQ(table.all<Fired>().back().range, last);
        }
    }
}

TEST(SegmentsMovement, ASpotTooCloseToAWallTakesNoLongerThanTheWayThere) {
    Scenario scenario = street(30);
    scenario.terrain = {{.kind = TerrainKind::HighWall, .outline = {{4, 13}, {16, 13}}}};
    Street table(scenario);
    table.useMap();
    const Point spot{10, 12.95};
    const auto way = *table.setup.terrain->path({10, 10}, spot);
    ASSERT_NE(way.end(), spot);
    table.answer({.verb = "run", .point = spot});
    table.order(Zeke, Intention::Wait).deal({1, 1}).playUntil(2);
    EXPECT_NEAR(inchesLeft(table.state[Bert]), way.length - 1, 0.01);
}

TEST(SegmentsMovement, AManWhoIsAtHisSpotEarlyStillTakesTheTimeOfHisWay) {
    Street table(street(30));
    table.useMap();
    table.answer({.verb = "run", .point = Point{10, 13}});
    table.order(Zeke, Intention::Wait).deal({1, 1}).playUntil(2);
    table.state[Bert].at = {10, 13};
    EXPECT_TRUE(movesIn(table.playUntil(3).state[Bert], 3));
    EXPECT_FALSE(movesIn(table.playUntil(4).state[Bert], 4));
}

TEST(SegmentsMovement, AmongTerrainAChargeIsAskedAboutOnlyOnceItCouldArrive) {
    Street table(streetWithDistantWall(8));
    // Both have been far afield, so where they started tells nothing.
    for (FigureState& man : table.state.figures) man.strayed = 50;
    table.answer({.verb = "charge", .targets = {Zeke}, .distance = 8});
    table.order(Zeke, Intention::Wait).deal({1, 1}).finish();
    EXPECT_EQ(table.asked("arrival"), 0);
    EXPECT_EQ(table.state[Bert].markLeast, 2);
}

TEST(SegmentsMovement, AManWhoMustBeOutOfReachIsNotMeasuredTo) {
    Street table(streetWithDistantWall(50));
    table.order(Bert, Intention::Fire, Zeke).order(Zeke, Intention::Wait);
    for (FigureState& man : table.state.figures) man.strayed = 50;
    table.state[Bert].markLeast = 45;
    table.deal({1, 1}).finish();
    EXPECT_EQ(table.asked("sight"), 0);
    EXPECT_EQ(table.all<HeldFire>().size(), 1U);
}

TEST(SegmentsMovement, OnlyAHitToTheLegsAsksWhetherTheStepLeavesTheWall) {
    constexpr int legOne = 15;
    for (const auto& [die, leaves, boxes] : {std::tuple(legOne, "yes", 1), {legOne, "no", 0}, {bodyOne, "", 1}}) {
        Street table(streetWithDistantWall(4));
        table.order(Bert, Intention::Fire, Zeke).order(Zeke, Intention::Move, Bert);
        setRoute(table.state[Zeke], Route::Retreat, Tread::Run, 6);
        table.state[Zeke].cover = Cover::Wall;
        table.state[Bert].markRange = 4;
        table.deal({1, 1}).dice("to-hit", {1}).dice("hit", {die});
        if (die == legOne) table.answer({leaves});
        EXPECT_EQ(table.playUntil(2).state[Zeke].boxes(), boxes);
        EXPECT_EQ(table.asked("leaves-cover"), die == legOne ? 1 : 0);
    }
}

TEST(SegmentsMovement, AmongTerrainTwoWhoFireAtOneManEachHaveTheirOwnCover) {
    struct Ticking : Street {
        using Street::Street;
        Answer ask(const std::function<Question()>& build) override {
            Answer given = Street::ask(build);
            if (given.verb == "seen" && questions.back().figure == Third) state[Zeke].cover = Cover::Cover;
            return given;
        }
    };
    Scenario scenario = streetWithDistantWall(4);
    scenario.sides.push_back(
        {.name = "Rivals", .figures = {{.name = "Cy", .weapons = {"pistol"}, .at = Point{14, 14}}}});
    Ticking table(scenario);
    table.order(Bert, Intention::Fire, Zeke).order(Zeke, Intention::Wait).order(Third, Intention::Fire, Zeke);
    table.state[Bert].markRange = table.state[Third].markRange = 4;
    table.usually("to-hit", 100);
    table.deal({1, 1, 1}).playUntil(2);
    EXPECT_EQ(table.all<Fired>().at(0).chance.cover, 0);
    EXPECT_EQ(table.all<Fired>().at(1).chance.cover, -20);
}

TEST(SegmentsMovement, ARunFromAManGoesOnWhenHeFalls) {
    Scenario scenario = street();
    scenario.sides[1].figures.push_back({.name = "Third", .at = Point{50, 30}, .held = true});
    for (const bool onMap : {false, true}) {
        Street table(scenario);
        if (onMap) table.useMap();
        table.order(Bert, Intention::Move, Zeke).order(Zeke, Intention::Wait);
        setRoute(table.state[Bert], Route::Retreat, Tread::Run, 6);
        table.deal({1, 1}).playUntil(3).putOut(Zeke, Status::Dead);
        EXPECT_NEAR(table.finish().state[Bert].at.x, 10 - 6, 0.01);
    }
}

/// Bert's 10 % is lost if Zeke reaches cover, which takes a whole step, and so depends on Zeke's own shot.
TEST(SegmentsMovement, AShotAtAManWhoFiresAndMovesWaitsToSeeHowFarHeSteps) {
    Scenario scenario = street(14);
    scenario.terrain = {{.kind = TerrainKind::Cover, .outline = {{23, 10.7}, {25, 10.7}, {25, 13}, {23, 13}}}};
    for (const bool onMap : {false, true}) {
        for (const bool zekeHasAChance : {false, true}) {
            Street table(scenario);
            if (onMap) table.useMap();
            table.order(Bert, Intention::FireAndMove, Zeke).order(Zeke, Intention::FireAndMove, Bert);
            setRoute(table.state[Bert], Route::Spot, Tread::Run, 6);
            setRoute(table.state[Zeke], Route::Cover, Tread::Run, 0.9);
            table.state[Bert].goal = Point{10, 16};
            table.state[Zeke].goal = Point{24, 10.9};
            table.state[Zeke].modifiers.shooting = zekeHasAChance ? 0 : -1;
            table.usually("move-fire", 70).usually("first-shot", 3).usually("to-hit", 100);
            EXPECT_EQ(table.deal({1, 1}).playUntil(2).all<Fired>().size(), zekeHasAChance ? 2U : 0U) << onMap;
        }
    }
}

TEST(SegmentsMovement, AStepIsNeverToldAsBeforeItsOwnSegment) {
    Street table(streetWithDistantWall(2));
    table.answer({"run"}).answer({.verb = "open", .distance = 6}).answer({"short"});
    table.order(Zeke, Intention::Move, Bert);
    setRoute(table.state[Zeke], Route::Charge, Tread::Run, 6);
    const std::vector<BeatBegan> beats = table.deal({1, 1}).playUntil(2).all<BeatBegan>();
    EXPECT_EQ(beats.at(1).beat, Beat::SoFar);
}

}  // namespace
}  // namespace lonestar::segments
