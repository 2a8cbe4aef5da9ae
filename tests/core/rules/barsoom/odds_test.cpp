#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

std::vector<Chance> oddsOf(ScriptedTable& table, const Answer& draft) {
    return table.setup.rules->odds({table, {.kind = "action", .figure = Red}, draft, {}});
}

TEST(BarsoomOdds, ThreePistolShotsAtAManWithTwoWoundsLeft) {
    ScriptedTable table(setupFor(skirmish()));
    table.state[Green].wounds[0] = 3;
    // Each harms one time in four.
    const std::vector<Chance> odds = oddsOf(table, shots(Pistol, 5, 3));
    EXPECT_DOUBLE_EQ(odds.at(0).value, 37.0 / 64);
    EXPECT_DOUBLE_EQ(odds.at(1).value, 10.0 / 64);
    EXPECT_DOUBLE_EQ(odds.at(2).value, 0);
}

TEST(BarsoomOdds, ARifleKillsAManWithOneWoundLeft) {
    ScriptedTable table(setupFor(skirmish()));
    table.state[Green].wounds[0] = 4;
    EXPECT_DOUBLE_EQ(oddsOf(table, shots(Rifle, 12)).at(2).value, 0.25);
}

TEST(BarsoomOdds, ABlowIsHalvedByADefence) {
    ScriptedTable table(setupFor(skirmish(1)));
    EXPECT_DOUBLE_EQ(oddsOf(table, blows(Sword)).at(1).value, 0.25);
    points(table, Green) = 0;
    EXPECT_DOUBLE_EQ(oddsOf(table, blows(Sword)).at(1).value, 0.5);
}

}  // namespace
}  // namespace lonestar::barsoom
