#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

TEST(BarsoomShoot, HitsOnShootOrLessAndIsSavedOnStrengthOrLess) {
    ScriptedTable table(setupFor(skirmish()));
    table.answer(shots(Pistol, 6, 3)).dice("shoot", {4, 3, 3}).dice("strength", {3, 4});
    activate(table, Red);
    EXPECT_EQ(table.state[Green].wounds[0], 1);
    EXPECT_EQ(table.state[Red].ammo[Pistol].loaded, 3);
    EXPECT_EQ(points(table, Red), 0);
    EXPECT_EQ(table.all<ShotFired>().size(), 3U);
    EXPECT_EQ(table.questions.size(), 1U);
}

TEST(BarsoomShoot, TheRifleCostsFourDoesTwoAndNeverRunsDry) {
    ScriptedTable table(setupFor(skirmish()));
    table.usually("shoot", 1).usually("strength", 6);
    for (int turn = 1; turn <= 2; ++turn) {
        table.answer(shots(Rifle, 12));
        activate(table, Red);
        EXPECT_EQ(table.state[Green].wounds[0], 2 * turn);
        EXPECT_EQ(points(table, Red), 2);
    }
}

TEST(BarsoomShoot, AShotAtNobodyIsSpentWithoutARoll) {
    ScriptedTable table(setupFor(skirmish()));
    table.answer({"discharge", Pistol}).answer({"discharge", Pistol});
    activate(table, Red);
    EXPECT_EQ(table.state[Red].ammo[Pistol].loaded, 4);
    EXPECT_EQ(points(table, Red), 2);
    EXPECT_EQ(table.state.lastShooter, Red);
}

TEST(BarsoomShoot, AnEmptyPistolMustBeReloaded) {
    ScriptedTable table(setupFor(skirmish()));
    table.state[Red].ammo[Pistol] = {0, 4};
    table.answer({"reload", Pistol});
    activate(table, Red);
    EXPECT_FALSE(offers(table.questions[0], "shoot", Pistol));
    EXPECT_TRUE(offers(table.questions[1], "shoot", Pistol));
    EXPECT_EQ(table.state[Red].ammo[Pistol], (Ammo{4, 0}));
    EXPECT_EQ(points(table, Red), 4);
}

TEST(BarsoomShoot, TheMapOffersOnlyTargetsInRange) {
    ScriptedTable table(setupFor(skirmish(8)));
    table.useMap();
    activate(table, Red);
    const Question& question = table.questions[0];
    EXPECT_FALSE(offers(question, "shoot", Pistol));
    EXPECT_FALSE(offers(question, "attack", Sword));
    const Option* rifle = question.find({"shoot", Rifle});
    ASSERT_NE(rifle, nullptr);
    EXPECT_EQ(rifle->targets, FigureList{Green});
    EXPECT_FALSE(rifle->distance);
}

TEST(BarsoomShoot, SpecialRulesDisarmAndProtect) {
    ScriptedTable table(setupFor(skirmish(1)));
    table.state[Red].unarmed = true;
    activate(table, Red);
    EXPECT_FALSE(offers(table.questions[0], "shoot", Rifle));
    EXPECT_FALSE(offers(table.questions[0], "attack", Sword));
    EXPECT_TRUE(offers(table.questions[0], "attack", hands));
    table.state[Green].safeFrom.set(0);
    activate(table, Red);
    EXPECT_FALSE(offers(table.questions[1], "attack", hands));
}

TEST(BarsoomMove, MayComeBeforeAndAfterAnAction) {
    ScriptedTable table(setupFor(skirmish()));
    table.answer({.verb = "move", .amount = 1}).answer(shots(Pistol, 4)).answer({.verb = "move", .amount = 3});
    table.dice("shoot", {6});
    activate(table, Red);
    const auto moves = table.all<Moved>();
    ASSERT_EQ(moves.size(), 2U);
    EXPECT_EQ(moves[0].inches, 1);
    EXPECT_EQ(moves[1].inches, 3);
}

TEST(BarsoomMove, SlowGroundCostsMorePoints) {
    for (const bool rough : {false, true}) {
        Scenario scenario = skirmish(30);
        if (rough) scenario.terrain = {{.kind = TerrainKind::Woods, .outline = {{0, 0}, {20, 0}, {20, 20}, {0, 20}}}};
        ScriptedTable table(setupFor(scenario));
        table.useMap();
        table.answer({.verb = "move", .point = Point{14, 5}});
        activate(table, Red);
        EXPECT_NEAR(table.state[Red].at.x, 14, 0.01);
        EXPECT_EQ(points(table, Red), rough ? 1 : 2);
    }
}

TEST(BarsoomMove, ClosingInPaysOnlyForTheWay) {
    ScriptedTable table(setupFor(skirmish(20)));
    table.answer({.verb = "close", .targets = {Green}, .distance = 3.5});
    activate(table, Red);
    EXPECT_FALSE(offers(table.questions[0], "attack", Sword));
    EXPECT_TRUE(offers(table.questions[1], "attack", Sword));
    EXPECT_EQ(points(table, Red), 3);
}

TEST(BarsoomChores, EachCostsAPointAndPassingCostsTheTakerOneToo) {
    ScriptedTable table(setupFor(skirmish()));
    table.answer({"jump"}).answer({"door"}).answer({"pick-up"}).answer({"pick-up"}).answer({"put-down"});
    table.answer({.verb = "pass", .targets = {Padwar}});
    table.state.drawOrder = {Red, endMarker};
    playStep(table);
    EXPECT_EQ(points(table, Red), 0);
    EXPECT_EQ(points(table, Padwar), 7);
    EXPECT_EQ(fields(table.state[Red]).carried, 0);
    EXPECT_EQ(fields(table.state[Padwar]).carried, 1);
}

TEST(BarsoomChores, NothingIsPassedToAFriendWithoutPoints) {
    ScriptedTable table(setupFor(skirmish()));
    fields(table.state[Red]).carried = 1;
    points(table, Padwar) = 0;
    activate(table, Red);
    EXPECT_FALSE(offers(table.questions[0], "pass"));
}

TEST(BarsoomRecovery, ExactlyZeroStunsAndMoreKills) {
    ScriptedTable table(setupFor(skirmish()));
    hurt(table, {Red, Green, HarmSource::Shot, 2});
    EXPECT_EQ(table.state[Red].status, Status::Incapacitated);
    hurt(table, {Green, Red, HarmSource::Shot, 4});
    EXPECT_TRUE(table.state[Green].active());
    hurt(table, {Green, Red, HarmSource::Shot, 2});
    EXPECT_EQ(table.state[Green].status, Status::Dead);
    EXPECT_EQ(table.all<WentOut>().back().by, Red);
}

TEST(BarsoomRecovery, AOneBringsBackOneWoundAndTakesTheWholeActivation) {
    ScriptedTable table(setupFor(skirmish()));
    hurt(table, {Green, Red, HarmSource::Shot, 5});
    table.dice("recovery", {2, 1});
    activate(table, Green);
    EXPECT_EQ(table.state[Green].status, Status::Incapacitated);
    activate(table, Green);
    EXPECT_TRUE(table.state[Green].active());
    EXPECT_EQ(table.state[Green].wounds[0], 4);
    EXPECT_EQ(points(table, Green), 0);
}

TEST(BarsoomRecovery, AWarbandWithNobodyOnItsFeetAtTheCleanUpHasLost) {
    ScriptedTable table(setupFor(skirmish()));
    hurt(table, {Jed, Red, HarmSource::Shot, 6});
    table.state[Green].wounds[0] = 3;
    table.answer(shots(Rifle, 5)).dice("shoot", {1}).dice("strength", {6});
    activate(table, Red);
    EXPECT_EQ(table.questions.size(), 2U);
    while (!table.state.outcome && table.state.round == 1) playStep(table);
    EXPECT_EQ(table.state.outcome.value_or(Outcome{}).winners, SideSet(1));
}

TEST(BarsoomShoot, AnyGunMayBeFiredAtNobody) {
    ScriptedTable table(setupFor(skirmish()));
    table.answer({"discharge", Rifle});
    activate(table, Red);
    EXPECT_EQ(table.state[Red].ammo[Pistol].loaded, 6);
    EXPECT_EQ(points(table, Red), 2);
}

TEST(BarsoomMove, ClosingInGoesAsFarAsTheTableAllows) {
    ScriptedTable table(setupFor(skirmish(11)));
    table.useMap();
    table.state.movement = 2;
    table.answer({.verb = "close", .targets = {Green}});
    activate(table, Red);
    EXPECT_EQ(table.state.range(Red, Green), 1);
    EXPECT_EQ(points(table, Red), 1);
}

}  // namespace
}  // namespace lonestar::barsoom
