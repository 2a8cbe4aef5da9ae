#include "core/analysis/simulation.h"
#include "core/game/game.h"
#include "tests/core/rules/special/story.h"

// The expected values are those that each scenario's rules promise the player.
namespace lonestar::test {
namespace {

const Names commandos{"Capt. Ashby", "Sgt. MacRae", "Cpl. Okafor", "Sapper Finch"};

struct CapNoir : Story {
    /// The commandos have left the beach, and nobody can see them.
    CapNoir() : Story(shippedWith("commando-raid")) {
        for (const std::string& name : commandos) (*this)[name].at = {1, 10.0 + id(name)};
        usuallyRolls("The patrol arrives", 1).begin();
    }
    Story& setCharge() { return walk("Sapper Finch", "the radar hut").put("Sapper Finch", {4, 4}); }
};

TEST(CommandoRaid, TheFullMoon) { EXPECT_EQ(shippedWith("commando-raid", {"Full moon"})->start.visibility, 24); }

TEST(CommandoRaid, ASentryWhoSeesACommandoRaisesTheAlarmOnAThree) {
    CapNoir raid;
    raid.endRound().put("Capt. Ashby", {16, 25}).rolls("Who goes there?", {2}).endRound();
    EXPECT_TRUE(raid["Feldwebel Roth"].asleep && raid["Sentry Brandt"].unarmed);
    raid.rolls("Who goes there?", {3}).endRound();
    EXPECT_FALSE(raid["Feldwebel Roth"].asleep || raid["Sentry Brandt"].unarmed);
}

TEST(CommandoRaid, GunfireBringsThePatrolOnce) {
    CapNoir raid;
    EXPECT_EQ(raid.shoot("Capt. Ashby").playTo(3)["Schütze Vogel"].status, Status::Waiting);
    EXPECT_EQ(raid.endRound()["Schütze Vogel"].status, Status::Active);
    EXPECT_EQ(raid.setCharge().playTo(9).timesFired("Alarm"), 1);
}

TEST(CommandoRaid, TheChargeGoesOffTwoRoundsLaterOnAnyoneInside) {
    CapNoir raid;
    raid.usuallyRolls("Who goes there?", 1).usually("wound", 9);
    EXPECT_EQ(raid.setCharge().planOf("Capt. Ashby"), "Back to the boat");
    EXPECT_EQ(raid.walk("Sentry Keller", "the radar hut").playTo(3)["Sentry Keller"].boxes(), 0);
    EXPECT_EQ(raid.endRound()["Sentry Keller"].boxes(), 3);
    EXPECT_EQ(raid.timesFired("Alarm"), 1);
}

TEST(CommandoRaid, EachGradeOfVictory) {
    EXPECT_EQ(CapNoir().setCharge().walk("Sapper Finch", "the beach").result(), "win Commandos");
    EXPECT_EQ(CapNoir()
                  .setCharge()
                  .kill({"Sapper Finch"})
                  .put("Sgt. MacRae", {4, 7})
                  .walk("Sgt. MacRae", "the beach")
                  .result(),
              "win Commandos");
    EXPECT_EQ(CapNoir()
                  .setCharge()
                  .set(Status::Fled, {"Capt. Ashby", "Sgt. MacRae", "Cpl. Okafor"})
                  .kill({"Sapper Finch"})
                  .result(),
              "marginal-win Commandos");
    EXPECT_EQ(CapNoir().setCharge().kill(commandos).result(), "tie");
    EXPECT_EQ(CapNoir().setCharge().playTo(19).result(), "tie");
    EXPECT_EQ(CapNoir().kill(commandos).result(), "win Garrison");
    EXPECT_EQ(CapNoir().playTo(18).result(), "");
    EXPECT_EQ(CapNoir().playTo(19).result(), "marginal-win Garrison");
    EXPECT_EQ(CapNoir()
                  .kill({"Sentry Brandt", "Sentry Keller", "Lt. von Arnim", "Feldwebel Roth", "Gefreiter Lenz",
                         "Unteroffizier Haas", "Schütze Vogel"})
                  .result(),
              "win Commandos");
}

struct DryFork : Story {
    explicit DryFork(bool onMap = true) : Story(shippedWith("bank-robbery"), onMap) {
        usually("wound", 9);
        usuallyRolls("The deputies ride in", 1).begin();
    }
    Story& blowSafe() { return walk("Powder Joe", "the safe").walk("Powder Joe", "the bank's door").playTo(3); }
    Story& takePayroll() { return blowSafe().walk("Belle Carver", "the safe"); }
};

TEST(BankRobbery, TheBlastWoundsTheCarelessAndWakesTheTown) {
    DryFork bank;
    bank.walk("Powder Joe", "the safe").endRound();
    EXPECT_EQ(bank["Mr. Pruitt"].attitude, Attitude::Panic);
    EXPECT_TRUE(bank["Sheriff Tull"].held);
    EXPECT_EQ(bank.carrier(), "");
    bank.endRound();
    EXPECT_EQ(bank["Powder Joe"].boxes(), 2);
    EXPECT_EQ(bank["Widow Ames"].boxes(), 0);
    EXPECT_FALSE(bank["Sheriff Tull"].held);
    EXPECT_EQ(bank["Deputy Webb"].status, Status::Waiting);
    EXPECT_EQ(bank.endRound()["Deputy Webb"].status, Status::Active);
}

TEST(BankRobbery, TheLawComesOutAtAShotOrInRoundSix) {
    EXPECT_FALSE(DryFork().shoot("Kid Laredo")["Sheriff Tull"].held);
    EXPECT_TRUE(DryFork().playTo(5)["Sheriff Tull"].held);
    EXPECT_FALSE(DryFork().playTo(6)["Sheriff Tull"].held);
    EXPECT_EQ(DryFork().kill({"Powder Joe"}).planOf("Kid Laredo"), "To the safe");
}

TEST(BankRobbery, ThePayrollIsHeavyAndPassesFromTheFallen) {
    DryFork bank;
    EXPECT_EQ(bank.takePayroll().carrier(), "Belle Carver");
    EXPECT_EQ(bank["Belle Carver"].modifiers.action, -2);
    EXPECT_EQ(bank.kill({"Belle Carver"}).carrier(), "Belle Carver");
    EXPECT_EQ(bank.put("Kid Laredo", {21, 4}).carrier(), "Kid Laredo");
    EXPECT_EQ(bank.kill({"Kid Laredo"}).put("Powder Joe", {20, 4}).carrier(), "Powder Joe");
}

TEST(BankRobbery, BesideTheMiniaturesReachingTheSafeOnceDoesNotLeaveHimThere) {
    DryFork bank(false);
    bank.answer({"nobody"});
    bank.press(ConditionKind::At, "Powder Joe").playTo(3);
    EXPECT_EQ(bank.timesFired("The safe blows"), 1);
    EXPECT_EQ(bank["Powder Joe"].boxes(), 0);
    EXPECT_EQ(bank.carrier(), "");
    EXPECT_EQ(bank.offered(ConditionKind::At).size(), 2) << "The safe and the west road.";
}

TEST(BankRobbery, BesideTheMiniaturesTheBlastAsksAndCatchesEachFigureNamed) {
    DryFork bank(false);
    const FigureId joe = bank.id("Powder Joe");

    bank.answer({.verb = "these", .targets = {joe, bank.id("Widow Ames")}});
    bank.press(ConditionKind::At, "Powder Joe").playTo(3);
    ASSERT_EQ(bank.questions.size(), 2) << "Who is caught, and whether he is at the safe to take the payroll.";
    EXPECT_EQ(bank.questions[0].kind, special::factQuestion);
    EXPECT_THAT(bank.questions[0].preset.targets, ::testing::Contains(joe)) << "He was last heard of at the safe.";
    EXPECT_THAT(bank.questions[0].preset.targets, ::testing::Not(::testing::Contains(bank.id("Sheriff Tull"))));
    EXPECT_EQ(bank["Powder Joe"].boxes(), 2);
    EXPECT_EQ(bank["Widow Ames"].boxes(), 2);
}

TEST(BankRobbery, TheDynamiteIsSpentAndTheTownHearsIt) {
    DryFork bank;
    const auto sticks = [&] { return bank["Powder Joe"].ammo[1].loaded + bank["Powder Joe"].ammo[1].spare; };
    const int before = sticks();
    bank.walk("Powder Joe", "the safe").walk("Powder Joe", "the bank's door");
    EXPECT_EQ(sticks(), before - 1);
    EXPECT_FALSE(bank["Powder Joe"].loud);
    EXPECT_TRUE(bank.playTo(3)["Powder Joe"].loud);
    EXPECT_NE(bank.state.lastShooter, nobody);
}

TEST(BankRobbery, EachGradeOfVictory) {
    EXPECT_EQ(DryFork().takePayroll().walk("Belle Carver", "the west road").result(), "win Carver gang");
    EXPECT_EQ(DryFork().takePayroll().kill({"Widow Ames"}).walk("Belle Carver", "the west road").result(),
              "marginal-win Carver gang");
    EXPECT_EQ(DryFork().kill({"Belle Carver", "Powder Joe", "Kid Laredo"}).result(), "win The law");
    EXPECT_EQ(DryFork().blowSafe().kill({"Belle Carver", "Powder Joe"}).walk("Kid Laredo", "the west road").result(),
              "marginal-win The law");
    EXPECT_EQ(DryFork().playTo(21).result(), "marginal-win The law");
}

struct TateJail : Story {
    TateJail() : Story(shippedWith("jailbreak")) { rolls("Dawn", {1, 1}).begin(); }
    Story& freeBilly() { return kill({"Jailer Grubb"}).put("Dutch", {13, 6}).walk("Dutch", "the cell door"); }
};

TEST(Jailbreak, TheMudSlowsEveryoneUnlessTheNightIsDry) {
    EXPECT_EQ(shippedWith("jailbreak")->start.movement, 0.75);
    EXPECT_EQ(shippedWith("jailbreak", {"A dry night"})->start.movement, 1);
}

TEST(Jailbreak, TheJailerStirsAtASightOrAShotAndTheSleepersOnAFive) {
    EXPECT_TRUE(TateJail()["Jailer Grubb"].held);
    EXPECT_FALSE(TateJail().put("Dutch", {13, 8})["Jailer Grubb"].held);
    TateJail jail;
    jail.shoot("Dutch").rolls("Was that thunder?", {4, 5}).endRound();
    EXPECT_FALSE(jail["Jailer Grubb"].held);
    EXPECT_TRUE(jail["Marshal Kane"].asleep);
    EXPECT_FALSE(jail["Deputy Lyle"].asleep);
}

TEST(Jailbreak, TheKeysOpenTheCellAtOnce) {
    TateJail jail;
    EXPECT_EQ(jail.carrier(), "Jailer Grubb");
    EXPECT_FALSE(jail.state.isEnemy(jail.id("Deputy Shaw"), jail.id("Billy Tate")));
    EXPECT_EQ(jail.freeBilly().carrier(), "Dutch");
    EXPECT_FALSE(jail["Billy Tate"].held || jail["Billy Tate"].unarmed);
    EXPECT_TRUE(jail.state.isEnemy(jail.id("Deputy Shaw"), jail.id("Billy Tate")));
}

TEST(Jailbreak, WithoutThemTheLockGivesOnAFive) {
    TateJail jail;
    EXPECT_TRUE(jail.walk("Dutch", "the cell door").rolls("Forcing the lock", {4}).endRound()["Billy Tate"].held);
    EXPECT_FALSE(jail.rolls("Forcing the lock", {5}).endRound()["Billy Tate"].held);
}

TEST(Jailbreak, EachGradeOfVictory) {
    EXPECT_EQ(TateJail().freeBilly().kill({"Dutch"}).walk("Billy Tate", "the ford").result(), "win The Tates");
    EXPECT_EQ(TateJail().freeBilly().kill({"Dutch", "Eli Crow"}).walk("Billy Tate", "the ford").result(),
              "marginal-win The Tates");
    EXPECT_EQ(TateJail().freeBilly().kill({"Billy Tate"}).result(), "win The law");
    EXPECT_EQ(TateJail().kill({"Ruth Tate", "Eli Crow", "Dutch"}).result(), "win The law");
    EXPECT_EQ(TateJail().playTo(17).result(), "marginal-win The law");
    EXPECT_EQ(TateJail().freeBilly().playTo(17).result(), "tie");
}

const Names missionGuards{"Captain Voss", "Harker", "Dunn", "Lindqvist", "Old Sayers"};

struct Mission : Story {
    Mission() : Story(shippedWith("fools-gold")) {
        usually("nerve", 6);
        usuallyRolls("An itchy finger", 5)
            .usuallyRolls("The double cross", 4)
            .rolls("The dust storm hits", {2})
            .begin();
    }
};

bool truceHolds(Story& story) { return !story.state.hostile(story.id("Jonah Reed"), story.id("El Cuervo")); }

TEST(FoolsGold, FourThingsEndTheTruce) {
    EXPECT_TRUE(truceHolds(Mission().playTo(9).kill({"Harker", "Dunn"})));
    EXPECT_FALSE(truceHolds(Mission().playTo(3).rolls("An itchy finger", {6}).endRound()));
    EXPECT_FALSE(truceHolds(Mission().kill({"Harker", "Dunn", "Lindqvist"})));
    EXPECT_FALSE(truceHolds(Mission().walk("Silvio", "the altar")));
    EXPECT_FALSE(truceHolds(Mission().press(ConditionKind::Declared)));
    EXPECT_EQ(Mission().kill(missionGuards).result(), "") << "The allies never share a win.";
}

TEST(FoolsGold, NandoComesOverOnAFive) {
    EXPECT_EQ(Mission().press(ConditionKind::Declared)["Young Nando"].side, 1);
    Mission mission;
    mission.rolls("The double cross", {5}).press(ConditionKind::Declared);
    EXPECT_EQ(mission["Young Nando"].side, 0);
    EXPECT_EQ(mission["Young Nando"].control, Control::Human);
}

TEST(FoolsGold, TheStormCutsSightToTenInches) {
    EXPECT_EQ(Mission().playTo(2).state.visibility, 0);
    EXPECT_EQ(Mission().playTo(3).state.visibility, 10);
    EXPECT_EQ(Story(shippedWith("fools-gold", {"Clear skies"})).begin().playTo(3).state.visibility, 0);
}

TEST(FoolsGold, EachGradeOfVictory) {
    Mission mission;
    EXPECT_EQ(mission.walk("Preacher", "the altar").planOf("Preacher"), "Away to the west");
    EXPECT_EQ(mission.kill({"Preacher"}).walk("Silvio", "the altar").planOf("Silvio"), "Away to the east");
    EXPECT_EQ(mission.walk("Silvio", "the west edge").result(), "");
    EXPECT_EQ(mission.walk("Silvio", "the east edge").result(), "win Comancheros");
    EXPECT_EQ(Mission().walk("Preacher", "the altar").walk("Preacher", "the west edge").result(), "win Drifters");
    EXPECT_EQ(Mission().playTo(26).result(), "marginal-win Company");
    EXPECT_EQ(Mission().kill(missionGuards).playTo(26).result(), "tie");
}

TEST(ShippedStories, EachRunsItsRulesOnThePlayersOwnBook) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        if (shipped.scenario.rules != "bullets-and-boots") continue;
        Scenario scenario = shipped.scenario;
        scenario.rules = "own-rules";
        Game game(setupFor(scenario), 1);
        while (game.question() && game.state().round < 3) game.answer(game.question()->preset);
        EXPECT_EQ(violationIn(game.setup(), game.state()), std::nullopt) << shipped.id;
    }
}

TEST(ShippedStories, EveryGameFinishesWithEveryOption) {
    for (const char* id : {"good-bad-ugly", "intruders", "night-camp", "one-dog-town", "commando-raid", "bank-robbery",
                           "jailbreak", "fools-gold"}) {
        std::vector<Names> choices{{}};
        const SetupPtr plain = loadScenario(id);
        for (const OptionEntry& option : plain->scenario->options) choices.push_back({option.name});
        for (const Names& options : choices) {
            EXPECT_EQ(simulate(*shippedWith(id, options), {.games = 20, .threads = 1}).unfinished, 0)
                << id << ' ' << ::testing::PrintToString(options);
        }
    }
}

}  // namespace
}  // namespace lonestar::test
