#include "core/rules/bullets_and_boots/odds.h"
#include "tests/core/rules/bullets_and_boots/gunman.h"

// Wounded arms, and what Lone Star 2.2 gives each class.
namespace lonestar::bullets_and_boots {
namespace {

int modifierWithBadArm(const std::string& weapon, Area arm, bool leftHanded = false) {
    FigureEntry shooter = figureOf("cowboys", {weapon});
    if (leftHanded) shooter.traits = {"left-handed"};
    Gunman gunman(shooter);
    gunman.state[you].wounds[arm] = 2;
    // Medium range for a pistol, a rifle and a bow.
    return gunman.shoots(16).play().modifiers().at(0);
}

TEST(FiringHand, TwoBoxesInTheFiringArmCostOneWithAnyWeaponAndTheOtherArmNothing) {
    for (const char* weapon : {"pistol", "rifle", "bow"}) {
        EXPECT_EQ(modifierWithBadArm(weapon, RightArm), -1) << weapon;
        EXPECT_EQ(modifierWithBadArm(weapon, LeftArm), 0) << weapon;
        EXPECT_EQ(modifierWithBadArm(weapon, RightArm, true), 0) << weapon;
        EXPECT_EQ(modifierWithBadArm(weapon, LeftArm, true), -1) << weapon;
    }
}

TEST(FiringHand, SpoilsAThrownKnifeToo) {
    Gunman gunman(figureOf("cowboys", {"knife"}));
    gunman.state[you].wounds[RightArm] = 2;
    gunman.does({.verb = "throw", .weapon = 0, .targets = {foe}, .distance = 3}).play();
    EXPECT_THAT(gunman.modifiers(), ElementsAre(-1));
}

TEST(GoodShot, CancelsOnePointOfTheHostsPenaltiesAndNeverLoneStars) {
    const auto defensiveLawman = [](double range, Cover cover) {
        Gunman table(duel(figureOf("lawmen"), Control::Npc));
        table.state[foe].attitude = Attitude::Defensive;
        table.state[you].cover = cover;
        table.sees(you, range);
        playTurnOf(table, foe);
        return table.modifiers().at(0);
    };
    EXPECT_EQ(defensiveLawman(12, Cover::Open), -1);
    EXPECT_EQ(defensiveLawman(20, Cover::Open), -1) << "the long range is cancelled";
    EXPECT_EQ(defensiveLawman(20, Cover::Cover), -2);
    EXPECT_EQ(defensiveLawman(6, Cover::Cover), -1) << "short range has offset the cover, so nothing is cancelled";
}

TEST(ClassNumbers, AreMarkedOursButNotThatHeroesIgnoreMoving) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    for (const char* path : {"class.lawmen.steady", "class.heroes.heavy", "class.cowboys.riding", "shot.heavier"})
        EXPECT_TRUE(setup->data->find(path)->ours) << path;
    EXPECT_FALSE(setup->data->find("class.heroes.cool")->ours);
}

int boxesFromRoll(const std::string& figureClass, const std::string& weapon, int die) {
    Gunman gunman(figureOf(figureClass, {weapon}));
    gunman.dice("hit", {die});
    return gunman.shoots(16).play().state[foe].boxes();
}

TEST(HeavierDamage, AddsABoxToAHerosShotAndAnIndiansArrowButNeverTurnsAMissIntoAHit) {
    constexpr int legOne = 15;
    constexpr int miss = 16;
    EXPECT_EQ(boxesFromRoll("heroes", "pistol", legOne), 2);
    EXPECT_EQ(boxesFromRoll("indians", "bow", legOne), 2);
    EXPECT_EQ(boxesFromRoll("indians", "rifle", legOne), 1);
    EXPECT_EQ(boxesFromRoll("outlaws", "bow", legOne), 1);
    EXPECT_EQ(boxesFromRoll("heroes", "pistol", miss), 0);
    EXPECT_EQ(boxesFromRoll("indians", "bow", miss), 0);
}

TEST(HeavierDamage, GoesWithAnIndiansBladeAndNotHisFists) {
    for (const auto& [weapon, boxes] : {std::pair{"tomahawk", 2}, {"rifle", 1}}) {
        Gunman gunman(figureOf("indians", {weapon}));
        gunman.dice("melee", {20, 1}).dice("wound", {15, 4});
        gunman.does({.verb = "fight", .targets = {foe}}).does({"break-off"}).play();
        EXPECT_EQ(gunman.state[foe].wounds[LeftLeg], boxes) << weapon;
    }
}

TEST(HeavierDamage, IsInTheOdds) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    const std::vector<PendingShot> shot{{.target = foe, .heavier = 1}};
    const VolleyOdds odds = volleyOdds(booksOf(*setup).boots, (*setup)[foe], setup->start[foe], shot);
    EXPECT_EQ(odds.wounded.text, "3/4");
    EXPECT_EQ(odds.dead.text, "1/5") << "head 2 and 3, body 3 and 4";
}

TEST(Riding, CowboysAndIndiansShootFromTheSaddleWithoutThePenalty) {
    for (const auto& [figureClass, modifier] : {std::pair{"cowboys", 0}, {"indians", 0}, {"outlaws", -1}}) {
        FigureEntry rider = figureOf(figureClass);
        rider.mounted = true;
        Gunman gunman(rider);
        EXPECT_THAT(gunman.does({"actions"}).shoots(12).play().modifiers(), ElementsAre(modifier)) << figureClass;
    }
}

bool heroFiresFirst(double range, int attitude, const std::optional<Answer>& cover = {}) {
    Gunman table(duel(figureOf("heroes", {"rifle"})));
    table.dice("attitude", {attitude}).dice("actions", {7}).sees(you, range);
    if (cover) table.answer(*cover);
    playTurnOf(table, foe);
    EXPECT_GT(inchesMoved(table, foe), 0);
    EXPECT_FALSE(table.all<ShotFired>().empty());
    const auto place = [&](std::string_view kind) { return std::ranges::find(table.events, kind, &Event::kind); };
    return place(ShotFired::kind) < place(Moved::kind);
}

TEST(HerosOrder, HeShootsBeforeHeMovesUnlessTheMoveWouldBetterTheShot) {
    // With 4 points he moves 4″ and fires once.
    EXPECT_TRUE(heroFiresFirst(10, 1, Answer{.verb = "cover", .distance = 3})) << "note 8";
    EXPECT_TRUE(heroFiresFirst(10, 6)) << "short range before and after";
    EXPECT_FALSE(heroFiresFirst(18, 6)) << "from medium range to short";
    EXPECT_FALSE(heroFiresFirst(4, 6)) << "to point blank";
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
