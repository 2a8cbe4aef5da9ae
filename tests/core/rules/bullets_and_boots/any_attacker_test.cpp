#include "tests/core/rules/bullets_and_boots/gunman.h"

// Rules that the text gives to every attack and every figure.
namespace lonestar::bullets_and_boots {
namespace {

TEST(Knife, ThrownFromTheSaddleIsAtMinusOneExceptForAGoodRider) {
    for (const auto& [figureClass, modifier] : {std::pair{"outlaws", -1}, {"cowboys", 0}}) {
        Gunman gunman(figureOf(figureClass, {"knife"}));
        gunman.state[you].mounted = true;
        gunman.does({"actions"}).does({.verb = "throw", .weapon = 0, .targets = {foe}, .distance = 3}).play();
        EXPECT_THAT(gunman.modifiers(), ElementsAre(modifier)) << figureClass;
    }
}

TEST(OpportunityFire, AnotherPlayersFigureHasOneShotAtPlusOneEvenAfterTheLastMove) {
    for (const bool onMap : {false, true}) {
        Gunman gunman(duel(figureOf("cowboys"), Control::Human));
        if (onMap) gunman.useMap();
        gunman.usually("actions", 6);
        const Point aside = gunman.state[you].at + Point{0, 4};
        gunman.does(onMap ? Answer{.verb = "move", .point = aside} : Answer{.verb = "move", .amount = 2});
        gunman.does({.verb = "crossed", .targets = {foe}, .distance = onMap ? 0 : 10.8}).play();
        EXPECT_THAT(gunman.modifiers(), ElementsAre(1)) << onMap;
        EXPECT_EQ(gunman.state[foe].ammo[0].loaded, 5);
        EXPECT_TRUE(gunman.state[foe].acted);
        EXPECT_EQ(gunman.questions.at(1).points, 0);
        EXPECT_FALSE(gunman.questions.at(1).assumption);
    }
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
