#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

/// The Red Man's rifle takes the last wounds of the last Green Man, whose marker comes next.
void fellTheLastGreenMan(ScriptedTable& table, int woundsLeft) {
    table.state[Jed].status = Status::Dead;
    table.state[Green].wounds[0] = 5 - woundsLeft;
    table.state.drawOrder = {endMarker, Red, Green, endMarker};
    drawNextMarker(tablesOf(table.setup), table.state);
    table.answer(shots(Rifle, 5)).dice("shoot", {1}).dice("strength", {6});
    playStep(table);
}

TEST(BarsoomVictory, WaitsForTheCleanUpAndSoForTheStunnedMansRoll) {
    for (const int die : {1, 2}) {
        ScriptedTable table(setupFor(skirmish()));
        fellTheLastGreenMan(table, 2);
        EXPECT_FALSE(table.state.outcome);
        playStep(table.dice("recovery", {die}));
        EXPECT_FALSE(table.state.outcome);
        playStep(table);
        EXPECT_EQ(table.state.outcome, die == 1 ? std::nullopt : std::optional(Outcome{Grade::Win, SideSet(1)}));
        EXPECT_EQ(table.state.round, die == 1 ? 2 : 1);
    }
}

TEST(BarsoomVictory, AScenariosOwnConditionWaitsToo) {
    Scenario scenario = skirmish();
    scenario.victories = {
        {.winner = {"Red"}, .grade = Grade::MarginalWin, .if_ = {{.is = ConditionKind::Out, .who = {"Green"}}}}};
    ScriptedTable table(setupFor(scenario));
    fellTheLastGreenMan(table, 2);
    playStep(table.dice("recovery", {6}));
    EXPECT_FALSE(table.state.outcome);
    playStep(table);
    EXPECT_EQ(table.state.outcome.value_or(Outcome{}).grade, Grade::MarginalWin);
}

TEST(BarsoomVictory, NoMoreMarkersAreDrawnWhenNobodyCanRecover) {
    ScriptedTable table(setupFor(skirmish()));
    table.state[Jed].status = table.state[Green].status = Status::Dead;
    table.state.drawOrder = {Red, Padwar, endMarker};
    playStep(table);
    EXPECT_EQ(table.state.outcome, (Outcome{Grade::Win, SideSet(1)}));
    EXPECT_TRUE(table.questions.empty());
}

TEST(BarsoomVictory, PointsMayStillBeSpentWhileTheLastEnemyIsOnlyStunned) {
    for (const int woundsLeft : {2, 1}) {
        ScriptedTable table(setupFor(skirmish()));
        fellTheLastGreenMan(table, woundsLeft);
        EXPECT_EQ(table.questions.back().points, woundsLeft == 2 ? 6 - 4 : 6);
    }
}

}  // namespace
}  // namespace lonestar::barsoom
