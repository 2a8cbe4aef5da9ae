#include "core/rules/barsoom/big_men.h"
#include "core/rules/barsoom/melee.h"
#include "tests/core/rules/barsoom/warband.h"
#include "tests/support/core/played_out.h"

namespace lonestar::barsoom {
namespace {

const Question redsAction{.kind = "action", .figure = Red};

/// The automatic big man stands 3″ behind the Green Man.
SetupPtr backedByFame(int fame, double apart) {
    Scenario scenario = skirmish(apart);
    scenario.sides[1].figures[0].stats = {{"fame", fame}};
    scenario.sides[1].figures[0].at = Point{13 + apart, 5};
    return setupFor(scenario);
}

TEST(BarsoomPlayedOdds, OfShotsWithAndWithoutAnEnemysFame) {
    for (const auto& [fame, slot, count] : {std::tuple(0, Pistol, 3), {2, Pistol, 3}, {1, Rifle, 1}}) {
        test::PlayedOut table(backedByFame(fame, 5));
        table.useMap();
        const int taken = table.state[Green].wounds[0] = slot == Rifle ? 4 : 3;
        const Answer draft = shots(slot, 5, count);
        table.expectOdds(
            table.oddsOf(redsAction, draft), [&] { shoot(table, Red, draft.weapon, Green, draft.amount); },
            [&](const Chance& chance) {
                const FigureState& target = table.state[Green];
                if (chance.of == "wounded") return target.wounds[0] > taken;
                return chance.of == "out" ? target.fallen() : target.status == Status::Dead;
            });
    }
}

TEST(BarsoomPlayedOdds, OnePointOfFameMakesASaveOfAFour) {
    test::PlayedOut table(backedByFame(1, 5));
    EXPECT_NEAR(table.oddsOf(redsAction, shots(Rifle, 5)).at(0).value, 3.0 / 6 * 2 / 6, 1e-12);
}

TEST(BarsoomPlayedOdds, OfABlowAgainstADefence) {
    for (const int fame : {0, 2}) {
        test::PlayedOut table(backedByFame(fame, 1));
        table.useMap();
        table.listen();
        points(table, Green) = 1;
        table.expectOdds(
            table.oddsOf(redsAction, blows(Sword)), [&] { attack(table, Red, Sword, Green, 1); },
            [&](const Chance& chance) {
                return chance.of == "hit" ? table.all<Strike>().at(0).attack.passed()
                                          : table.state[Green].wounds[0] > 0;
            });
    }
}

TEST(BarsoomPlayedOdds, OfADefenceThatAnEnemysFameMaySpoilAndOfRecovery) {
    test::PlayedOut table(backedByFame(1, 1));
    table.useMap();
    bool held = false;
    table.expectOdds(
        table.oddsOf({.kind = "defend", .figure = Red, .other = Green}, {"defend"}),
        [&] { held = rollCheck(table, dodgeDie, Red, 3, Green).passed(); }, [&](const Chance&) { return held; });
    hurt(table, {Green, Red, HarmSource::Shot, 5});
    table.expectOdds(
        table.oddsOf({.kind = "proceed", .figure = Green}, {"proceed"}), [&] { rollForRecovery(table, Green); },
        [&](const Chance&) { return table.state[Green].active(); });
}

}  // namespace
}  // namespace lonestar::barsoom
