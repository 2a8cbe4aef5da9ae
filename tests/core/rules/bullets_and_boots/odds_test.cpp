#include "core/rules/bullets_and_boots/odds.h"

#include "core/game/game.h"
#include "tests/core/rules/bullets_and_boots/gunman.h"

namespace lonestar::bullets_and_boots {
namespace {

VolleyOdds oddsAtUnhurt(int shots, int modifier, const HouseRules& house = {}) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.house = house;
    const SetupPtr setup = setupFor(scenario);
    return volleyOdds(booksOf(*setup).boots, (*setup)[foe], setup->start[foe],
                      std::vector<PendingShot>(shots, {foe, modifier}));
}

TEST(Odds, OneToFourPlainShots) {
    EXPECT_EQ(oddsAtUnhurt(1, 0).dead.text, "1/10");
    EXPECT_EQ(oddsAtUnhurt(2, 0).dead.text, "89/400");
    EXPECT_EQ(oddsAtUnhurt(3, 0).dead.text, "19/50");
    EXPECT_EQ(oddsAtUnhurt(4, 0).dead.text, "17513/32000");
    EXPECT_EQ(oddsAtUnhurt(1, 0).wounded.text, "3/4");
    EXPECT_EQ(oddsAtUnhurt(1, 0).down.text, "3/20");
    EXPECT_EQ(oddsAtUnhurt(3, -4).dead.text, "0/1");
}

TEST(Odds, StayExactWhereSixtyFourBitsOverflow) {
    // At −3 only an 8 wounds, so 1 − (19/20)^20.
    EXPECT_EQ(oddsAtUnhurt(20, -3).wounded.text, "67267626542454041806644399/104857600000000000000000000");
}

TEST(Odds, FollowHouseRules) { EXPECT_EQ(oddsAtUnhurt(1, 0, {{"hit.7.boxes", 4.0}}).dead.text, "3/20"); }

TEST(Odds, MatchEveryPairOfDicePlayedOutAgainstAWoundedRiderBehindAWall) {
    FigureEntry rider = figureOf("cowboys");
    rider.mounted = true;
    rider.cover = Cover::Wall;
    const SetupPtr setup = setupFor(duel(rider));
    FigureState target = setup->start[foe];
    target.wounds = {0, 2, 1, 0, 2};
    std::array<int, 3> counts{};
    for (int dice = 0; dice < 400; ++dice) {
        ScriptedTable table(setup);
        table.state[foe] = target;
        const bool firstKills = dice / 20 + 1 >= 6 && dice / 20 + 1 <= 8;
        table.dice("actions", {9}).dice("hit", {dice / 20 + 1}).usually("hit", dice % 20 + 1);
        table.answer({.verb = "shoot", .weapon = 0, .targets = {foe}, .distance = 1, .amount = 2});
        playTurnOf(table, you);
        const FigureState& after = table.state[foe];
        EXPECT_TRUE(!firstKills || !after.active());
        counts[0] += static_cast<int>(after.wounds != target.wounds);
        counts[1] += static_cast<int>(after.down || !after.active());
        counts[2] += static_cast<int>(!after.active());
    }
    const std::vector<PendingShot> shots{{foe, 0, true}, {foe, -1, true}};
    const VolleyOdds odds = volleyOdds(booksOf(*setup).boots, (*setup)[foe], target, shots);
    EXPECT_NEAR(odds.wounded.value, counts[0] / 400.0, 1e-12);
    EXPECT_NEAR(odds.down.value, counts[1] / 400.0, 1e-12);
    EXPECT_NEAR(odds.dead.value, counts[2] / 400.0, 1e-12);
}

TEST(Odds, OfAnExchangeAtPlusThree) {
    // The margin is 0 in 17 ways, and against him in 1 + 2 + … + 16.
    const std::vector<Chance> chances = exchangeChances({.skill = 3}, {});
    EXPECT_DOUBLE_EQ(chances.at(0).value, 247 / 400.0);
    EXPECT_DOUBLE_EQ(chances.at(1).value, 17 / 400.0);
    EXPECT_DOUBLE_EQ(chances.at(2).value, 136 / 400.0);
}

TEST(Odds, GoWithADraftedShotAndADraftedRange) {
    Game game(setupFor(duel(figureOf("cowboys"))), 1);
    game.correct([](State& state) { state.order = {you, foe}; });
    const auto shot = game.odds({.verb = "shoot", .weapon = 0, .targets = {foe}, .distance = 10, .amount = 1});
    ASSERT_EQ(shot.size(), 3U);
    EXPECT_NEAR(shot[2].value, 0.1, 1e-12);
    game.answer({"done"});
    // A cowboy at 15″: note 5 on 1–2, and note 7 on 3–6.
    const auto notes = game.odds({.verb = "enemy", .targets = {you}, .distance = 15});
    ASSERT_EQ(notes.size(), 2U);
    EXPECT_EQ(notes[1].number, 7);
    EXPECT_NEAR(notes[1].value, 4 / 6.0, 1e-12);
}

}  // namespace
}  // namespace lonestar::bullets_and_boots
