#include "tests/core/rules/bullets_and_boots/gunman.h"

namespace lonestar::bullets_and_boots {
namespace {

Answer attackOn(FigureId target) { return {.verb = "fight", .targets = {target}}; }

TEST(CarryOver, AMeleeFoughtInThisRoundWaitsForTheNextWhoeverJoinsIt) {
    Scenario scenario = duel(figureOf("cowboys"), Control::Human);
    for (const char* name : {"Second", "Third"}) scenario.sides[1].figures.push_back({.name = name});
    scenario.sides.push_back(
        {.name = "Friend", .control = Control::Human, .enemies = {{"Gang"}}, .figures = {{.name = "Pard"}}});
    constexpr FigureId pard = 4;
    Gunman gunman(scenario);
    gunman.usually("melee", 10);
    gunman.does(attackOn(foe)).play();
    for (const auto& [joiner, target] : {std::pair{pard, foe}, {2, you}, {3, pard}}) {
        playTurnOf(gunman.does(attackOn(target)), joiner);
        EXPECT_EQ(gunman.state[joiner].engaged, target);
        EXPECT_EQ(gunman.all<Exchanged>().size(), 3U);
    }
    ++gunman.state.round;
    playTurnOf(gunman, pard);
    EXPECT_EQ(gunman.all<Exchanged>().size(), 9U) << "three against each of his two";
}

/// He is down, and has paid two of the three points to get up.
struct HalfRisen : Gunman {
    HalfRisen() : Gunman(duel(figureOf("cowboys"), Control::Human)) {
        state[you].down = true;
        dice("actions", {6});
        does({"stand"}).play();
        EXPECT_EQ(costToStand(), 1);
    }
    int costToStand() {
        state[you].down = true;
        return Turn(*this, booksOf(setup), you).owed(none);
    }
};

TEST(CarryOver, GettingUpInAMeleeFinishesAPartPaidChangeOfStance) {
    HalfRisen gunman;
    gunman.usually("melee", 10).usually("wound", 9);
    playTurnOf(gunman.does(attackOn(you)), foe);
    EXPECT_FALSE(gunman.state[you].down);
    EXPECT_EQ(gunman.costToStand(), 3);
}

TEST(CarryOver, SoDoesBeingStoodUpByASpecialRule) {
    HalfRisen gunman;
    gunman.state[you].down = false;
    EXPECT_FALSE(gunman.play().state[you].down);
    EXPECT_EQ(gunman.costToStand(), 3);
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
