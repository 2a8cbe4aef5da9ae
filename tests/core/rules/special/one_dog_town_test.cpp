#include <numbers>
#include "core/game/game.h"
#include "core/rules/special/special_events.h"
#include "core/storage/scenario_file.h"
#include "tests/core/rules/special/story.h"

// The expected values are those of the scenario in Bullets and Boots.
namespace lonestar::test {
namespace {

/// The dog starts at (24, 24) in the open street. The posse comes from the north, and the first lot is drawn.
class GreenValley : public Story {
public:
    explicit GreenValley(const Names& options = {}, bool onMap = true, int fastHands = 1)
        : Story(shippedWith("one-dog-town", options), onMap) {
        usuallyRolls("A group comes in", 1);
        usuallyRolls("A group's fast hands", 1);
        rolls("A group's fast hands", {fastHands});
    }

    /// Dusty runs 4″ east, to (28, 24).
    void dustyRuns() { rolls("Dusty runs", {4, 3}).endRound(); }
    bool mayShootDusty(const std::string& label) { return state.isEnemy(id(label), id("Dusty")); }
};

TEST(OneDogTown, EachGroupRollsItsActionBonuses) {
    const std::vector<std::pair<int, std::vector<int>>> table{{1, {0, 0, 2}},  {5, {0, 0, 2}},  {6, {0, 0, 5}},
                                                              {10, {0, 0, 5}}, {11, {0, 2, 2}}, {15, {0, 2, 2}},
                                                              {16, {0, 2, 5}}, {20, {0, 2, 5}}};
    for (const auto& [die, bonuses] : table) {
        GreenValley town({}, true, die);
        town.begin();
        std::array<int, 3> given{};
        for (FigureId id = 0; id < 3; ++id) given[id] = town.state[id].modifiers.action;
        EXPECT_THAT(given, ::testing::UnorderedElementsAreArray(bonuses)) << die;
        EXPECT_EQ(town.timesFired("A group's fast hands"), 5);
    }
}

TEST(OneDogTown, ThePosseKeepsItsApproachSecret) {
    GreenValley town;
    town.rolls("A group comes in", {2, 3, 4}).begin();
    EXPECT_TRUE(town.questions.empty());
    EXPECT_EQ(town["Deputy Cole"].at.x, 47);
    EXPECT_EQ(town["Swede"].at.y, 47);
    EXPECT_EQ(town["Curly"].at.x, 1);
}

TEST(OneDogTown, ThePlayerWhoRidesWithThePosseChoosesItsApproach) {
    GreenValley town({"Ride with the posse", "A mounted posse"});
    town.answer({"west"}).answer({"north"}).answer({"west"});
    town.begin();
    EXPECT_EQ(town["Sheriff Boone"].at.x, 1);
    EXPECT_EQ(town["Swede"].at.y, 1);
    EXPECT_TRUE(town["Swede"].mounted);
    EXPECT_EQ(town["Swede"].control, Control::Human);
    EXPECT_EQ(town["Pecos Pete"].control, Control::Acc);
    EXPECT_FALSE(town["Sheriff Boone"].concealed);
    EXPECT_TRUE(town["Ma Hatchett"].concealed);
}

TEST(OneDogTown, ALongGunIsKnownAtTwelveInchesOrAtSixInCover) {
    GreenValley town;
    town.begin();
    EXPECT_FALSE(town["Ma Hatchett"].concealed);
    town.put("Colonel Pike", {1, 47}).put("Pecos Pete", {13.1, 47});
    EXPECT_TRUE(town["Colonel Pike"].concealed);
    EXPECT_FALSE(town.put("Pecos Pete", {13, 47})["Colonel Pike"].concealed);

    GreenValley hiding({"Ride with the posse"});
    hiding.begin();
    hiding["Ma Hatchett"].at = hiding["Cimarron"].at;  // Behind the bank's east window.
    EXPECT_TRUE(hiding.put("Swede", hiding["Ma Hatchett"].at + Point{6.1, 0})["Ma Hatchett"].concealed);
    EXPECT_FALSE(hiding.put("Swede", hiding["Ma Hatchett"].at + Point{6, 0})["Ma Hatchett"].concealed);
}

TEST(OneDogTown, DustyRunsAfterEachRoundAndNobodyMayShootHim) {
    GreenValley town;
    town.begin();
    town.dustyRuns();
    EXPECT_NEAR(distance(town["Dusty"].at, {28, 24}), 0, 0.01);
    EXPECT_FALSE(town.mayShootDusty("Pecos Pete") || town.mayShootDusty("Swede"));
    EXPECT_EQ(town.setup[town.id("Dusty")].killedBy, 2);
    town.put("Swede", {29, 24});
    EXPECT_EQ(town["Swede"].boxes(), 0) << "He bites only where his own run ends.";
}

TEST(OneDogTown, DustyBitesTheNearestLegAndRunsBackSixInches) {
    GreenValley town;
    town.begin().put("Pecos Pete", {30, 24}).put("Swede", {28, 25.5});
    town.rolls("Dusty bites a leg", {2});
    town.dustyRuns();
    EXPECT_THAT(town["Swede"].wounds, ::testing::ElementsAre(0, 0, 0, 0, 0, 1));
    EXPECT_EQ(town["Pecos Pete"].boxes(), 0);
    EXPECT_NEAR(distance(town["Dusty"].at, {22, 24}), 0, 0.01);
    EXPECT_TRUE(town.mayShootDusty("Curly"));
    EXPECT_FALSE(town.mayShootDusty("Pecos Pete"));
}

TEST(OneDogTown, ABittenHorseThrowsItsRiderAndTramplesDustyOnElevenOrMore) {
    for (const int die : {10, 11}) {
        GreenValley town({"A mounted posse"});
        town.begin().put("Swede", {29.5, 24}).rolls("Dusty bites a horse", {7, 6, die});
        town.dustyRuns();
        EXPECT_TRUE(town["Swede"].down && !town["Swede"].mounted);
        EXPECT_THAT(town["Swede"].wounds, ::testing::ElementsAre(0, 1, 0, 0, 0, 0));
        EXPECT_NEAR(distance(town.state.horses.at(0), {29.5, 31}), 0, 0.01);
        EXPECT_EQ(town["Dusty"].status, die == 11 ? Status::Dead : Status::Active);
        EXPECT_NEAR(town["Dusty"].at.x, die == 11 ? 28 : 22, 0.01);
    }
}

TEST(RunEffect, OnTheMapKeepsItsLineAndGivesTheDistanceCovered) {
    const Scenario scenario = readScenario(R"(format = 1
        side = [{ name = "Us", control = "human", figure = [{ name = "Al", at = [1, 1] }] },
                { name = "Them", figure = [{ name = "Dog", held = true, at = [35, 23] }] }]
        rule = [{ name = "Run", when = "start", then = [{ do = "run", who = "Dog", dice = "d20" }] }])",
                                           "dog.toml");
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Game game(setupFor(scenario), seed, OwnDice::None, true);
        const std::vector<Event> events = game.latestEvents();
        const auto found = std::ranges::find(events, special::EffectDone::kind, &Event::kind);
        ASSERT_NE(found, events.end());
        const special::EffectDone run = *found->as<special::EffectDone>();
        const double angle = run.hour * std::numbers::pi / 6;
        EXPECT_LT(distance(Point{35, 23} + Point{std::sin(angle), -std::cos(angle)} * run.inches, game.state()[1].at),
                  0.01)
            << seed;
    }
}

TEST(OneDogTown, BesideTheMiniaturesTheBiteIsAskedForAfterEachRun) {
    GreenValley town({}, false);
    town.begin()["Cimarron"].strayed = 20;
    for (const int bites : {1, 2}) {
        town.answer({.verb = "these", .targets = {town.id("Cimarron")}});
        town.dustyRuns();
        EXPECT_EQ(town.questions.back().options[0].mostTargets, 1);
        EXPECT_EQ(town["Cimarron"].boxes(), bites);
        EXPECT_TRUE(town.offered(ConditionKind::Nearest).empty());
    }
}

TEST(OneDogTown, AutomaticBanditsComeLookingFromRoundTwelve) {
    GreenValley town({"Ride with the posse"});
    EXPECT_EQ(town.begin().kill({"Dusty"}).playTo(11).planOf("Cimarron"), "Hold the bank");
    EXPECT_EQ(town.endRound().planOf("Cimarron"), "Search the town");
}

TEST(OneDogTown, ThePosseRetreatsWhenDownToTwo) {
    GreenValley town;
    town.begin().kill({"Sheriff Boone", "Deputy Cole", "Deputy Ruiz", "Marshal Tibbs", "Hank Yoder", "Swede"});
    EXPECT_EQ(town.result(), "");
    EXPECT_EQ(town.kill({"Curly"}).result(), "win Bandits");
}

TEST(OneDogTown, ThePosseWinsByKillingAllTheBandits) {
    GreenValley town;
    town.begin().kill({"Black Jack Dolan", "Pecos Pete", "The Deacon", "Ma Hatchett", "Little Ike", "Cimarron"});
    EXPECT_EQ(town.result(), "win Posse");
}

}  // namespace
}  // namespace lonestar::test
