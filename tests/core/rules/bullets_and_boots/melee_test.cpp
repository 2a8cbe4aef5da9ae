#include "core/rules/bullets_and_boots/melee.h"

#include "tests/core/rules/bullets_and_boots/gunman.h"

namespace lonestar::bullets_and_boots {
namespace {

const Answer attackFoe{.verb = "fight", .targets = {foe}};

int meleeBonus(FigureEntry figure, const std::vector<std::string>& traits = {}, Boxes wounds = {}) {
    figure.traits = traits;
    Gunman gunman(figure);
    gunman.state[you].wounds = wounds;
    return meleeModifiers(booksOf(gunman.setup).boots, gunman.state, you, false).total();
}

TEST(Melee, HasThePrintedModifiers) {
    for (const auto& [id, bonus] :
         {std::pair{"townsmen", 0}, {"cowboys", 0}, {"lawmen", 3}, {"outlaws", 3}, {"heroes", 3}, {"indians", 3}}) {
        EXPECT_EQ(meleeBonus(figureOf(id)), bonus) << id;
    }
    EXPECT_EQ(meleeBonus(figureOf("heroes"), {"warrior"}), 3) << "they do not stack";
    EXPECT_EQ(meleeBonus(figureOf("cowboys"), {"strong"}), 3);
    EXPECT_EQ(meleeBonus(figureOf("cowboys"), {"frail"}), -3);
    EXPECT_EQ(meleeBonus(figureOf("cowboys", {"knife", "tomahawk"})), 3);
    EXPECT_EQ(meleeBonus(figureOf("cowboys"), {}, {0, 0, 2}), -3);
}

TEST(Melee, AnAttackFromBehindOrOnAFallenManCountsInTheFirstExchangeOnly) {
    for (const bool down : {false, true}) {
        Gunman gunman;
        gunman.state[foe].down = down;
        gunman.dice("melee", {1, 20}).usually("melee", 10).usually("wound", 9);
        gunman.does({.verb = down ? "fight" : "ambush", .targets = {foe}}).play();
        const std::vector<Exchanged> exchanges = gunman.all<Exchanged>();
        EXPECT_EQ(exchanges.at(0).second.total(), down ? 14 : 17);
        EXPECT_EQ(exchanges.at(1).second.total(), down ? 7 : 10);
    }
}

TEST(Melee, RunsThreeExchangesUsesBothTurnsAndGoesOnNextRound) {
    Gunman gunman;
    gunman.dice("melee", {10, 10, 12, 3, 2, 9}).dice("wound", {5, 19});
    gunman.does(attackFoe).play();
    EXPECT_EQ(gunman.state[foe].wounds, (Boxes{0, 1})) << "a tie hurts nobody, and a Miss row still points to an area";
    EXPECT_EQ(gunman.state[you].wounds, (Boxes{0, 0, 0, 0, 0, 1}));
    EXPECT_TRUE(gunman.state[foe].acted);
    gunman.state[you].acted = false;
    gunman.usually("melee", 7);
    playTurnOf(gunman, foe);
    EXPECT_EQ(gunman.all<Exchanged>().size(), 6U);
    EXPECT_TRUE(gunman.state[you].acted);
}

TEST(Melee, AWinnerMayBreakOffForOneBoxAndRetiresFourInches) {
    Gunman gunman;
    gunman.dice("melee", {12, 3}).dice("wound", {4, 9});
    gunman.does(attackFoe).does({"break-off"}).play();
    EXPECT_EQ(gunman.state[you].wounds[LeftArm], 1);
    EXPECT_EQ(gunman.state.range(you, foe), 5);
    EXPECT_EQ(gunman.state[foe].engaged, nobody);
}

TEST(Melee, AutomaticFiguresBreakOffOnlyIfDefensiveTownsmenOrCowboys) {
    const auto breaksOff = [](const std::string& figureClass, Attitude attitude) {
        Gunman gunman(duel(figureOf(figureClass)));
        gunman.state[foe].attitude = attitude;
        gunman.dice("melee", {1, 20}).usually("melee", 10).usually("wound", 9);
        return gunman.does(attackFoe).play().state[foe].engaged == nobody;
    };
    EXPECT_TRUE(breaksOff("townsmen", Attitude::Defensive));
    EXPECT_TRUE(breaksOff("cowboys", Attitude::Defensive));
    EXPECT_FALSE(breaksOff("cowboys", Attitude::Neutral));
    EXPECT_FALSE(breaksOff("outlaws", Attitude::Defensive));
}

TEST(Melee, AFallenManMayGetUpForOneBoxAndSurvivorsChooseTheirStance) {
    Gunman gunman;
    gunman.state[you].down = true;
    gunman.dice("melee", {13, 10}).usually("melee", 10).dice("wound", {9});
    gunman.does(attackFoe).does({"rise"}).does({"down"}).play();
    EXPECT_EQ(gunman.state[you].boxes(), 1);
    EXPECT_EQ(gunman.all<Exchanged>().at(1).first.down, 0);
    EXPECT_TRUE(gunman.state[you].down);
}

TEST(Melee, ThreeBoxesKnockAManDown) {
    Gunman gunman;
    gunman.dice("melee", {20, 1, 20, 1, 20, 1}).dice("wound", {4, 9, 12});
    EXPECT_EQ(gunman.does(attackFoe).play().all<KnockedDown>().size(), 1U);
}

TEST(Melee, TwoAgainstTwoPairOff) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.sides[1].figures.push_back({.name = "Second", .class_ = "outlaws"});
    scenario.sides.push_back(
        {.name = "Friend", .enemies = {{"Gang"}}, .figures = {{.name = "Pard", .class_ = "outlaws"}}});
    Gunman gunman(scenario);
    gunman.state[foe].engaged = gunman.state[2].engaged = 3;
    gunman.state[3].engaged = foe;
    gunman.usually("melee", 10).usually("wound", 9);
    gunman.does(attackFoe).play();
    EXPECT_EQ(gunman.state[foe].engaged, you);
    EXPECT_EQ(gunman.state[3].engaged, 2);
    EXPECT_EQ(gunman.all<Exchanged>().size(), 3U) << "the other pair fights on a card of its own";
}

TEST(Melee, OneAgainstTwoRollsAgainstEachAndNobodyShootsIntoIt) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides.push_back(
        {.name = "Friend", .control = Control::Human, .enemies = {{"Gang"}}, .figures = {{.name = "Pard"}}});
    Gunman gunman(scenario);
    gunman.state[foe].engaged = third;
    gunman.state[third].engaged = foe;
    gunman.usually("melee", 10);
    gunman.does(attackFoe).play();
    EXPECT_EQ(gunman.offered("shoot", 0), nullptr);
    EXPECT_EQ(gunman.all<Exchanged>().size(), 6U);
    EXPECT_FALSE(canBeAttacked(gunman.state, foe));
}

TEST(Melee, SurpriseWaitsForTheFirstExchangeOfAManWhoJoinsLate) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides.push_back(
        {.name = "Friend", .control = Control::Human, .enemies = {{"Gang"}}, .figures = {{.name = "Pard"}}});
    Gunman gunman(scenario);
    gunman.state[foe].engaged = third;
    gunman.state[third].engaged = foe;
    fields(gunman.state[foe]).foughtInRound = gunman.state.round;
    gunman.usually("melee", 10).usually("wound", 9);
    EXPECT_TRUE(gunman.does({.verb = "ambush", .targets = {foe}}).play().all<Exchanged>().empty());
    ++gunman.state.round;
    const std::vector<Exchanged> exchanges = gunman.play().all<Exchanged>();
    EXPECT_EQ(exchanges.at(0).second.surprised, -3);
    EXPECT_EQ(exchanges.at(2).second.surprised, 0);
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
