#include "core/rules/segments/melee.h"

#include "tests/core/rules/segments/street.h"

namespace lonestar::segments {
namespace {

using bullets_and_boots::Exchanged;

void engage(Street& table) {
    table.state[Bert].engaged = Zeke;
    table.state[Zeke].engaged = Bert;
    table.usually("wound", bodyMiss);
}

TEST(SegmentsMelee, TheFirstRoundIsFoughtInTheSegmentOfTheClashAndOnlyThen) {
    Street table(street(3));
    table.answer({.verb = "charge", .targets = {Zeke}, .distance = 3})
        .dice("melee", {11, 10})
        .dice("wound", {bodyMiss});
    table.order(Zeke, Intention::Fire, Bert).deal({2, 6}).finish();
    ASSERT_EQ(table.all<BlowsStruck>().size(), 1U);
    EXPECT_EQ(table.all<BlowsStruck>()[0].segment, 3);
    EXPECT_EQ(table.state[Zeke].boxes(), 1);
    EXPECT_EQ(table.state[Zeke].ammo[0].loaded, 6);
}

TEST(SegmentsMelee, LaterRoundsFallOnTheAverageRoundedUp) {
    for (const auto& [one, other, segment] : {std::tuple(2, 5, 4), {1, 3, 2}, {0, 0, 1}, {6, 6, 6}, {0, 5, 3}}) {
        Street table(street(1));
        engage(table);
        table.dice("melee", {10, 10});
        table.deal({one, other}).finish();
        EXPECT_EQ(table.all<BlowsStruck>().at(0).segment, segment);
        EXPECT_EQ(table.questions.size(), 1U);
    }
}

TEST(SegmentsMelee, SurpriseCountsInTheFirstRoundOnly) {
    Street table(street(1));
    engage(table);
    fields(table.state[Zeke]).reacting = 1;
    table.usually("melee", 10).usually("wound", bodyOne);
    strikeBlows(table, Bert, 1, true);
    strikeBlows(table, Bert, 1, false);
    EXPECT_EQ(table.all<Exchanged>().at(0).second.surprised, -3);
    EXPECT_EQ(table.all<Exchanged>().at(1).second.surprised, 0);
}

TEST(SegmentsMelee, AManChargedWhileDownHasBothPenaltiesInTheFirstRoundOnly) {
    Street table(street(3));
    table.state[Zeke].down = true;
    table.answer({.verb = "charge", .targets = {Zeke}, .distance = 3}).usually("melee", 10).usually("wound", bodyOne);
    table.order(Zeke, Intention::Wait).deal({2, 6}).finish();
    strikeBlows(table, Bert, 1);
    const auto rounds = table.all<Exchanged>();
    EXPECT_EQ(rounds.at(0).first.surprised, 0);
    EXPECT_EQ(rounds.at(0).second.down + rounds.at(0).second.surprised, -6);
    EXPECT_EQ(rounds.at(1).second.down + rounds.at(1).second.surprised, -3);
}

TEST(SegmentsMelee, ASecondAttackerHasHisRoundAfterTheFirstHasFallen) {
    Street table(street(1));
    engage(table);
    fields(table.state[Bert]).fought = true;
    const int segment = meleeSegment(numberOf(table.state[Bert]), numberOf(table.state[Zeke]));
    EXPECT_TRUE(strikesIn(table.state, Zeke, segment));
    EXPECT_FALSE(strikesIn(table.state, Bert, segment));
}

TEST(SegmentsMelee, AManWithAZeroCountsAsUnarmed) {
    Street table(street(1));
    engage(table);
    table.dice("melee", {12, 10});
    table.deal({0, 4}).finish();
    EXPECT_EQ(table.all<Exchanged>().at(0).first.edged, 0);
    EXPECT_EQ(table.all<Exchanged>().at(0).second.edged, 3);
    EXPECT_EQ(table.state[Bert].boxes(), 1);
}

TEST(SegmentsMelee, TheHigherCounterAddsOneOnlyWithTheSwitch) {
    for (const bool on : {false, true}) {
        Street table(street(1, {{"switch.higher-counter.on", on}}));
        engage(table);
        table.dice("melee", {10, 10});
        table.deal({5, 4}).finish();
        EXPECT_EQ(table.state[Zeke].boxes(), on ? 1 : 0);
        EXPECT_EQ(table.state[Bert].boxes(), 0);
    }
}

TEST(SegmentsMelee, AWinnerMayBreakOffForOneBox) {
    Street table(street(1));
    engage(table);
    table.dice("melee", {20, 1});
    table.deal({5, 4}).nextMove().answer({"break-off"});
    table.deal({1, 6}).finish();
    EXPECT_EQ(table.state[Bert].boxes(), 1);
    EXPECT_EQ(table.state[Zeke].engaged, nobody);
    EXPECT_EQ(table.state.range(Bert, Zeke), 7);
}

TEST(SegmentsMelee, AManBreaksOffOnHisCounterThoughHeLosesTheBlowsBeforeIt) {
    Street table(street(1));
    engage(table);
    table.dice("melee", {20, 1, 1, 20});
    table.deal({5, 4}).nextMove().answer({"break-off"});
    table.deal({6, 2}).finish();
    EXPECT_EQ(table.state[Bert].boxes(), 2);
    EXPECT_EQ(table.state[Zeke].engaged, nobody);
}

TEST(SegmentsMelee, NobodyFiresIntoIt) {
    Scenario scenario = street(1);
    scenario.sides.push_back(
        {.name = "Third", .figures = {{.name = "Ike", .weapons = {"pistol"}, .at = Point{10, 15}}}});
    Street table(scenario);
    engage(table);
    table.usually("melee", 10);
    table.order(Third, Intention::Fire, Bert).deal({1, 1, 3}).finish();
    EXPECT_EQ(table.all<HeldFire>().at(0).why, Check::InMelee);
}

TEST(SegmentsMelee, ASecondAttackerFightsOneRoundThoughTheFirstBreaksOff) {
    Scenario scenario = street(1);
    scenario.sides.push_back({.name = "Third", .figures = {{.name = "Ike", .at = Point{11, 11}}}});
    Street table(scenario);
    engage(table);
    table.order(Bert, Intention::BreakOff).order(Zeke, Intention::Melee).order(Third, Intention::Wait);
    table.usually("melee", 10);
    table.deal({3, 6, 2});
    clash(table, Third, Zeke, 1);
    table.finish();
    EXPECT_EQ(table.all<BlowsStruck>().size(), 1U);
}

}  // namespace
}  // namespace lonestar::segments
