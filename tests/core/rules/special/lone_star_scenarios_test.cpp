#include "tests/core/rules/special/story.h"

// The expected values are those of Lone Star 8.1 to 8.3.
namespace lonestar::test {
namespace {

void expectTriangle(const State& state, double side) {
    EXPECT_EQ(state.range(0, 1), side);
    EXPECT_EQ(state.range(1, 2), side);
    EXPECT_EQ(state.range(0, 2), side);
}

TEST(GoodBadUgly, ThreeHostileMenStandTwelveInchesApart) {
    Story story(shippedWith("good-bad-ugly"));
    expectTriangle(story.state, 12);
    EXPECT_TRUE(story.state.hostile(0, 1) && story.state.hostile(1, 2) && story.state.hostile(0, 2));
    EXPECT_EQ(story["The Ugly"].control, Control::Npc);
    EXPECT_EQ(story["The Ugly"].attitude, Attitude::Aggressive);
    EXPECT_EQ(story.begin().kill({"The Good"}).result(), "");
    EXPECT_EQ(story.kill({"The Bad"}).result(), "win The Ugly");
}

TEST(GoodBadUgly, TheOptionsShapeTheDeploymentThatTheBriefingShows) {
    expectTriangle(shippedWith("good-bad-ugly", {"Close quarters"})->start, 6);
    const SetupPtr automatic = shippedWith("good-bad-ugly", {"Two automatic gunmen"});
    EXPECT_EQ(automatic->start[2].control, Control::Acc);
    EXPECT_EQ(automatic->sides[2].control, Control::Acc);
}

TEST(GoodBadUgly, TheAlliesTurnOnEachOtherOnceThePlayerIsDead) {
    Story story(shippedWith("good-bad-ugly", {"Two against one"}));
    EXPECT_FALSE(story.begin().state.hostile(1, 2));
    EXPECT_EQ(story.kill({"The Good"}).result(), "");
    EXPECT_TRUE(story.state.hostile(1, 2));
}

TEST(Intruders, TheApachesStartMountedAndAggressiveAtEighteenInchesOrMore) {
    Story story(shippedWith("intruders"));
    for (FigureId apache = 2; apache < 6; ++apache) {
        EXPECT_TRUE(story.state[apache].mounted && story.state[apache].attitudeSet);
        EXPECT_GE(std::min(story.state.range(apache, 0), story.state.range(apache, 1)), 18);
    }
}

TEST(Intruders, EachGradeOfVictory) {
    const auto after = [](const Names& dead, const Names& fled) {
        Story story(shippedWith("intruders"));
        story.begin().kill(dead);
        for (const std::string& scout : fled) story.press(ConditionKind::Declared, scout);
        return story.result();
    };
    EXPECT_EQ(after({"Sgt. Warren", "Pvt. Williams"}, {}), "win Apaches");
    EXPECT_EQ(after({}, {"Sgt. Warren", "Pvt. Williams"}), "marginal-win Apaches");
    EXPECT_EQ(after({"Sgt. Warren"}, {"Pvt. Williams"}), "tie");
    EXPECT_EQ(after({}, {"Pvt. Williams"}), "");
    EXPECT_EQ(after({"Sgt. Warren", "Chief Loco", "Chato", "Zeke", "Snake"}, {}), "win Cavalry");
}

TEST(Intruders, ADoubleSixSendsTheWarbandHomeOnceTwoAreDead) {
    Story story(shippedWith("intruders"));
    story.begin().kill({"Chato"}).endRound().kill({"Zeke"});
    EXPECT_EQ(story.rolls("The warband loses heart", {6, 5}).endRound().result(), "");
    EXPECT_EQ(story.rolls("The warband loses heart", {6, 6}).endRound().result(), "marginal-win Cavalry");
    EXPECT_EQ(story["Snake"].status, Status::Fled);
}

TEST(Intruders, TheWarbandRollsNothingOnceAScoutIsDead) {
    Story story(shippedWith("intruders"));
    story.begin().kill({"Chato", "Zeke", "Sgt. Warren"}).endRound();
    EXPECT_TRUE(story.all<special::RuleRolled>().empty());
}

TEST(Intruders, TheColumnArrivesAfterThreeDiceOfRounds) {
    Story story(shippedWith("intruders", {"The column is coming"}));
    story.rolls("The column arrives", {1, 2, 4}).begin().kill({"Sgt. Warren"});
    EXPECT_EQ(special::runningClocks(story.setup, story.state).at(0).lastRound, 7);
    EXPECT_EQ(story.playTo(7).result(), "");
    EXPECT_EQ(story.endRound().result(), "win Cavalry");
    EXPECT_EQ(story.state.round, 7);
}

TEST(NightCamp, ADieChoosesTheEdges) {
    for (const auto& [die, fromNorth] : {std::pair{1, 4}, {2, 4}, {3, 0}, {4, 0}, {5, 2}, {6, 2}}) {
        Story story(shippedWith("night-camp"));
        story.rolls("Out of the dark", {die}).begin();
        const auto along = [&](double Point::*axis) {
            return std::ranges::count_if(story.state.figures, [&](const FigureState& figure) {
                return figure.active() && figure.at.*axis <= 1;
            });
        };
        EXPECT_EQ(along(&Point::y), fromNorth) << die;
        EXPECT_EQ(along(&Point::x), 4 - fromNorth) << die;
        EXPECT_GE(story.state.range(2, 3), 1);
    }
}

class NightCampBegun : public ::testing::TestWithParam<bool> {
protected:
    NightCampBegun() { story.rolls("Out of the dark", {1}).begin(); }
    bool minersAsleep() { return story["Skinner"].asleep || story["Johnston"].asleep; }

    Story story{shippedWith("night-camp"), GetParam()};
};
INSTANTIATE_TEST_SUITE_P(OnTheMapOrNot, NightCampBegun, ::testing::Bool());

TEST_P(NightCampBegun, EachWarriorWhoMovedRollsForADoubleOne) {
    EXPECT_EQ(story.state.visibility, 14);
    story["Black Eagle"].moved = story["Bad Moose"].moved = true;
    story.rolls("A twig snaps", {1, 2, 2, 1}).endRound().endRound();
    EXPECT_TRUE(minersAsleep());
    story["Broken Horn"].moved = true;
    story.rolls("A twig snaps", {1, 1}).endRound();
    EXPECT_FALSE(minersAsleep());
}

TEST_P(NightCampBegun, AMeasuredEightInchesWakesTheMiners) {
    story["Bad Moose"].target = story.id("Skinner");
    story.put("Bad Moose", story["Skinner"].at - Point{8.01, 0});
    EXPECT_TRUE(minersAsleep());
    story.put("Bad Moose", story["Skinner"].at - Point{8, 0});
    EXPECT_FALSE(minersAsleep());
}

TEST_P(NightCampBegun, AShotWakesTheMiners) {
    story.shoot("Black Eagle");
    EXPECT_FALSE(minersAsleep());
}

TEST(NightCamp, BesideTheMiniaturesAnEstimateWakesNobodyButTheButtonDoes) {
    Story story(shippedWith("night-camp"), false);
    story.rolls("Out of the dark", {1}).begin().put("Bad Moose", {20, 24});
    EXPECT_TRUE(story["Skinner"].asleep);
    EXPECT_FALSE(story.offered(ConditionKind::Within).at(0).needsName);
    EXPECT_FALSE(story.press(ConditionKind::Within, "Bad Moose")["Skinner"].asleep);
    EXPECT_TRUE(special::openFacts(story).empty());
}

TEST(NightCamp, DaylightLiftsTheNightRules) {
    const SetupPtr setup = shippedWith("night-camp", {"Daylight"});
    EXPECT_EQ(setup->start.visibility, 0);
    EXPECT_FALSE(setup->start[0].asleep || setup->start[0].down);
}

TEST(NightCamp, EachGradeOfVictory) {
    const auto after = [](const Names& fled, const Names& dead) {
        Story story(shippedWith("night-camp"));
        return story.rolls("Out of the dark", {1}).begin().set(Status::Fled, fled).kill(dead).result();
    };
    EXPECT_EQ(after({}, {"Skinner", "Johnston"}), "win Warband");
    EXPECT_EQ(after({}, {"Black Eagle", "Broken Horn", "Bird-Who-Jump", "Bad Moose"}), "win Miners");
    EXPECT_EQ(after({"Black Eagle"}, {"Broken Horn", "Bird-Who-Jump", "Bad Moose"}), "tie");
    EXPECT_EQ(after({}, {"Skinner", "Johnston", "Black Eagle", "Broken Horn", "Bird-Who-Jump", "Bad Moose"}), "tie");
}

}  // namespace
}  // namespace lonestar::test
