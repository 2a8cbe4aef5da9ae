#include "core/model/rule_data.h"
#include "tests/core/rules/lone_shako/platoon.h"

namespace lonestar::lone_shako {
namespace {

using enum Action;

TEST(BehaviourTables, OnlyTheFiveKnownCellsAreTheAuthors) {
    const Platoon platoon({model("soldier", {10, 10})}, distantFoe);
    std::vector<std::string> authors;
    for (const RuleCell& cell : platoon.setup.data->cells()) {
        if (cell.path.starts_with("behaviour.") && !cell.ours)
            authors.push_back(cell.path.substr(10) + " " + std::get<std::string>(cell.value));
    }
    EXPECT_THAT(authors,
                testing::UnorderedElementsAre("light.2c.3q.action aim-shot", "light.2c.2q.action aim-shot",
                                              "light.2c.2q.otherwise join-combat", "light.2c.1q.action move-to-cover",
                                              "melee.2c.2q.action charge", "melee.2c.1q.action shoot"));
}

std::pair<Behaviour, int> tableAndValue(FigureEntry entry, bool mounted = false) {
    entry.mounted = mounted;
    const Platoon platoon({entry}, distantFoe);
    return {behaviourOf(platoon.tables, platoon.state, 0), nerveOf(platoon.tables, platoon.state, 0).total()};
}

TEST(CombatDice, TheTableAndTheValueFollowTheProfile) {
    const auto with = [](const std::vector<std::string>& traits, const std::string& weapon = "musket") {
        return model("soldier", {10, 10}, {weapon}, traits);
    };
    using Expected = std::pair<Behaviour, int>;
    using enum Behaviour;
    EXPECT_EQ(tableAndValue(with({})), Expected(Line, 2));
    EXPECT_EQ(tableAndValue(with({}), true), Expected(Line, 3));
    EXPECT_EQ(tableAndValue(with({"nco"})), Expected(Line, 1));
    EXPECT_EQ(tableAndValue(with({"leader"})), Expected(Line, 1));
    EXPECT_EQ(tableAndValue(with({"standard"})), Expected(Line, 0));
    EXPECT_EQ(tableAndValue(with({"strong"})), Expected(Melee, 2));
    EXPECT_EQ(tableAndValue(with({"strong", "fear"})), Expected(Melee, 3));
    EXPECT_EQ(tableAndValue(with({"fear"}, "halberd")), Expected(Melee, 3));
    EXPECT_EQ(tableAndValue(with({"poor shot"})), Expected(Melee, 2));
    EXPECT_EQ(tableAndValue(with({}, "pike")), Expected(Melee, 2));
    EXPECT_EQ(tableAndValue(with({}, "lance"), true), Expected(Melee, 3));
    EXPECT_EQ(tableAndValue(with({"light"})), Expected(Light, 2));
    EXPECT_EQ(tableAndValue(with({"weak"})), Expected(Light, 2));
    EXPECT_EQ(tableAndValue(with({"marksman"}, "rifle")), Expected(Light, 3));
    EXPECT_EQ(tableAndValue(with({"light", "strong"})), Expected(Melee, 2));
    EXPECT_EQ(tableAndValue(with({"light"}), true), Expected(Line, 3));
}

TEST(CombatDice, ALightInfantrymanWithoutAmmunitionUsesTheLineTable) {
    Platoon platoon({model("light", {10, 10})}, distantFoe);
    platoon.state[0].ammo[0] = {0, 1};
    EXPECT_EQ(behaviourOf(platoon.tables, platoon.state, 0), Behaviour::Light);
    platoon.state[0].ammo[0] = {0, 0};
    EXPECT_EQ(behaviourOf(platoon.tables, platoon.state, 0), Behaviour::Line);
}

TEST(CombatDice, TwoUnengagedFriendsWithinShortAddOneAndOneAndSixAreFixed) {
    Platoon platoon({model("soldier", {10, 10}), model("light", {13, 10}), model("grenadier", {10, 12})}, distantFoe);
    EXPECT_EQ(nerveOf(platoon.tables, platoon.state, 0).friends, 1);
    engage(platoon.state, 1, 3);
    EXPECT_EQ(nerveOf(platoon.tables, platoon.state, 0).friends, 0);
    EXPECT_TRUE(passesCombat(1, 0));
    EXPECT_FALSE(passesCombat(6, 7));
    EXPECT_TRUE(passesCombat(3, 3));
    EXPECT_FALSE(passesCombat(4, 3));
}

TEST(WorkedExample, TheRiflemanAimsAndThenMovesToCover) {
    Platoon platoon({model("light", {10, 10}, {"rifle"})}, {model("soldier", {20, 10})}, {}, false);
    platoon.sees(1, 10).answer({.verb = "cover", .distance = 4});
    platoon.rolls(3, 2).play();
    EXPECT_THAT(platoon.actionsOf(0), ElementsAre(AimShot, MoveToCover));
    EXPECT_EQ(platoon.state[0].cover, Cover::Cover);
    EXPECT_EQ(fields(platoon.state).walkColumns, (std::array{true, false, true}));
}

TEST(WorkedExample, TheRiflemanStillTakesCoverAfterAKill) {
    Platoon platoon({model("light", {10, 10}, {"rifle"})}, {model("soldier", {16, 10}), model("soldier", {30, 10})}, {},
                    false);
    platoon.sees(1, 6).answer({.verb = "cover", .distance = 4}).dice("attack", {6}).dice("defence", {1});
    EXPECT_THAT(platoon.rolls(3, 2).play().actionsOf(0), ElementsAre(AimShot, MoveToCover));
}

TEST(StandIn, AFlightMoveDoesNotEndAtTheCoverThatHeWasRunningTo) {
    Platoon platoon({model("officer", {30, 30}), model("soldier", {30, 40}), model("light", {50, 50})}, distantFoe, {},
                    false);
    platoon.state[0].status = Status::Dead;
    platoon.state[1].goal = Point{32, 40};
    platoon.dice("morale", {1}).usually("morale", 6);
    EXPECT_TRUE(platoon.play().state[1].active());
}

TEST(WorkedExample, TheFallenGrenadierStandsChargesAndShootsOrAttacks) {
    for (const double range : {9, 6}) {
        FigureEntry grenadier = model("grenadier", {10, 10});
        grenadier.down = true;
        Platoon platoon({grenadier}, {model("soldier", {10 + range, 10})});
        platoon.rolls(3, 2).play();
        EXPECT_FALSE(platoon.state[0].down);
        EXPECT_NEAR(test::inchesMoved(platoon, 0), 5, 1e-6);
        EXPECT_EQ(platoon.actionsOf(0), (range == 9 ? std::vector{Charge, Shoot} : std::vector{Charge}));
        EXPECT_EQ(platoon.all<Attacked>().at(0).melee, range == 6);
    }
}

TEST(WorkedExample, OneOfThreeRiflemenFiresAndTheOthersJoinTheMelee) {
    for (const bool onMap : {true, false}) {
        Platoon platoon({model("light", {20, 20}, {"rifle"}), model("light", {20, 22}, {"rifle"}),
                         model("light", {21.5, 22}, {"rifle"}), model("soldier", {20, 28})},
                        {model("light", {27, 20}), model("soldier", {21, 28})}, {}, onMap);
        engage(platoon.state, 3, 5);
        platoon.state[3].acted = true;
        platoon.dice("attack", {6}).dice("defence", {1}).usually("attack", 1).usually("defence", 3);
        platoon.rolls(2, 2).play();
        EXPECT_EQ(platoon.state[4].status, Status::Dead);
        EXPECT_THAT(platoon.actionsOf(0), ElementsAre(AimShot));
        EXPECT_EQ(platoon.actionsOf(1).at(0), JoinCombat);
        EXPECT_EQ(platoon.actionsOf(2).at(0), JoinCombat);
        if (onMap) formGroups(platoon.tables, platoon.state, 0);
        EXPECT_EQ(fields(platoon.state[0]).group, 0);
    }
}

TEST(Melee, GoesOnWithPowerAgainstACommanderThenTheWeakestThenTheDearest) {
    const auto chosen = [](const FigureEntry& second) {
        Platoon platoon({model("soldier", {10, 10})}, {model("soldier", {11, 10}), second});
        engage(platoon.state, 1, 0);
        engage(platoon.state, 2, 0);
        const Attacked attack = platoon.rolls(2).play().all<Attacked>().at(0);
        EXPECT_TRUE(attack.heavy);
        return attack.target;
    };
    EXPECT_EQ(chosen(model("nco", {9, 10}, {}, {}, {{"combat", 4}})), 2);
    EXPECT_EQ(chosen(model("soldier", {9, 10}, {}, {}, {{"combat", 1}, {"points", 1}})), 2);
    EXPECT_EQ(chosen(model("grenadier", {9, 10})), 2);
    EXPECT_EQ(chosen(model("grenadier", {9, 10}, {}, {}, {{"combat", 3}})), 1);
}

/// What a line soldier with one action does when his cell holds this action.
Action takenFor(const std::string& action, const FigureEntry& enemy) {
    Platoon platoon({model("soldier", {10, 10})}, {enemy},
                    {{"behaviour.line.0c.1q.action", action}, {"behaviour.line.0c.1q.otherwise", std::string("hold")}},
                    false);
    return platoon.rolls(1, 0).play().actionsOf(0).at(0);
}

TEST(Actions, AChargeNeedsAnEnemyWithinTwoLong) {
    EXPECT_EQ(takenFor("charge", model("soldier", {24, 10})), Charge);
    EXPECT_EQ(takenFor("charge", model("soldier", {25, 10})), Action::Move)
        << "by way of Join combat, with no melee to join";
}

TEST(Actions, ChargeInfantrySparesRidersCoverAndTheBetterArmed) {
    FigureEntry enemy = model("soldier", {18, 10});
    EXPECT_EQ(takenFor("charge-infantry", enemy), ChargeInfantry);
    EXPECT_EQ(takenFor("charge-infantry", model("soldier", {18, 10}, {"pike"})), Hold);
    enemy.cover = Cover::Wall;
    EXPECT_EQ(takenFor("charge-infantry", enemy), Hold);
    enemy.cover = Cover::Open;
    enemy.mounted = true;
    EXPECT_EQ(takenFor("charge-infantry", enemy), Hold);
}

TEST(Actions, AManInTheOpenChargesANearbyMarksmanRatherThanShoot) {
    EXPECT_EQ(takenFor("shoot", model("marksman", {15, 10})), Charge);
    EXPECT_EQ(takenFor("shoot", model("marksman", {16, 10})), Shoot);
}

TEST(Actions, PowderIsKeptBeyondTwoRanges) {
    EXPECT_EQ(takenFor("shoot", model("soldier", {24, 10})), Shoot);
    EXPECT_EQ(takenFor("shoot", model("soldier", {24.5, 10})), Hold);
}

TEST(Actions, AfterFiveRoundsWithoutALossTheIdleCharge) {
    for (const int round : {5, 6}) {
        Platoon platoon({model("soldier", {10, 10})}, distantFoe);
        platoon.state.round = round;
        EXPECT_EQ(platoon.rolls(1, 1).play().actionsOf(0).at(0), round == 5 ? Action::Move : Charge);
    }
}

TEST(Actions, AChargeMakesContactRoundACornerButNotThroughAWall) {
    for (const auto& [at, contact] : {std::pair{Point{7.3, 6.6}, true}, {Point{6.5, 6.4}, false}}) {
        test::ScriptedTable table(setupFor({.rules = "lone-shako",
                                            .terrain = {{.outline = {{2, 3}, {7, 3}, {7, 7}, {2, 7}}}},
                                            .sides = {{.name = "Blue", .figures = {model("soldier", {6.6, 7.25})}},
                                                      {.name = "Red", .figures = {model("soldier", at)}}}}));
        table.useMap();
        table.state.round = 6;
        table.usually("green", 6)
            .usually("white", 6)
            .usually("red", 6)
            .usually("combat", 6)
            .usually("attack", 3)
            .usually("defence", 4);
        table.setup.rules->step(table);
        EXPECT_EQ(!table.all<Attacked>().empty(), contact);
    }
}

TEST(Actions, MoveGoesToFriendsWhenNoEnemyIsInTheOpen) {
    FigureEntry hidden = model("soldier", {40, 10});
    hidden.cover = Cover::Cover;
    Platoon platoon({model("soldier", {10, 10}, {"musket"}, {}, {{"quality", 3}}), model("light", {10, 30})}, {hidden},
                    {}, false);
    platoon.rolls(3, 3).play();
    EXPECT_EQ(platoon.all<Moved>().at(0).other, 1);
}

TEST(StandIn, OddRecoilsEvenFallsDoubledIsOutAndAShooterRisksNothing) {
    Platoon platoon({model("soldier", {10, 10})}, distantFoe);
    const auto result = [&](int mine, int his, bool melee = true) {
        const Harmed harmed = resultOf(platoon.state, {{0, mine, 2}, {1, his, 2}}, melee);
        return std::pair(harmed.figure, harmed.harm);
    };
    EXPECT_EQ(result(3, 3), std::pair(1, Harm::Unharmed));
    EXPECT_EQ(result(5, 3), std::pair(1, Harm::Recoils));
    EXPECT_EQ(result(4, 3), std::pair(1, Harm::Falls));
    EXPECT_EQ(result(4, 1), std::pair(1, Harm::Out));
    EXPECT_EQ(result(1, 6), std::pair(0, Harm::Out));
    EXPECT_EQ(result(1, 6, false), std::pair(1, Harm::Unharmed));
    platoon.state[1].down = true;
    EXPECT_EQ(result(5, 4), std::pair(1, Harm::Out));
}

TEST(StandIn, HasItsModifiers) {
    Platoon platoon({model("soldier", {10, 10}), model("soldier", {10, 30})}, distantFoe, {}, false);
    for (const auto& [range, total] : {std::pair{7.0, 2}, {7.1, 0}, {14.0, 0}, {21.0, -2}}) {
        EXPECT_EQ(modifiersOf(platoon, platoon.tables, {{0}, 2, false, false, range}).attacker.total(), total);
    }
    platoon.state[2].cover = Cover::Cover;
    const Clashed aimed = modifiersOf(platoon, platoon.tables, {{0}, 2, false, true, 5});
    EXPECT_EQ(std::pair(aimed.attacker.total(), aimed.defender.total()), std::pair(1, 1));
    engage(platoon.state, 0, 2);
    engage(platoon.state, 1, 2);
    platoon.state[0].mounted = platoon.state[2].down = true;
    const Clashed melee = modifiersOf(platoon, platoon.tables, {{0}, 2, true, true});
    EXPECT_EQ(std::pair(melee.attacker.total(), melee.defender.total()), std::pair(5, 0));
}

TEST(StandIn, TheChancesOfAnEvenShot) {
    // Of 36 pairs 15 beat the target. Doubling needs 4, 5 or 6 against 1, or 6 against 2.
    Platoon platoon({model("soldier", {10, 10})}, distantFoe, {}, false);
    const std::vector<Chance> chances = chancesOf(platoon, platoon.tables, {{0}, 1, false, false, 5});
    EXPECT_NEAR(chances.at(0).value, 15.0 / 36, 1e-12);
    EXPECT_NEAR(chances.at(1).value, 5.0 / 36, 1e-12);
    EXPECT_NEAR(chances.at(2).value, 6.0 / 36, 1e-12);
    EXPECT_NEAR(chances.at(3).value, 4.0 / 36, 1e-12);
}

TEST(StandIn, MoraleIsTestedOnceOnLosingTheLeaderAndOnceAtHalf) {
    Platoon platoon({model("officer", {30, 30}), model("soldier", {30, 40}), model("light", {30, 50}),
                     model("grenadier", {45, 60})},
                    distantFoe);
    platoon.state[0].status = Status::Dead;
    platoon.dice("morale", {6, 6, 6, 1, 2, 4, 1, 1, 1});
    platoon.play();
    EXPECT_FALSE(platoon.state[1].moved);
    EXPECT_NEAR(test::inchesMoved(platoon, 2), 10, 1e-6);
    EXPECT_EQ(platoon.state[3].status, Status::Fled);
    platoon.usually("morale", 6);
    EXPECT_EQ(platoon.play().all<MoraleRolled>().size(), 5U);
    EXPECT_NE(platoon.setup.rules->actor(platoon.state), nobody);
}

TEST(OwnBook, OneClickMarksTheResult) {
    Platoon platoon({model("soldier", {10, 10})}, {model("soldier", {11, 10})}, {{"switch.own-book.on", true}});
    engage(platoon.state, 0, 1);
    platoon.answer({"attacker-falls"});
    platoon.rolls(2).play();
    EXPECT_TRUE(platoon.state[0].down);
    EXPECT_TRUE(platoon.all<Clashed>().empty());
}

}  // namespace
}  // namespace lonestar::lone_shako
