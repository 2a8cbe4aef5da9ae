#include "core/rules/lone_shako/behaviour.h"
#include "core/rules/lone_shako/command.h"
#include "core/rules/play_step.h"
#include "tests/core/rules/lone_shako/platoon.h"

namespace lonestar::lone_shako {
namespace {

void setEngaged(Platoon& platoon, FigureId figure, FigureId opponent) {
    const State before = platoon.state;
    platoon.state[figure].engaged = opponent;
    settleCorrection(platoon.setup, before, platoon.state);
}

TEST(CorrectedMelee, IsMutualSoNobodyShootsIntoIt) {
    for (const auto& [corrected, opponent] : {std::pair(1, 2), std::pair(2, 1)}) {
        Platoon platoon({model("light", {10, 10}, {"rifle"}), model("soldier", {10, 19})},
                        {model("soldier", {10, 18})});
        platoon.state[1].acted = true;
        setEngaged(platoon, corrected, opponent);
        EXPECT_EQ(platoon.state[opponent].engaged, corrected);
        EXPECT_EQ(platoon.rolls(2, 2).play().actionsOf(0).at(0), Action::JoinCombat);
        EXPECT_TRUE(platoon.all<ShotFired>().empty());
    }
}

TEST(CorrectedMelee, EndsForBothOrTurnsToTheOtherAttacker) {
    Platoon platoon({model("soldier", {10, 10}), model("light", {12, 10})}, {model("soldier", {11, 10})});
    setEngaged(platoon, 0, 2);
    setEngaged(platoon, 1, 2);
    setEngaged(platoon, 0, nobody);
    EXPECT_EQ(platoon.state[2].engaged, 1);
    setEngaged(platoon, 2, nobody);
    EXPECT_EQ(platoon.state[1].engaged, nobody);
}

Question playersChoices(double apart, double visibility, bool onMap) {
    Platoon platoon({model("soldier", {10 + apart, 10})}, {model("soldier", {10, 10})}, {}, onMap);
    platoon.state.visibility = visibility;
    platoon.state[0].acted = true;
    platoon.answer({.verb = "activate", .targets = {1}, .amount = 3});
    return platoon.rolls(3).play().questions.back();
}

TEST(ShakoOnBothTables, RangeAndNightLimitThePlayersShots) {
    for (const auto& [visibility, limit] : {std::pair(0.0, 21.0), std::pair(9.0, 9.0)}) {
        for (const bool onMap : {false, true}) {
            for (const double range : {limit, limit + 0.5}) {
                const Answer shot{.verb = "aim", .targets = {0}, .distance = range};
                EXPECT_EQ(!faultIn(playersChoices(range, visibility, onMap), shot), range == limit) << range;
            }
        }
    }
}

TEST(ShakoOnBothTables, AModelDraggedUpToAnEnemyCanAttackHim) {
    EXPECT_EQ(faultIn(playersChoices(1.08, 0, true), {.verb = "attack", .targets = {0}}), std::nullopt);
    EXPECT_NE(faultIn(playersChoices(1.5, 0, true), {.verb = "attack", .targets = {0}}), std::nullopt);
}

TEST(ShakoOnBothTables, TheSecondOfAGroupFindsHisOwnTargetWhenTheFirstHasFallen) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("light", {10, 10}), model("light", {10, 12})},
                        {model("soldier", {16, 10}), model("soldier", {19, 12})}, {}, onMap);
        if (!onMap) platoon.sees(2, 6).sees(3, 9);
        platoon.dice("attack", {6}).dice("defence", {1});
        const std::vector<Attacked> shots = platoon.rolls(2, 2).play().all<Attacked>();
        ASSERT_EQ(shots.size(), 2U);
        EXPECT_EQ(shots[1].target, 3);
        EXPECT_EQ(shots[1].range, 9);
    }
}

TEST(ShakoOnBothTables, FriendsAtHandAreAskedOnlyWhenADieMakesThemMatter) {
    for (const int die : {3, 4}) {
        Platoon platoon({model("soldier", {10, 10}), model("light", {12, 10}), model("grenadier", {10, 12})},
                        distantFoe, {}, false);
        platoon.state[1].acted = platoon.state[2].acted = true;
        platoon.sees(3, 60);
        if (die == 3) platoon.answer({"nobody"});
        platoon.rolls(3).dice("combat", {1, 1, die});
        EXPECT_EQ(platoon.play().all<RowChosen>().at(0).successes, 2);
        EXPECT_EQ(std::ranges::count(platoon.questions, "friends", &Question::kind), die == 3 ? 1 : 0);
    }
}

TEST(ShakoOnBothTables, AModelWhoRoundsACornerShootsAtWhomHeNowSees) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("grenadier", {22, 9})}, {model("soldier", {30, 10})}, {}, onMap,
                        {{.kind = TerrainKind::HighWall, .outline = {{24, 0}, {24, 11}}}});
        if (!onMap) platoon.answer({"nobody"}).sees(1, 4);
        Actor actor(platoon, platoon.tables, 0, 2);
        walkRow(actor, Behaviour::Melee, 2);
        EXPECT_THAT(platoon.actionsOf(0), ElementsAre(Action::Move, Action::Shoot));
    }
}

TEST(ShakoTargets, FromCoverAModelShootsAtWhoIsNearestThere) {
    Platoon platoon({model("light", {20, 9.5})}, {model("soldier", {28, 5}), model("soldier", {25, 19})}, {}, true,
                    {{.kind = TerrainKind::Cover, .outline = {{19, 13}, {22, 13}, {22, 15}, {19, 15}}}});
    EXPECT_EQ(platoon.rolls(3, 1).play().all<Attacked>().at(0).target, 2);
}

TEST(ShakoOnBothTables, ACommanderAtTheEndOfTheFrontRowStepsBehindIt) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("nco", {20, 12}, {}), model("soldier", {20, 10}), model("soldier", {20, 11})},
                        {model("soldier", {30, 10})}, {}, onMap);
        platoon.state[1].acted = platoon.state[2].acted = true;
        EXPECT_EQ(platoon.rolls(2).play().did(Deed::Shelter).size(), 1U) << onMap;
    }
}

TEST(ShakoOnBothTables, ACommanderWhoReachesALoneFriendMovesWithHim) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("nco", {16, 10}, {}), model("soldier", {20, 10})}, distantFoe, {}, onMap);
        platoon.rolls(3, 2).play().rolls(3, 2).play();
        EXPECT_EQ(platoon.did(Deed::Follow).size(), 1U) << onMap;
    }
}

TEST(ShakoGroups, AreFormedAfterAMoraleTestThatOpensTheTurn) {
    Platoon platoon({model("officer", {10, 10}), model("soldier", {25, 20}), model("soldier", {25, 22.5}),
                     model("soldier", {25, 25}), model("grenadier", {40, 40})},
                    distantFoe);
    platoon.state[0].status = Status::Dead;
    platoon.usually("morale", 6).dice("morale", {6, 6, 6, 1, 1, 1});
    platoon.play();
    EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 1), ElementsAre(1));
}

TEST(ShakoOrder, NobodyHasEnteredTheZoneOfALeaderWhoTakesNoTurn) {
    FigureEntry officer = model("officer", {10, 10});
    officer.held = true;
    const Platoon platoon({officer, model("soldier", {10, 14})}, distantFoe);
    EXPECT_EQ(rankOf(platoon.tables, platoon.state, 1), 5);
}

TEST(ShakoReloads, WhatIsPaidTowardsOneGunDoesNotLoadAnother) {
    Platoon platoon({model("soldier", {10, 10}, {"musket", "pistol"})}, {model("soldier", {16, 10})});
    platoon.state[0].ammo[1].loaded = 0;
    Actor(platoon, platoon.tables, 0, 1).reload();
    Actor actor(platoon, platoon.tables, 0, 2);
    actor.shoot(1, 6, false);
    actor.reload();
    EXPECT_EQ(platoon.state[0].ammo[0].loaded, 0);
}

TEST(ShakoOrders, StateHowFarACommanderOrARecoilReallyWent) {
    Platoon platoon({model("officer", {10, 10}), model("soldier", {40, 10})}, {model("soldier", {79.6, 10})});
    platoon.state[1].acted = true;
    platoon.rolls(3, 3).play();
    EXPECT_NEAR(platoon.did(Deed::Lead).at(0).inches, 5, 1e-6);
    suffer(platoon, platoon.tables, {2, Harm::Recoils}, 1, HarmSource::Shot);
    EXPECT_NEAR(platoon.all<Harmed>().at(0).inches, test::inchesMoved(platoon, 2), 1e-6);
    EXPECT_LT(platoon.all<Harmed>().at(0).inches, 1);
}

TEST(ShakoOnBothTables, ALoneCommanderGoesToHisMenAndNotToCover) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("officer", {30, 30}, {"pistol"}), model("soldier", {30, 45})},
                        {model("soldier", {10, 30})}, {}, onMap,
                        {{.kind = TerrainKind::Wall, .outline = {{29, 24}, {29, 27}}}});
        Actor actor(platoon, platoon.tables, 0, 2);
        walkRow(actor, Behaviour::Line, 0);
        EXPECT_THAT(platoon.actionsOf(0), testing::Not(testing::Contains(Action::MoveToCover)));
        EXPECT_FALSE(platoon.did(Deed::Lead).empty());
    }
}

TEST(ShakoOnBothTables, AnOfficerWhoSetsOutForAnotherGroupHasLeftHisOwn) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("officer", {31, 30}, {"pistol"}), model("light", {30, 30}),
                         model("soldier", {30.5, 36.8}), model("grenadier", {31.5, 36.8})},
                        {model("soldier", {5, 30})}, {}, onMap);
        ASSERT_NE(fields(platoon.state[0]).group, 0);
        Actor actor(platoon, platoon.tables, 0, 2);
        ASSERT_TRUE(giveOrder(actor, {2, 3}));
        EXPECT_NE(fields(platoon.state[0]).group, fields(platoon.state[1]).group);
    }
}

TEST(ShakoOnBothTables, AnOfficerDoesNotLeaveHisGroupForAnOrderThatHeCannotGive) {
    for (const bool onMap : {false, true}) {
        for (const int actions : {2, 3}) {
            Platoon platoon({model("officer", {31, 30}, {"pistol"}), model("light", {30, 30}),
                             model("soldier", {30.5, 45}), model("grenadier", {31.5, 45})},
                            {model("soldier", {5, 30})}, {}, onMap);
            Actor actor(platoon, platoon.tables, 0, actions);
            EXPECT_EQ(giveOrder(actor, {2, 3}), actions == 3) << onMap;
            EXPECT_EQ(platoon.state[0].moved, actions == 3) << onMap;
        }
    }
}

TEST(ShakoOnBothTables, ACommanderShootsOnlyIfMostOfHisGroupIsStationary) {
    for (const bool onMap : {false, true}) {
        for (const bool moved : {false, true}) {
            Platoon platoon({model("nco", {31, 30}), model("soldier", {30, 30})}, {model("soldier", {24, 30})}, {},
                            onMap);
            platoon.state[1].moved = moved;
            Actor actor(platoon, platoon.tables, 0, 3);
            stayWithGroup(actor);
            EXPECT_EQ(actor.attacked, !moved);
        }
    }
}

TEST(ShakoOnBothTables, ARangeGivenOnTheWayToCoverDoesNotLengthenIt) {
    Platoon platoon({model("soldier", {10, 10})}, {model("marksman", {18, 10})}, {}, false);
    platoon.sees(1, 8).answer({.verb = "cover", .distance = 5.5}).answer({.verb = "seen", .distance = 12});
    platoon.rolls(3, 0).play();
    EXPECT_EQ(std::ranges::count(platoon.questions, "sight", &Question::kind), 1);
    EXPECT_NEAR(test::inchesMoved(platoon, 0), 5.5, 1e-6);
}

TEST(ShakoOnBothTables, AModelWhoMayHaveLeftTheWoodsIsAskedAboutAMarksman) {
    for (const bool moved : {false, true}) {
        Platoon platoon({model("soldier", {10, 10})}, {model("marksman", {14, 10})}, {}, false);
        platoon.state[0].woods = true;
        platoon.state[0].moved = moved;
        if (moved) platoon.answer({"yes"});
        Actor actor(platoon, platoon.tables, 0, 1);
        walkRow(actor, Behaviour::Line, 3);
        EXPECT_EQ(platoon.actionsOf(0).at(0), moved ? Action::Charge : Action::Shoot);
    }
}

TEST(ShakoOnBothTables, CoverThatWasSetForAnotherLineIsAskedAboutAgain) {
    Platoon platoon({model("soldier", {10, 10}), model("light", {30, 10})}, {model("marksman", {14, 10})}, {}, false);
    Actor actor(platoon, platoon.tables, 0, 1);
    platoon.sees(2, 4);
    actor.enemy();
    platoon.state[0].cover = Cover::Wall;
    platoon.referee().measured(0, 1, 20);
    walkRow(actor, Behaviour::Line, 3);
    EXPECT_EQ(platoon.questions.at(1).kind, "sight");
    EXPECT_EQ(platoon.actionsOf(0).at(0), Action::Shoot);
}

TEST(ShakoOnBothTables, AGroupLastsForTheTurnAndKeepsTheCommanderWhoFollowsIt) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("grenadier", {11, 10}, {"musket"}, {}, {{"quality", 2}}),
                         model("soldier", {10, 11}, {"musket"}, {}, {{"quality", 3}}), model("nco", {10, 10})},
                        {model("soldier", {26, 11})}, {}, onMap);
        platoon.dice("dice-counted", {1, 1}).dice("green", {6, 6}).dice("white", {1}).usually("combat", 1);
        platoon.play().play();
        EXPECT_EQ(platoon.did(Deed::Follow).size(), 1U);
        platoon.rolls(3).play();
        EXPECT_TRUE(platoon.actionsOf(2).empty());
        EXPECT_NE(fields(platoon.state[2]).group, 0);
    }
}

TEST(ShakoOnBothTables, ThoseWhoHaveBeenPartedLeaveTheGroupWhenTheTurnEnds) {
    Platoon platoon({model("grenadier", {11, 10}), model("soldier", {10, 11}), model("nco", {10, 10})}, distantFoe, {},
                    false);
    platoon.state[1].acted = platoon.state[2].acted = true;
    platoon.rolls(3, 3).play();
    EXPECT_THAT(platoon.did(Deed::Split).at(0).others, ElementsAre(0));
    EXPECT_THAT(companionsOf(platoon.state, 2), ElementsAre(1));
}

TEST(ShakoOnBothTables, TwoCommandersInContactRollNoCombatDiceAndKeepTogether) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("officer", {10, 10}), model("standard-bearer", {11, 10}), model("soldier", {10, 22})},
                        distantFoe, {}, onMap);
        platoon.state[2].acted = true;
        platoon.rolls(3).play().rolls(3).play();
        EXPECT_TRUE(platoon.all<RowChosen>().empty());
        EXPECT_LE(platoon.state.range(0, 1), touching);
        EXPECT_LE(platoon.state.range(0, 2), 3);
    }
}

TEST(ShakoOnBothTables, ACommanderStaysByAFallenFriend) {
    for (const bool onMap : {false, true}) {
        FigureEntry fallen = model("soldier", {11, 10}, {"musket"}, {}, {{"quality", 6}});
        fallen.down = true;
        Platoon platoon({model("officer", {10, 10}), fallen}, distantFoe, {}, onMap);
        platoon.state[1].acted = true;
        EXPECT_TRUE(platoon.rolls(3).play().all<RowChosen>().empty());
        EXPECT_FALSE(platoon.state[0].moved);
    }
}

TEST(ShakoOnBothTables, ARiderAndAManOnFootAreNoSkirmishingGroup) {
    FigureEntry rider = model("trooper", {10, 10}, {"sword"});
    rider.mounted = true;
    const Platoon platoon({rider, model("trooper", {10, 11}, {"sword"})}, distantFoe);
    EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 0), ElementsAre(0));
}

TEST(ShakoOnBothTables, YourOfficerGivesNoOrderAfterATurnover) {
    for (const int actions : {1, 2}) {
        Platoon platoon(distantFoe,
                        {model("officer", {10, 10}), model("soldier", {11, 10}), model("soldier", {11, 11})});
        platoon.state[0].acted = true;
        platoon.answer({.verb = "activate", .targets = {1}, .amount = 3});
        platoon.rolls(actions).play();
        EXPECT_EQ(platoon.questions.back().find({"order"}) != nullptr, actions == 2);
    }
}

TEST(ShakoOnBothTables, NobodyFightsBetweenARoofAndTheGround) {
    Platoon platoon({model("grenadier", {10, 10}, {"sword"})}, {model("soldier", {11, 10})});
    platoon.state[1].aloft = true;
    platoon.rolls(3, 3).play();
    EXPECT_TRUE(platoon.all<Attacked>().empty());
}

FigureEntry fallenSoldier(Point at) {
    FigureEntry fallen = model("soldier", at);
    fallen.down = true;
    return fallen;
}

TEST(ShakoOnBothTables, AFallenSkirmisherSharesHisGroupsDiceAndStandsFirst) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({fallenSoldier({10, 10}), model("soldier", {10, 12})}, distantFoe, {}, onMap);
        EXPECT_THAT(platoon.rolls(2, 2).play().all<Activated>().at(0).figures, testing::UnorderedElementsAre(0, 1));
        EXPECT_EQ(platoon.did(Deed::Stand).size(), 1U);
        EXPECT_EQ(platoon.actionsOf(0).size(), 1U);
    }
}

TEST(ShakoOnBothTables, AFallenModelTakesHisGroupsOrderButNoPartInItsVolley) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({fallenSoldier({10, 9}), model("soldier", {10, 10}), model("soldier", {10, 11}),
                         model("soldier", {10, 12}), model("officer", {9, 11}, {"sword"})},
                        {model("soldier", {17, 10})}, {}, onMap);
        EXPECT_THAT(platoon.rolls(2).play().did(Deed::OrderVolley).at(0).others, ElementsAre(0, 1, 2, 3));
        EXPECT_THAT(platoon.rolls(2, 0).play().all<Attacked>().at(0).figures, ElementsAre(1, 2, 3));
        EXPECT_FALSE(platoon.state[0].down);
    }
}

TEST(ShakoOnBothTables, YourOrderedGroupRollsInTheNameOfItsFirstModelWhoCannotStrikeAtARoof) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("soldier", {11, 10})}, {model("soldier", {10, 10}), model("soldier", {10, 11})}, {},
                        onMap);
        platoon.state[0].acted = platoon.state[0].aloft = true;
        platoon.state.drawOrder = {2, 1, 0};
        markOrdered(platoon, 0, {1, 2}, false);
        platoon.answer({.verb = "activate", .amount = 3});
        EXPECT_EQ(platoon.rolls(3).play().questions.at(0).figure, 1);
        EXPECT_EQ(platoon.questions.at(1).find({.verb = "attack"}), nullptr);
    }
}

std::vector<FigureEntry> skirmishLineAnd(const std::vector<FigureEntry>& others) {
    std::vector<FigureEntry> models;
    for (const double y : {10.0, 12.5, 15.0, 17.5}) models.push_back(model("light", {20, y}, {"rifle"}));
    models.insert(models.end(), others.begin(), others.end());
    return models;
}

TEST(ShakoOnBothTables, AnOfficerMovesToWhereAllOfALongLineHearsHim) {
    for (const bool onMap : {false, true}) {
        Platoon platoon(skirmishLineAnd({model("officer", {19, 3}, {"sword"})}), {model("soldier", {29, 14})}, {},
                        onMap);
        EXPECT_THAT(platoon.rolls(3).play().did(Deed::OrderVolley).at(0).others, ElementsAre(0, 1, 2, 3));
    }
}

TEST(ShakoOnBothTables, AnOfficerOrdersTheGroupThatIsWithinHisRadius) {
    for (const bool onMap : {false, true}) {
        Platoon platoon(skirmishLineAnd({model("officer", {19, 7}, {"sword"}), model("soldier", {14, 7}),
                                         model("grenadier", {14, 8})}),
                        {model("soldier", {29, 14})}, {}, onMap);
        platoon.usually("dice-counted", 1).dice("green", {6});
        EXPECT_THAT(platoon.play().did(Deed::Order).at(0).others, ElementsAre(5, 6));
    }
}

TEST(ShakoOnBothTables, ACommanderFollowsTheMajorityOfAGroupThatSplits) {
    for (const bool onMap : {false, true}) {
        Platoon platoon(
            {model("light", {10, 10}), model("soldier", {10, 11}), model("soldier", {10, 12}), model("nco", {9, 11})},
            distantFoe, {}, onMap);
        for (const auto& [man, at] : {std::pair(0, Point{10, 7}), {1, {20, 11}}, {2, {20, 12}}}) {
            platoon.state[man].at = at;
            platoon.state[man].moved = true;
        }
        bringCommandersAlong(platoon, platoon.tables, {0, 1, 2}, 1);
        EXPECT_THAT(platoon.did(Deed::Follow).at(0).others, ElementsAre(1));
    }
}

TEST(ShakoOnBothTables, ACommanderHalfBehindHisManSpendsASuccessOnGettingBehindHim) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("soldier", {10, 20}), model("nco", {9.3, 20.8})}, {model("soldier", {20, 20.8})}, {},
                        onMap);
        EXPECT_EQ(platoon.rolls(2).play().did(Deed::Shelter).size(), 1U);
        EXPECT_FALSE(platoon.all<Attacked>().at(0).heavy);
    }
}

const TerrainPiece longHighWall{.kind = TerrainKind::HighWall, .outline = {{0, 15}, {40, 15}}};

TEST(ShakoOnBothTables, ACommanderLeavesHisGroupOnlyForOneThatHeCanReach) {
    for (const bool onMap : {false, true}) {
        for (const auto& [walled, movement] : {std::pair(false, 1.0), {true, 1.0}, {false, 0.25}}) {
            Platoon platoon({model("grenadier", {20, 13}), model("nco", {19, 13}), model("soldier", {20, 18}),
                             model("soldier", {20, 19})},
                            {model("soldier", {70, 13})}, {}, onMap,
                            std::vector<TerrainPiece>(walled ? 1 : 0, longHighWall));
            platoon.state.movement = movement;
            platoon.state[0].acted = true;
            EXPECT_EQ(platoon.rolls(2).play().state[1].moved, !walled && movement == 1);
        }
    }
}

TEST(ShakoOnBothTables, OnlyAnAutomaticCommanderFollowsHisGroupWhoeverPlaysIt) {
    for (const bool onMap : {false, true}) {
        Platoon yours({model("soldier", {10, 10}), model("nco", {9, 10})}, distantFoe, {}, onMap);
        yours.state[1].control = Control::Human;
        yours.state[1].acted = true;
        EXPECT_TRUE(yours.rolls(3, 3).play().state[0].moved);
        EXPECT_FALSE(yours.state[1].moved);

        Platoon automatic({model("soldier", {10, 10}), model("nco", {9, 10})}, distantFoe, {}, onMap);
        automatic.state[0].control = Control::Human;
        automatic.answer({.verb = "activate", .targets = {0}, .amount = 3});
        automatic.answer(onMap ? Answer{.verb = "move", .point = Point{20, 10}}
                               : Answer{.verb = "advance", .targets = {2}, .amount = 2});
        EXPECT_EQ(automatic.rolls(2).play().did(Deed::Follow).size(), 1U);
    }
}

TEST(ShakoOnBothTables, ACommanderTouchingAFullGroupRollsNoCombatDice) {
    std::vector<FigureEntry> models;
    for (const double y : {10, 11, 12, 13, 14, 15}) models.push_back(model("soldier", {10, y}));
    models.push_back(model("nco", {9, 15}));
    for (const bool onMap : {false, true}) {
        Platoon platoon(models, distantFoe, {}, onMap);
        EXPECT_THAT(platoon.rolls(3).play().all<Activated>().at(0).figures, ElementsAre(6));
        EXPECT_TRUE(platoon.all<RowChosen>().empty());
    }
}

TEST(ShakoOnBothTables, MenWhoStartOutOfEachOthersSightAreNoSkirmishingGroup) {
    for (const bool onMap : {false, true}) {
        const Platoon platoon({model("soldier", {10, 14}), model("soldier", {10, 16})}, distantFoe, {}, onMap,
                              {longHighWall});
        EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 0), ElementsAre(0));
    }
}

const std::vector<FigureEntry> threeInLine{model("light", {10, 10}), model("light", {10, 12}),
                                           model("light", {10, 14})};

/// As a special rule or a correction does it, between two steps.
template <class Change>
void between(Platoon& platoon, const Change& change) {
    const State before = platoon.state;
    change(platoon.state);
    settleCorrection(platoon.setup, before, platoon.state);
    closeStep(platoon);
}

TEST(ShakoOnBothTables, ThoseWhoComeIntoPlayTogetherAreAGroupInTheirOfficersZone) {
    for (const bool onMap : {false, true}) {
        for (const auto dormant : {&FigureEntry::held, &FigureEntry::asleep, &FigureEntry::waiting}) {
            std::vector<FigureEntry> models = threeInLine;
            models.push_back(model("officer", {6, 12}));
            for (FigureEntry& each : models) each.*dormant = true;
            Platoon platoon(models, distantFoe, {}, onMap);
            between(platoon, [](State& state) {
                for (FigureState& each : state.figures) {
                    each.held = each.asleep = each.down = false;
                    each.status = Status::Active;
                }
            });
            EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 0), ElementsAre(0, 1, 2));
            EXPECT_EQ(qualityOf(platoon.tables, platoon.state, {0, 1, 2}), 3);
        }
    }
}

TEST(ShakoGroups, AreAsTheModelsStandAtTheSidesFirstActivation) {
    Platoon platoon(threeInLine, distantFoe);
    between(platoon, [](State& state) { state[0].at = {10, 40}; });
    EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 1), ElementsAre(1, 2));
}

TEST(ShakoOnBothTables, AnOfficerSpendsWhatIsLeftOnGettingIntoBaseContact) {
    for (const bool onMap : {false, true}) {
        for (const int actions : {2, 3}) {
            Platoon platoon(
                {model("officer", {5.1, 10}, {"sword"}), model("soldier", {12, 10}), model("grenadier", {12, 11})},
                distantFoe, {}, onMap);
            platoon.rolls(actions).play();
            EXPECT_NEAR(platoon.state.range(0, 1), actions == 3 ? 1 : 1.9, 0.15) << onMap;
            EXPECT_EQ(fields(platoon.state[0]).group != 0, actions == 3) << onMap;
        }
    }
}

TEST(ShakoOnBothTables, ACommanderWhoIsNearlyBehindAFriendClosesUp) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("nco", {10.1, 10}, {"sword"}, {}, {{"quality", 2}}), model("soldier", {12, 10})},
                        distantFoe, {}, onMap);
        platoon.rolls(2, 3).play();
        EXPECT_LE(platoon.state.range(0, 1), touching) << onMap;
    }
}

TEST(ShakoGroups, TwoCommandersBothKeepInContactAfterAShortMove) {
    Platoon platoon({model("nco", {8, 10}), model("standard-bearer", {9, 10}), model("soldier", {10, 10})}, distantFoe);
    for (const double x : {10.4, 11.0}) {
        platoon.state[2].at.x = x;
        platoon.state[2].moved = true;
        bringCommandersAlong(platoon, platoon.tables, {2}, fields(platoon.state[2]).group);
        EXPECT_LE(platoon.state.range(1, 2), touching) << x;
        EXPECT_LE(platoon.state.range(0, 1), touching) << x;
    }
}

TEST(ShakoGroups, ACommanderWhomAFriendHasComeUpToRollsNoCombatDice) {
    Platoon platoon({model("soldier", {10, 10}, {"musket"}, {}, {{"quality", 2}}), model("nco", {15, 11.1})},
                    distantFoe);
    platoon.dice("dice-counted", {1}).dice("green", {6}).dice("white", {1}).usually("combat", 1);
    platoon.play();
    ASSERT_LE(platoon.state.range(0, 1), touching);
    platoon.rolls(3).play();
    EXPECT_TRUE(platoon.actionsOf(1).empty());
}

TEST(ShakoOnBothTables, CoverFromAnEnemyWhoHasFallenIsAskedAboutAgain) {
    for (const Cover cover : {Cover::Open, Cover::Wall}) {
        Platoon platoon({model("light", {10, 10}, {"rifle"})}, {model("soldier", {15, 10}), model("soldier", {10, 20})},
                        {}, false);
        platoon.state[0].cover = cover;
        platoon.dice("attack", {6}).dice("defence", {1});
        platoon.rolls(3, 2).play();
        ASSERT_FALSE(platoon.state[1].active());
        EXPECT_EQ(std::ranges::count(platoon.questions, "sight", &Question::kind), cover == Cover::Wall ? 1 : 0);
    }
}

TEST(ShakoGroups, AreTakenFromTheMapWhenItIsTurnedOff) {
    Platoon platoon(distantFoe, threeInLine);
    between(platoon, [](State& state) { state.onMap = false; });
    EXPECT_THAT(rankAndFile(platoon.tables, platoon.state, 1), ElementsAre(1, 2, 3));
}

TEST(ShakoOnBothTables, AModelWhoChangesSidesLeavesHisGroupAndItsMoraleTestsBehind) {
    for (const bool onMap : {false, true}) {
        Platoon platoon(threeInLine, {model("light", {70, 10}), model("light", {70, 12})}, {}, onMap);
        fields(platoon.state[3]).halfMourned = true;
        between(platoon, [](State& state) {
            state[3].side = 0;
            state[3].control = Control::Acc;
        });
        EXPECT_THAT(skirmishParty(platoon.tables, platoon.state, 0), ElementsAre(0, 1, 2));
        between(platoon, [](State& state) { state[0].status = state[1].status = Status::Dead; });
        EXPECT_EQ(sideToTestMorale(platoon.tables, platoon.state), 0);
    }
}

TEST(ShakoOnBothTables, AFallenCommanderStandsAndGoesAfterTheGroupThatHasLeftHim) {
    for (const bool onMap : {false, true}) {
        Platoon platoon({model("soldier", {10, 10}, {"musket"}, {}, {{"quality", 3}}), model("nco", {9, 10})},
                        distantFoe, {}, onMap);
        platoon.state[1].down = true;
        platoon.rolls(2, 3).play().rolls(3).play();
        EXPECT_EQ(platoon.all<RowChosen>().size(), 1U);
        EXPECT_NEAR(platoon.state.range(0, 1), baseContact, 0.1);
    }
}

TEST(QualityDice, ASpecialRulesActionModifierBettersQuality) {
    Platoon platoon({model("soldier", {10, 10}), model("soldier", {10, 30})}, distantFoe);
    platoon.state[1].modifiers.action = 1;
    platoon.dice("green", {3}).dice("white", {3}).dice("red", {2}).usually("combat", 6);
    const Activated rolled = platoon.play().all<Activated>().at(0);
    EXPECT_THAT(rolled.figures, ElementsAre(1));
    EXPECT_EQ(rolled.rank, 4);
    EXPECT_EQ(rolled.actions, 2);
}

TEST(StandIn, ASleeperWhoRunsHasWoken) {
    Platoon platoon({model("officer", {40, 10}), model("soldier", {40, 40})}, distantFoe);
    platoon.state[0].status = Status::Dead;
    platoon.state[1].asleep = platoon.state[1].down = true;
    platoon.dice("morale", {1, 6, 6});
    EXPECT_TRUE(platoon.play().state[1].moved);
    EXPECT_TRUE(platoon.state[1].alert());
}

}  // namespace
}  // namespace lonestar::lone_shako
