#include "tests/core/rules/bullets_and_boots/gunman.h"

namespace lonestar::bullets_and_boots {
namespace {

TEST(HitTable, EveryRowGivesThePrintedBoxesAtEveryModifier) {
    const HitRow rows[]{{Head, 1},    {Head, 2},     {Head, 3},     {Body, 1},     {Body, 0},
                        {Body, 2},    {Body, 3},     {Body, 4},     {LeftArm, 1},  {LeftArm, 0},
                        {LeftArm, 2}, {RightArm, 1}, {RightArm, 0}, {RightArm, 2}, {LeftLeg, 1},
                        {LeftLeg, 0}, {LeftLeg, 2},  {RightLeg, 1}, {RightLeg, 0}, {RightLeg, 2}};
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    for (int die = 1; die <= 20; ++die) {
        for (const auto& [range, modifier] : {std::pair{1, 2}, {8, 1}, {16, 0}, {24, -1}}) {
            ScriptedTable table(setup);
            table.dice("actions", {6}).dice("hit", {die});
            table.answer(
                {.verb = "shoot", .weapon = 0, .targets = {foe}, .distance = static_cast<double>(range), .amount = 1});
            playTurnOf(table, you);
            const HitRow row = rows[die - 1];
            const int full = row.area == Head ? 3 : 4;
            Boxes expected{};
            expected[row.area] = std::clamp(row.boxes + modifier, 0, full);
            EXPECT_EQ(table.state[foe].wounds, expected) << "d20 " << die << " at " << modifier;
            EXPECT_EQ(table.state[foe].status == Status::Dead, expected[row.area] == full);
        }
    }
}

TEST(Weapons, HaveThePrintedRangesAsInclusiveLimitsAndTheirLoads) {
    struct Printed {
        std::string name;
        double shortRange;
        int bonus;
        Ammo ammo;
    };
    for (const Printed& weapon : {Printed{"rifle", 15, 0, {10, 30}},
                                  {"musket", 10, 0, {1, 19}},
                                  {"shotgun", 5, 1, {2, 10}},
                                  {"pistol", 8, 0, {6, 18}},
                                  {"derringer", 3, 0, {2, 6}},
                                  {"bow", 9, 0, {12, 0}}}) {
        const double band = weapon.shortRange;
        const std::pair<double, int> cases[]{{1, weapon.name == "bow" ? 1 : 2},
                                             {1.1, 1},
                                             {band, 1},
                                             {band + 0.1, 0},
                                             {2 * band, 0},
                                             {2 * band + 0.1, -1},
                                             {3 * band, -1}};
        for (const auto& [range, modifier] : cases) {
            Gunman gunman(figureOf("cowboys", {weapon.name}));
            EXPECT_EQ(gunman.state[you].ammo[0], weapon.ammo);
            EXPECT_THAT(gunman.shoots(range).play().modifiers(), ElementsAre(modifier + weapon.bonus))
                << weapon.name << range;
            EXPECT_EQ(gunman.offered("shoot", 0)->mostDistance, 3 * band);
        }
    }
}

TEST(Modifiers, CoverWoodsAndStanceAddUpAndAWallHidesTheLegs) {
    Gunman gunman;
    gunman.state[foe].cover = Cover::Cover;
    gunman.state[foe].woods = gunman.state[foe].down = true;
    EXPECT_THAT(gunman.shoots(10).play().modifiers(), ElementsAre(-3));
    for (const Cover cover : {Cover::Cover, Cover::Wall}) {
        Gunman legs;
        legs.state[foe].cover = cover;
        legs.dice("hit", {17});
        EXPECT_EQ(legs.shoots(10).play().state[foe].wounds[LeftLeg], cover == Cover::Wall ? 0 : 1);
    }
}

TEST(Modifiers, MovingCostsTheFirstShotUnlessHeRestsAndStacksWithTheLastPoint) {
    EXPECT_THAT(Gunman().does({.verb = "move", .amount = 1}).shoots(10, 3).play().modifiers(), ElementsAre(-1, 0, -1));
    EXPECT_THAT(Gunman().does({.verb = "move", .amount = 1}).does({"rest"}).shoots(10, 2).play().modifiers(),
                ElementsAre(0, 0));
    EXPECT_THAT(Gunman().does({.verb = "move", .amount = 5}).shoots(10).play().modifiers(), ElementsAre(-2));
}

TEST(Modifiers, AnArrowCostsThreePointsAndHasNoLastPointShot) {
    Gunman archer(figureOf("cowboys", {"bow"}));
    archer.does({.verb = "spend", .amount = 1}).play();
    EXPECT_EQ(archer.offered("shoot", 0)->most, 2);
    EXPECT_EQ(archer.offered("shoot", 1)->most, 1);
}

TEST(Modifiers, ByClass) {
    const auto modifier = [](const std::string& figureClass, const std::string& weapon, double range,
                             bool moved = false) {
        Gunman gunman(figureOf(figureClass, {weapon}));
        if (moved) gunman.does({.verb = "move", .amount = 1});
        return gunman.shoots(range).play().modifiers().at(0);
    };
    EXPECT_EQ(modifier("townsmen", "pistol", 10), -1);
    EXPECT_EQ(modifier("outlaws", "pistol", 20), -1);
    EXPECT_EQ(modifier("lawmen", "pistol", 20), 0);
    EXPECT_EQ(modifier("lawmen", "pistol", 10), 0);
    EXPECT_EQ(modifier("lawmen", "pistol", 20, true), -1);
    EXPECT_EQ(modifier("heroes", "pistol", 20, true), 0);
    EXPECT_EQ(modifier("heroes", "pistol", 5, true), 1);
    EXPECT_EQ(modifier("indians", "bow", 20), 0);
    EXPECT_EQ(modifier("indians", "pistol", 20), -1);
}

TEST(Modifiers, AsAnOptionAPistolMovesToASoundArmButALongGunNeedsBoth) {
    const auto modifier = [](const std::string& weapon, int left, int right) {
        Scenario scenario = duel(figureOf("cowboys"), Control::Acc, figureOf("cowboys", {weapon}));
        scenario.house = {{"switch.change-hands.on", true}};
        Gunman gunman(scenario);
        gunman.state[you].wounds[LeftArm] = left;
        gunman.state[you].wounds[RightArm] = right;
        return gunman.shoots(16).play().modifiers().at(0);
    };
    EXPECT_EQ(modifier("pistol", 0, 2), 0);
    EXPECT_EQ(modifier("pistol", 2, 2), -1);
    EXPECT_EQ(modifier("rifle", 2, 0), -1);
    EXPECT_EQ(modifier("rifle", 1, 1), 0);
    EXPECT_EQ(modifier("bow", 0, 2), -1);
}

TEST(DeclaredShots, SpendTheirAmmunitionEvenIfTheTargetDiesFirst) {
    Gunman gunman;
    gunman.dice("hit", {8});
    gunman.shoots(10, 3).play();
    EXPECT_EQ(gunman.state[you].ammo[0].loaded, 3);
    EXPECT_EQ(gunman.all<HitRolled>().size(), 1U);
}

TEST(DeclaredShots, KeepTheirModifiersWhenTheTargetFalls) {
    Gunman gunman;
    gunman.dice("hit", {7, 9});
    gunman.shoots(10, 2).play();
    EXPECT_TRUE(gunman.state[foe].down);
    EXPECT_EQ(gunman.state[foe].wounds[LeftArm], 1);
}

TEST(DeclaredShots, AreAllDeclaredBeforeAnyIsRolled) {
    Gunman gunman;
    gunman.shoots(10, 1, true).shoots(10).play();
    EXPECT_EQ(gunman.all<HitRolled>().size(), 2U);
    EXPECT_NE(gunman.offered("fire", 1), nullptr);
    EXPECT_EQ(gunman.questions.at(2).points, 2);
    EXPECT_EQ(gunman.offered("shoot", 2), nullptr);
}

Scenario threeFoes(const std::string& weapon) {
    Scenario scenario = duel(figureOf("cowboys"), Control::Acc, figureOf("cowboys", {weapon}));
    scenario.sides[1].figures.push_back({.name = "Second", .at = Point{55, 52}});
    scenario.sides[1].figures.push_back({.name = "Third", .at = Point{55, 56}});
    return scenario;
}

TEST(Shotgun, OneShellRollsForEachOfUpToThreeTargets) {
    Gunman gunman(threeFoes("shotgun"));
    gunman.does({.verb = "shoot", .weapon = 0, .targets = {1, 2, 3}, .distance = 7, .amount = 1}).play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(1, 1, 1));
    EXPECT_EQ(gunman.state[you].ammo[0].loaded, 1);
}

TEST(Shotgun, AsksTheRangeOfAManWhoSeemsToStandInAnotherBand) {
    Gunman gunman(threeFoes("shotgun"));
    gunman.state[you].strayed = 6;
    gunman.does({.verb = "shoot", .weapon = 0, .targets = {1, 3}, .distance = 10, .amount = 1});
    gunman.does({.verb = "seen", .distance = 11}).play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(1, 0));
}

TEST(MachinePistol, ABurstTakesTwoTargetsWithinThreeInchesAtPlusOne) {
    for (const FigureId second : {2, 3}) {
        Gunman gunman(threeFoes("Tommy gun"));
        gunman.useMap();
        gunman.does({.verb = "shoot", .weapon = 0, .targets = {foe, second}, .amount = 1}).play();
        EXPECT_EQ(gunman.modifiers(), std::vector<int>(second == 2 ? 2 : 1, 1));
        EXPECT_EQ(gunman.offered("shoot", 0)->mostTargets, 2);
        EXPECT_EQ(gunman.offered("shoot", 0)->mostDistance, 32);
    }
}

TEST(Knife, IsThrownTwoToFourInchesWithOnlyTheTargetsModifiersAndIsGone) {
    Gunman gunman(figureOf("townsmen", {"knife"}));
    gunman.state[foe].cover = Cover::Cover;
    gunman.does({.verb = "move", .amount = 1})
        .does({.verb = "throw", .weapon = 0, .targets = {foe}, .distance = 3})
        .play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(-1));
    EXPECT_EQ(gunman.offered("throw", 0)->leastDistance, 2);
    EXPECT_EQ(gunman.offered("throw", 0)->mostDistance, 4);
    EXPECT_EQ(gunman.questions.at(2).points, 3);
    EXPECT_EQ(gunman.offered("throw", 2), nullptr);
}

TEST(Grenade, ScattersBySixFiveOrFourAndIsThrownLessFarProneOrInWoods) {
    for (const auto& [down, hurt, scatter] :
         {std::tuple{false, false, 3}, {true, false, 4}, {false, true, 4}, {true, true, 5}}) {
        Gunman gunman(figureOf("cowboys", {"grenade"}));
        gunman.state[you].down = down;
        gunman.state[you].wounds[LeftLeg] = hurt ? 2 : 1;
        gunman.dice("scatter", {15}).dice("clock", {12});
        gunman.does({.verb = "lob", .weapon = 0, .targets = {foe}, .distance = 6}).does({"nobody"}).play();
        EXPECT_EQ(gunman.all<GrenadeThrown>().at(0).scatter, scatter);
        EXPECT_EQ(gunman.offered("lob", 0)->mostDistance, down ? 6 : 10);
        EXPECT_EQ(gunman.questions.at(2).points, 3);
    }
    Gunman inWoods(figureOf("cowboys", {"grenade"}));
    inWoods.state[you].woods = true;
    EXPECT_EQ(inWoods.play().offered("lob", 0)->mostDistance, 3);
}

TEST(Grenade, RollsThreeTimesUnmodifiedOrLessInCover) {
    for (const auto& [cover, rolls] : {std::pair{Cover::Open, 3}, {Cover::Cover, 2}, {Cover::Wall, 1}}) {
        Gunman gunman(figureOf("cowboys", {"dynamite"}));
        gunman.state[foe].cover = cover;
        gunman.dice("scatter", {2}).dice("clock", {6}).usually("hit", 4);
        gunman.does({.verb = "lob", .weapon = 0, .targets = {foe}, .distance = 4}).play();
        EXPECT_EQ(gunman.state[foe].wounds[Body], rolls);
    }
}

TEST(Shooting, AFigureWithKilledByDiesOfOneHeavyHitAndShrugsOffLess) {
    FigureEntry dog = figureOf("cowboys", {});
    dog.killedBy = 2;
    Gunman gunman(duel(dog));
    gunman.dice("hit", {9, 11});
    gunman.shoots(10, 2).play();
    EXPECT_EQ(gunman.all<HitRolled>().at(0).result, HitResult::Graze);
    EXPECT_EQ(gunman.state[foe].status, Status::Dead);
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
