#include "core/rules/lone_star/events.h"
#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

lone_star::Consulted consultation(FigureId figure, double range, int die) {
    Scenario scenario = skirmish();
    scenario.sides[0].control = Control::Acc;
    ScriptedTable table(setupFor(scenario));
    table.sees(figure == Red ? Green : Red, range).dice("attitude", {die}).usually("shoot", 6).usually("fight", 6);
    table.usually("cover-or-shoot", 6);
    activate(table, figure);
    return table.all<lone_star::Consulted>().at(0);
}

TEST(BarsoomAutomatic, UsesTheAccTableWithItsBandsHalved) {
    using lone_star::Band;
    const std::vector<std::pair<double, Band>> cases{{12, Band::Distant}, {11.9, Band::Far}, {9, Band::Far},
                                                     {6, Band::Middle},   {5.9, Band::Near}, {1, Band::Contact}};
    for (const auto& [range, band] : cases) EXPECT_EQ(consultation(Green, range, 3).band, band) << range;
    EXPECT_EQ(consultation(Red, 7, 3).row, "lawmen");
    EXPECT_EQ(consultation(Green, 7, 3).row, "indians");
    EXPECT_EQ(consultation(Jed, 7, 3).row, "heroes");
}

TEST(BarsoomAutomatic, AnOrdinaryTurnIsOneQuestionInBothModes) {
    for (const bool onMap : {false, true}) {
        ScriptedTable table(setupFor(skirmish(8)));
        if (onMap) table.useMap();
        table.dice("attitude", {3}).dice("shoot", {6});
        activate(table, Green);
        EXPECT_EQ(table.questions.size(), 1U);
        EXPECT_EQ(table.all<Assaulted>().at(0).weapon, Rifle);
    }
}

TEST(BarsoomAutomatic, KeepsAPointOnlyWhereAnEnemyCanReachIt) {
    // A Red Man reaches 5″ and strikes from 1″ more.
    for (const auto& [range, kept] : {std::pair(20.0, 0), std::pair(17.0, 1)}) {
        ScriptedTable table(setupFor(skirmish(range)));
        table.dice("attitude", {6});
        activate(table, Green);
        EXPECT_EQ(points(table, Green), kept);
        EXPECT_EQ(table.state.range(Red, Green), range - 2 * (6 - kept));
    }
}

TEST(BarsoomAutomatic, ChargesAndFollowsAManWhoStepsBack) {
    ScriptedTable table(setupFor(skirmish(5)));
    table.sees(Red, 5).dice("attitude", {6}).dice("fight", {1, 1}).answer({"withdraw"}).answer({"take"});
    activate(table, Green);
    EXPECT_EQ(table.state[Red].status, Status::Incapacitated);
    EXPECT_EQ(points(table, Green), 1);
}

TEST(BarsoomAutomatic, AManAtRangeNoughtCanStillStepOutOfContact) {
    ScriptedTable table(setupFor(skirmish(5)));
    table.sees(Red, 0)
        .usually("attitude", 6)
        .usually("shoot", 6)
        .dice("fight", {1})
        .usually("fight", 6)
        .answer({"withdraw"});
    activate(table, Green);
    EXPECT_EQ(table.all<Strike>().at(0).reply, Reply::Withdrew);
}

TEST(BarsoomAutomatic, KeepsBackAShotWhenItCannotCharge) {
    Scenario scenario = skirmish(5.5);
    scenario.sides[0].control = Control::Acc;
    ScriptedTable table(setupFor(scenario));
    table.dice("attitude", {6}).dice("shoot", {6});
    activate(table, Red);
    EXPECT_EQ(table.state.range(Red, Green), 2.5);
    EXPECT_EQ(table.all<Assaulted>().at(0).weapon, Pistol);
    EXPECT_EQ(points(table, Red), 1);
}

TEST(BarsoomAutomatic, RunsForCoverOnNoteFive) {
    ScriptedTable table(setupFor(skirmish(8)));
    table.sees(Red, 8).dice("attitude", {1}).answer({.verb = "cover", .distance = 3});
    activate(table, Green);
    EXPECT_EQ(table.state[Green].cover, Cover::Cover);
    EXPECT_EQ(points(table, Green), 4);
}

TEST(BarsoomAutomatic, SeeingNobodyItFollowsItsPlanOrHunts) {
    for (const bool planned : {false, true}) {
        Scenario scenario = skirmish(30);
        scenario.table.visibility = 5;
        scenario.places = {{.name = "Well", .at = Point{40, 40}}};
        scenario.plans = {{.name = "Drink", .route = {"Well"}, .pace = Pace::Half}};
        if (planned) scenario.sides[1].plan = "Drink";
        ScriptedTable table(setupFor(scenario));
        table.useMap();
        activate(table, Green);
        EXPECT_LT(distance(table.state[Green].at, planned ? Point{40, 11} : Point{28, 5}), 0.01);
    }
}

TEST(BarsoomAutomatic, AHunterWhoIsBlockedRoundADoorpostGivesWay) {
    Scenario scenario = skirmish();
    scenario.table.visibility = 12;
    scenario.terrain = {{.outline = {{13, 2}, {17, 2}, {17, 6}, {13, 6}}, .doors = {{15, 6}}}};
    scenario.sides[0].figures[1].at = Point{13.9, 6.25};
    scenario.sides[1].figures[1].at = Point{14.29, 5.54};
    ScriptedTable table(setupFor(scenario));
    table.useMap();
    table.usually("attitude", 3).usually("fight", 6);
    for (int turn = 0; turn < 2 && table.state.range(Red, Green) < 1; ++turn) activate(table, Green);
    EXPECT_TRUE(table.state.range(Red, Green) >= 1 || table.referee().sees(Green, Red));
}

TEST(BarsoomAutomatic, ABigManGivesAPointToAFollowerWithNone) {
    ScriptedTable table(setupFor(skirmish(3)));
    points(table, Green) = 0;
    table.sees(Padwar, 7).dice("attitude", {3}).usually("shoot", 6);
    activate(table, Jed);
    EXPECT_EQ(points(table, Green), 1);
}

TEST(BarsoomAutomatic, SpendsAWoundToStrikeIfTheSwitchIsOn) {
    Scenario scenario = skirmish(1, {{"switch.push.on", true}});
    scenario.sides[1].figures[1].stats = {{"actions", 1}};
    ScriptedTable table(setupFor(scenario));
    table.dice("attitude", {3}).dice("fight", {6, 6, 6});
    activate(table, Green);
    EXPECT_EQ(table.state[Green].wounds[0], 1);
}

TEST(BarsoomAutomatic, PlaysThePlayersFiguresInASimulation) {
    ScriptedTable table(setupFor(skirmish(8)));
    table.useMap();
    table.dismissPlayer();
    table.dice("shoot", {6});
    activate(table, Red);
    EXPECT_TRUE(table.questions.empty());
    EXPECT_EQ(table.all<ShotFired>().size(), 1U);
}

TEST(BarsoomAutomatic, TheReserveAllowsForTheTablesMovement) {
    // A Red Man reaches 6″ with a point in hand, and three pistol shots would take all the Green Man's points.
    for (const auto& [movement, kept] : {std::tuple(1.0, true), std::tuple(0.5, false)}) {
        ScriptedTable table(setupFor(skirmish(5)));
        table.useMap();
        table.state.movement = movement;
        table.state[Green].attitude = Attitude::Defensive;
        table.state[Green].attitudeSet = true;
        table.usually("shoot", 6).usually("fight", 6).usually("cover-or-shoot", 6);
        activate(table, Green);
        EXPECT_EQ(points(table, Green) > 0, kept) << movement;
    }
}

}  // namespace
}  // namespace lonestar::barsoom
