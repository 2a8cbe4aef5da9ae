#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/segments/counters.h"
#include "core/rules/segments/melee.h"
#include "core/rules/segments/segment.h"
#include "tests/core/rules/segments/street.h"
#include "tests/support/core/played_out.h"

namespace lonestar::segments {
namespace {

const Question comingSegment{.kind = "proceed", .subject = "segment"};

void aimToFire(test::PlayedOut& table, FigureId figure, FigureId target, int segment, int halfMoves = 0) {
    intend(table.state[figure], Intention::Fire, target);
    fields(table.state[figure]).number = segment;
    fields(table.state[figure]).aimed = halfMoves;
    table.state[figure].markRange = table.state.range(figure, target);
    fields(table.state).segment = segment;
}

/// With `kills` only where a man has one shot at him.
void expectSegmentOdds(test::PlayedOut& table, bool kills) {
    std::vector<Chance> chances = table.oddsOf(comingSegment, {"proceed"});
    if (!kills) std::erase_if(chances, [](const Chance& chance) { return chance.of == "kills"; });
    table.listen();
    table.expectOdds(
        chances, [&] { playSegment(table, fields(table.state).segment); },
        [&](const Chance& chance) {
            return std::ranges::any_of(table.all<Fired>(), [&](const Fired& shot) {
                const bool hit = shot.figure == chance.figure && shot.die <= shot.chance.total();
                return hit && (chance.of == "hits" || !table.state[shot.target].active());
            });
        });
}

TEST(SegmentsPlayedOdds, OfALateShotAtAWoundedManBehindAWall) {
    test::PlayedOut table(setupFor(street(3)));
    table.state[Zeke].cover = Cover::Wall;
    table.state[Zeke].wounds = {0, 2, 1, 0, 2};
    aimToFire(table, Bert, Zeke, 5, 2);
    expectSegmentOdds(table, true);
}

TEST(SegmentsPlayedOdds, OfTwoMenWhoDiceForTheFirstShot) {
    test::PlayedOut table(setupFor(street(3)));
    aimToFire(table, Bert, Zeke, 4, 2);
    aimToFire(table, Zeke, Bert, 4, 2);
    expectSegmentOdds(table, true);
}

TEST(SegmentsPlayedOdds, OfADiceOffWithAThirdManFiring) {
    Scenario scenario = street(3);
    scenario.sides[1].figures.push_back({.name = "Lem", .weapons = {"pistol"}, .at = Point{10, 13}});
    test::PlayedOut table(setupFor(scenario));
    aimToFire(table, Bert, Zeke, 4, 2);
    aimToFire(table, Zeke, Bert, 4);
    aimToFire(table, Third, Bert, 4, 2);
    expectSegmentOdds(table, false);
}

TEST(SegmentsPlayedOdds, AShotThatWillBeHeldHasNoChance) {
    Scenario scenario = street(5);
    scenario.table.visibility = 4;
    test::PlayedOut table(setupFor(scenario));
    table.useMap();
    aimToFire(table, Bert, Zeke, 2);
    EXPECT_EQ(table.oddsOf(comingSegment, {"proceed"}).at(0).value, 0);
}

TEST(SegmentsPlayedOdds, OfADraftedShotInEachHalfOfTheMove) {
    test::PlayedOut table(setupFor(street(8)));
    table.listen();
    for (const Chance& chance : table.oddsOf({.kind = "action", .figure = Bert},
                                             {.verb = "fire", .weapon = 0, .targets = {Zeke}, .distance = 8})) {
        const int segment = chance.of == "early" ? 3 : 4;
        aimToFire(table, Bert, Zeke, segment);
        table.expectOdds(
            {chance}, [&] { playSegment(table, segment); },
            [&](const Chance&) { return table.all<ShotFired>().at(0).hit; });
    }
}

TEST(SegmentsPlayedOdds, OfAChargeAtASurprisedOrFallenManWhoMayDrawTheZero) {
    for (const bool down : {false, true}) {
        test::PlayedOut table(setupFor(street(2, {{"switch.higher-counter.on", true}})));
        table.state[Zeke].down = down;
        fields(table.state[Zeke]).reacting = down ? 0 : 1;
        const Question action{.kind = "action", .figure = Bert};
        const auto play = [&] {
            fields(table.state[Bert]).number = table.roll({"written"}, Bert);
            dealCounters(table);
            clash(table, Bert, Zeke, 1);
        };
        table.expectOdds(table.oddsOf(action, {.verb = "charge", .targets = {Zeke}, .distance = 2}), play,
                         [&](const Chance& chance) {
                             return chance.of == (fields(table.state[Bert]).won   ? "wins"
                                                  : fields(table.state[Zeke]).won ? "loses"
                                                                                  : "ties");
                         });
    }
}

}  // namespace
}  // namespace lonestar::segments
