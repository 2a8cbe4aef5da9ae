#include "core/rules/common/rule_set.h"
#include "core/rules/lone_star/events.h"
#include "tests/core/rules/bullets_and_boots/gunman.h"

namespace lonestar::bullets_and_boots {
namespace {

int pointsFor(const FigureEntry& figure, int die, Boxes wounds = {}) {
    Gunman gunman(figure);
    gunman.state[you].wounds = wounds;
    gunman.dice("actions", {die});
    return gunman.play().questions.at(0).points;
}

TEST(Actions, AreTheRollPlusTheClassDividedByThreeFromTwoToEight) {
    const std::pair<std::string, std::array<int, 3>> byClass[]{{"townsmen", {2, 3, 6}}, {"cowboys", {2, 4, 6}},
                                                               {"lawmen", {2, 4, 6}},   {"outlaws", {2, 5, 7}},
                                                               {"indians", {2, 5, 7}},  {"heroes", {2, 6, 8}}};
    for (const auto& [id, points] : byClass) {
        EXPECT_EQ((std::array{pointsFor(figureOf(id), 1), pointsFor(figureOf(id), 13), pointsFor(figureOf(id), 20)}),
                  points)
            << id;
    }
    FigureEntry swift = figureOf("townsmen");
    swift.stats["action"] = 10;
    EXPECT_EQ(pointsFor(swift, 20), 8);
}

TEST(Actions, HeadAndBodyWoundsComeOffAfterTheMinimum) {
    EXPECT_EQ(pointsFor(figureOf("cowboys"), 1, {1, 1}), 2);
    EXPECT_EQ(pointsFor(figureOf("cowboys"), 1, {0, 3}), 1);
    EXPECT_EQ(pointsFor(figureOf("cowboys"), 1, {2, 2}), 0);
}

TEST(Actions, CostWhatTheBookSays) {
    const auto cost = [](const Answer& act) {
        Gunman gunman;
        gunman.state[you].ammo[0].loaded = 2;
        gunman.state.horses = {{0, 0}};
        return 6 - gunman.does(act).play().questions.at(1).points;
    };
    EXPECT_EQ(cost({.verb = "reload", .weapon = 0}), 3);
    EXPECT_EQ(cost({"drop"}), 3);
    EXPECT_EQ(cost({"mount"}), 3);
    EXPECT_EQ(cost({.verb = "spend", .amount = 4}), 4);
    EXPECT_EQ(6 - Gunman().shoots(10).play().questions.at(1).points, 2);
}

TEST(Movement, IsTwoInchesAPointOneWhenDownAndHalvedOnceForBadLegs) {
    const auto inches = [](bool down, Boxes wounds, bool woods = false) {
        Gunman gunman;
        gunman.state[you].down = down;
        gunman.state[you].wounds = wounds;
        gunman.state[you].woods = woods;
        return inchesMoved(gunman.does({.verb = "move", .amount = 5}).play(), you);
    };
    EXPECT_EQ(inches(false, {0, 0, 0, 0, 1, 1}), 10);
    EXPECT_EQ(inches(true, {}), 5);
    EXPECT_EQ(inches(false, {0, 0, 0, 0, 2, 0}), 5);
    EXPECT_EQ(inches(false, {0, 0, 0, 0, 2, 2}), 5);
    EXPECT_EQ(inches(false, {}, true), 8);
}

TEST(Stance, APartPaidChangeCarriesOver) {
    Gunman gunman;
    gunman.dice("actions", {6, 6});
    EXPECT_FALSE(gunman.does({"drop"}).play().state[you].down);
    EXPECT_TRUE(gunman.does({"drop"}).play().state[you].down);
    EXPECT_EQ(gunman.questions.back().points, 1);
}

TEST(Death, ComesInThreeWays) {
    const Profile profile{.boxes = {3, 4, 4, 4, 4, 4}};
    EXPECT_EQ(deathFrom({3}, profile), Death::AreaFull);
    EXPECT_EQ(deathFrom({0, 0, 0, 0, 0, 4}, profile), Death::AreaFull);
    EXPECT_EQ(deathFrom({0, 3, 3}, profile), Death::TwoAreas);
    EXPECT_EQ(deathFrom({2, 0, 3, 0, 2}, profile), Death::ThreeAreas);
    EXPECT_EQ(deathFrom({2, 3, 1, 1, 1, 1}, profile), Death::No);
}

TEST(KnockDown, TakesThreeBoxesFromOneAttackerInARound) {
    Gunman gunman;
    gunman.dice("hit", {6, 9});
    EXPECT_TRUE(gunman.shoots(10, 2).play().state[foe].down);
    Gunman second;
    second.state.blows = {{third, foe, 2}};
    second.state[foe].wounds[Body] = 2;
    second.dice("hit", {9});
    EXPECT_FALSE(second.shoots(10).play().state[foe].down);
}

TEST(Horses, ARiderGallopsTwentyInchesOrRidesThreeAPointAndDismountsForTwo) {
    FigureEntry rider = figureOf("cowboys");
    rider.mounted = true;
    Gunman gallop(rider);
    EXPECT_EQ(inchesMoved(gallop.does({"gallop"}).does({"move"}).play(), you), 20);
    EXPECT_EQ(gallop.offered("shoot", 1), nullptr);
    Gunman ride(rider);
    ride.does({"actions"}).does({.verb = "move", .amount = 2}).does({"dismount"}).play();
    EXPECT_EQ(inchesMoved(ride, you), 6);
    EXPECT_EQ(ride.questions.back().points, 2);
}

TEST(Horses, AtAndFromBothApplyAndAHeadWoundKillsTheHorse) {
    Gunman gunman(figureOf("outlaws"));
    gunman.state[you].mounted = gunman.state[foe].mounted = true;
    gunman.dice("hit", {2, 3});
    gunman.does({"actions"}).shoots(10, 2).play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(-2, -2));
    EXPECT_EQ(gunman.state[foe].wounds, (Boxes{0, 1}));
    EXPECT_TRUE(gunman.state[foe].down);
    EXPECT_FALSE(gunman.state[foe].mounted);
    EXPECT_TRUE(gunman.state.horses.empty());
}

TEST(Horses, ADeadRidersHorseCanBeTaken) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides[1].figures.push_back({.name = "Second"});
    Gunman gunman(scenario);
    gunman.state[foe].mounted = true;
    gunman.dice("hit", {8});
    gunman.shoots(2).does({"mount"}).play();
    EXPECT_EQ(gunman.offered("mount", 0), nullptr);
    EXPECT_TRUE(gunman.state[you].mounted);
}

TEST(Cards, TheQuickGetASecondCardOnlyWithTheSwitch) {
    for (const bool on : {false, true}) {
        Scenario scenario = duel(figureOf("outlaws"));
        scenario.house["switch.second-card.on"] = on;
        Gunman table(scenario);
        table.dice("card", on ? std::vector{20, 30, 10} : std::vector{20, 30});
        table.setup.rules->beginRound(table);
        EXPECT_EQ(table.state.order.front(), on ? foe : you);
    }
}

const Answer crossedAtTen{.verb = "crossed", .targets = {foe}, .distance = 10};

TEST(OpportunityFire, AnAccFiresOneShotAtPlusOneInPlaceOfHisTurn) {
    Gunman gunman;
    gunman.dice("attitude", {3});
    gunman.does({.verb = "move", .amount = 1}).does(crossedAtTen).play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(1));
    EXPECT_TRUE(gunman.state[foe].acted);
    EXPECT_EQ(gunman.questions.back().points, 5) << "the mover goes on";
    EXPECT_EQ(gunman.offered("crossed", 2), nullptr);
}

TEST(OpportunityFire, AnAccWhoHoldsKeepsTheDieForHisCard) {
    Gunman gunman;
    gunman.dice("attitude", {1});
    gunman.does({.verb = "move", .amount = 1}).does(crossedAtTen).play();
    EXPECT_FALSE(gunman.state[foe].acted);
    gunman.sees(you, 30);
    playTurnOf(gunman, foe);
    EXPECT_EQ(gunman.all<lone_star::Consulted>().at(1).die, 1);
}

TEST(OpportunityFire, IsNotAskedAboutUnlessAFigureIsReady) {
    for (const bool ready : {false, true}) {
        Gunman table;
        table.state[you].ready = ready;
        table.dice("attitude", {6}).sees(you, 11);
        if (ready) table.dice("hit", {8}).answer({.verb = "fire", .targets = {you}, .distance = 3});
        playTurnOf(table, foe);
        EXPECT_EQ(table.questions.size(), ready ? 2U : 1U);
        EXPECT_TRUE(table.interruptible());
        EXPECT_EQ(table.state[you].acted, ready);
        EXPECT_EQ(table.state[foe].ammo[0].loaded, ready ? 6 : 5) << "killed before his shots are rolled";
    }
}

TEST(OpportunityFire, IsOfferedToAReadyFigureBeforeAChargeAndAtItsEnd) {
    FigureEntry brave = figureOf("indians");
    brave.weapons = {"lance"};
    Gunman table(duel(brave, Control::Acc, figureOf("cowboys")));
    table.state[you].ready = true;
    table.usually("melee", 10).usually("wound", 1).dice("attitude", {6}).sees(you, 4);
    playTurnOf(table, foe);
    EXPECT_EQ(table.questions.at(1).subject, "before");
    EXPECT_EQ(table.questions.at(2).subject, "after");
}

TEST(OpportunityFire, AReplayOffersItBeforeAndAfterTheMove) {
    Gunman table;
    table.replayToInterrupt();
    table.dice("attitude", {6}).sees(you, 11);
    playTurnOf(table, foe);
    EXPECT_EQ(table.questions.at(1).subject, "before");
    EXPECT_EQ(table.questions.at(2).subject, "after");
}

TEST(OpportunityFire, OnTheMapAnAccFiresAtAFigureThatComesIntoSight) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.table.visibility = 9;
    Gunman gunman(scenario);
    gunman.useMap();
    gunman.dice("attitude", {3});
    gunman.does({.verb = "move", .point = Point{49, 50}}).play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(2));
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
