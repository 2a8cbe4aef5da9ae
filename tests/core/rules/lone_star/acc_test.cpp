#include <gmock/gmock.h>

#include "core/rules/bullets_and_boots/events.h"
#include "core/rules/lone_star/events.h"
#include "core/storage/rule_tables.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

// Lone Star 4 on Bullets and Boots. Unless a test says otherwise every shot rolls 5, a miss.
namespace lonestar::lone_star {
namespace {

using namespace test;
using bullets_and_boots::Hindered;
using bullets_and_boots::ShotsDeclared;
using testing::ElementsAre;

/// An ACC whose next turn has these points, and whose every cell holds this note.
struct Acc : ScriptedTable {
    Acc(const FigureEntry& figure, int note, int points, const HouseRules& house = {})
        : ScriptedTable(withNote(figure, note, house)) {
        usually("attitude", 3).usually("hit", 5).usually("actions", 3 * points - setup.stat(foe, "action"));
    }

    static SetupPtr withNote(const FigureEntry& figure, int note, const HouseRules& house) {
        Scenario scenario = duel(figure);
        scenario.house = house;
        for (const std::string& band : keywordsOf<Band>()) {
            for (const char* attitude : {".defensive", ".neutral", ".aggressive"}) {
                scenario.house["acc." + figure.class_ + "." + band + attitude] = static_cast<double>(note);
            }
        }
        return setupFor(scenario);
    }

    void play(double range, const std::optional<Answer>& cover = {}) {
        sees(you, range);
        if (cover) answer(*cover);
        playTurnOf(*this, foe);
    }
    double moved() const { return inchesMoved(*this, foe); }
    std::vector<int> modifiers() const {
        std::vector<int> totals;
        for (const ShotsDeclared& declared : all<ShotsDeclared>()) {
            for (const auto& shot : declared.rolls) totals.push_back(shot.modifier);
        }
        return totals;
    }
};

const Answer coverAtFour{.verb = "cover", .distance = 4};

TEST(WorkedExample, BobSeeksCoverAndGarthStandsAndShoots) {
    ScriptedTable bob(setupFor(duel(figureOf("townsmen"))));
    bob.sees(you, 17).answer(coverAtFour).dice("attitude", {3}).dice("actions", {11});
    bob.state[foe].wounds[bullets_and_boots::RightArm] = 2;
    playTurnOf(bob, foe);
    EXPECT_EQ(bob.all<Consulted>().at(0).attitude, Attitude::Neutral);
    EXPECT_EQ(bob.all<Consulted>().at(0).note, 5);
    EXPECT_EQ(bob.state[foe].cover, Cover::Cover) << "a hurt hand does not slow him";
    EXPECT_TRUE(bob.all<ShotFired>().empty());

    ScriptedTable garth(setupFor(duel(figureOf("cowboys", {"rifle"}))));
    garth.sees(you, 17).dice("attitude", {3}).dice("actions", {6}).dice("hit", {8});
    playTurnOf(garth, foe);
    EXPECT_EQ(garth.all<Consulted>().at(0).note, 7);
    EXPECT_EQ(inchesMoved(garth, foe), 0);
    EXPECT_EQ(garth.state[you].status, Status::Dead);
    EXPECT_EQ(garth.questions.size(), 1U);
}

TEST(Acc, AStartingAttitudeFixesOnlyTheFirstConsultation) {
    FigureEntry hero = figureOf("heroes");
    hero.attitude = Attitude::Aggressive;
    ScriptedTable table(setupFor(duel(hero)));
    table.usually("actions", 1).usually("hit", 5).sees(you, 12);
    playTurnOf(table, foe);
    EXPECT_EQ(table.all<Consulted>().at(0).note, 0) << "at exactly 12 inches he charges and holds fire";
    EXPECT_TRUE(table.all<ShotFired>().empty());
    table.sees(you, 12).dice("attitude", {1});
    playTurnOf(table, foe);
    EXPECT_EQ(table.all<Consulted>().at(1).attitude, Attitude::Defensive);
}

TEST(Acc, NoteZeroChargesWithEveryPointAndStopsAnInchShort) {
    Acc far(figureOf("cowboys"), 0, 4);
    far.play(20);
    EXPECT_EQ(far.moved(), 8);
    EXPECT_EQ(far.state.range(you, foe), 12);
    Acc near(figureOf("cowboys"), 0, 4);
    near.play(4.5);
    EXPECT_EQ(near.moved(), 3.5);
    EXPECT_TRUE(near.modifiers().empty());
}

TEST(Acc, AdvancingKeepsBackOneShot) {
    Acc acc(figureOf("cowboys"), 6, 5);
    acc.play(11);
    EXPECT_EQ(acc.moved(), 6);
    EXPECT_THAT(acc.modifiers(), ElementsAre(0)) << "short +1, moved -1";
}

TEST(Acc, AdvancingSpendsWhatIsLeftOnShots) {
    Acc acc(figureOf("cowboys"), 6, 6);
    acc.play(3);
    EXPECT_EQ(acc.moved(), 2);
    EXPECT_THAT(acc.modifiers(), ElementsAre(1, 2, 1)) << "point blank: moved, steady, last point";
}

TEST(Acc, WithTwoPointsHeMovesWithOneAndTakesTheLastPointShot) {
    Acc acc(figureOf("cowboys"), 6, 2);
    acc.play(10);
    EXPECT_EQ(acc.moved(), 2);
    EXPECT_THAT(acc.modifiers(), ElementsAre(-1));
}

TEST(Acc, KeepsNothingBackWhenNoShotWillBeLegal) {
    Acc acc(figureOf("cowboys"), 6, 4);
    acc.play(40);
    EXPECT_EQ(acc.moved(), 8);
}

TEST(Acc, AnArcherKeepsBackThreePoints) {
    Acc acc(figureOf("cowboys", {"bow"}), 6, 5);
    acc.play(11);
    EXPECT_EQ(acc.moved(), 4);
    EXPECT_EQ(acc.modifiers().size(), 1U);
}

TEST(Acc, NotesOneToThreeFireOnlyALoadedLongGun) {
    for (const int note : {1, 2, 3}) {
        for (const std::string weapon : {"pistol", "shotgun", "bow", "rifle", "musket"}) {
            Acc acc(figureOf("cowboys", {weapon}), note, 4);
            acc.state[foe].cover = note == 3 ? Cover::Cover : Cover::Open;
            acc.play(10);
            EXPECT_EQ(!acc.modifiers().empty(), weapon == "rifle" || weapon == "musket") << note << weapon;
        }
    }
    Acc empty(figureOf("cowboys", {"rifle"}), 2, 6);
    empty.state[foe].ammo[0].loaded = 0;
    empty.play(20);
    EXPECT_EQ(empty.state[foe].ammo[0].loaded, 10) << "he reloads, but it was not loaded at the start of the turn";
}

TEST(Acc, NoteFourDoesNothing) {
    Acc acc(figureOf("cowboys"), 4, 4);
    acc.play(20);
    EXPECT_EQ(acc.moved(), 0);
    EXPECT_TRUE(acc.modifiers().empty());
}

TEST(Acc, ShootsWithAllHisPointsAndChangesWeaponWhenOneRunsDry) {
    Acc acc(figureOf("cowboys", {"rifle", "pistol"}), 7, 5);
    acc.state[foe].ammo[0].loaded = 1;
    acc.play(10);
    EXPECT_THAT(acc.modifiers(), ElementsAre(1, 0, -1));
    EXPECT_EQ(acc.state[foe].ammo[1].loaded, 4);
}

TEST(Acc, KeepsHisAmmunitionWhenNoRollCouldWound) {
    Acc acc(figureOf("cowboys"), 7, 4);
    acc.state[you].cover = Cover::Wall;
    acc.state[you].down = acc.state[you].woods = true;
    acc.play(20);
    EXPECT_EQ(acc.state[foe].ammo[0].loaded, 6);
    EXPECT_EQ(acc.all<Hindered>().at(0).modifier, -4);
}

TEST(Acc, ReloadsFirstWhenEmptyAndOtherwiseWithSparePointsAtHalf) {
    Acc empty(figureOf("cowboys"), 7, 5);
    empty.state[foe].ammo[0].loaded = 0;
    empty.play(10);
    EXPECT_EQ(empty.state[foe].ammo[0], (Ammo{5, 12}));
    for (const int loaded : {3, 4}) {
        Acc idle(figureOf("cowboys"), 4, 3);
        idle.state[foe].ammo[0].loaded = loaded;
        idle.play(20);
        EXPECT_EQ(idle.state[foe].ammo[0], (loaded == 3 ? Ammo{6, 15} : Ammo{4, 18}));
    }
}

TEST(Acc, APartPaidReloadCarriesOver) {
    Acc acc(figureOf("cowboys"), 7, 2);
    acc.state[foe].ammo[0].loaded = 0;
    acc.play(10);
    EXPECT_EQ(acc.state[foe].ammo[0].loaded, 0);
    acc.play(10);
    EXPECT_EQ(acc.state[foe].ammo[0].loaded, 5) << "one point finishes it, and the last fires";
}

TEST(Acc, RollsToShootOrRunForCover) {
    for (int die = 1; die <= 6; ++die) {
        Acc acc(figureOf("cowboys"), 8, 4);
        acc.dice("cover-or-shoot", {die});
        acc.play(10, die < 5 ? std::optional(coverAtFour) : std::nullopt);
        EXPECT_EQ(acc.moved(), die < 5 ? 4 : 0);
        EXPECT_EQ(acc.modifiers().size(), die < 5 ? 0U : 2U);
    }
}

TEST(Acc, AHeroTakesCoverAndShoots) {
    Acc acc(figureOf("heroes"), 8, 4);
    acc.play(10, coverAtFour);
    EXPECT_EQ(acc.state[foe].cover, Cover::Cover);
    EXPECT_THAT(acc.modifiers(), ElementsAre(0));
}

TEST(Acc, AMountedHeroKeepsThePointsToDismountAtHisCover) {
    // Two points for the ride and two to get down. With four he cannot also shoot, so he stays up.
    for (const int points : {4, 5, 6, 7}) {
        Acc acc(figureOf("heroes"), 8, points);
        acc.state[foe].mounted = true;
        acc.play(10, coverAtFour);
        EXPECT_EQ(acc.state[foe].cover, Cover::Cover) << points;
        EXPECT_EQ(acc.state[foe].mounted, points == 4) << points;
        EXPECT_EQ(acc.modifiers().size(), 1U) << points;
    }
}

TEST(Acc, ASpareKnifeInRangeGivesTheChoiceOfCoverOrAttack) {
    for (const int die : {4, 5}) {
        Acc acc(figureOf("cowboys", {"knife", "knife"}), 8, 4);
        acc.dice("cover-or-shoot", {die});
        acc.play(3, die == 4 ? std::optional(coverAtFour) : std::nullopt);
        EXPECT_EQ(acc.moved(), die == 4 ? 4 : 0);
        EXPECT_EQ(acc.modifiers().size(), die == 4 ? 0U : 1U);
    }
}

TEST(Acc, AlreadyInCoverHeShootsWithNoRoll) {
    Acc acc(figureOf("cowboys"), 8, 2);
    acc.state[foe].cover = Cover::Wall;
    acc.play(10);
    EXPECT_EQ(acc.modifiers().size(), 1U);
    EXPECT_EQ(acc.questions.size(), 1U);
}

TEST(Acc, CoverOutOfReachIsRunAtAndPrefilledNextTurn) {
    Acc acc(figureOf("cowboys"), 5, 2);
    acc.play(10, Answer{.verb = "cover", .distance = 7});
    EXPECT_EQ(acc.moved(), 4);
    EXPECT_EQ(acc.state[foe].cover, Cover::Open);
    acc.play(11);
    EXPECT_EQ(acc.questions.back().preset.distance, 3);
    EXPECT_EQ(acc.state[foe].cover, Cover::Cover);
}

TEST(Acc, WithNoCoverNoteEightShootsAndNoteFiveGoesDown) {
    Acc eight(figureOf("cowboys"), 8, 2);
    eight.dice("cover-or-shoot", {1});
    eight.play(10, Answer{"none"});
    EXPECT_EQ(eight.modifiers().size(), 1U);
    Acc five(figureOf("cowboys"), 5, 3);
    five.play(10, Answer{"none"});
    EXPECT_TRUE(five.state[foe].down);
}

TEST(Acc, NoteNineRunsAwayAndReloadsOnlyInCover) {
    Acc acc(figureOf("cowboys"), 9, 4);
    acc.state[foe].ammo[0].loaded = 0;
    acc.play(1);
    EXPECT_EQ(acc.state.range(you, foe), 9);
    EXPECT_EQ(acc.state[foe].ammo[0].loaded, 0);
    acc.state[foe].cover = Cover::Cover;
    acc.play(9);
    EXPECT_EQ(acc.state[foe].ammo[0].loaded, 6);
}

TEST(Acc, NoteNinePassesCoverWithinThreeInchesHoweverNearTheEnemy) {
    for (const double inches : {2.5, 3.5}) {
        Acc acc(figureOf("cowboys"), 9, 4);
        acc.play(0.5, Answer{.verb = "cover", .distance = inches});
        EXPECT_EQ(acc.moved(), inches < 3 ? 8 : inches);
    }
}

TEST(Acc, NoteNineStopsAtTheTablesEdge) {
    Acc acc(figureOf("cowboys"), 9, 6);
    acc.state[you].at = {96, 50};
    acc.state[foe].at = {97, 50};
    acc.useMap();
    playTurnOf(acc, foe);
    EXPECT_TRUE(acc.state[foe].active());
    EXPECT_LE(acc.state[foe].at.x, 100);
    EXPECT_GT(acc.state.range(you, foe), 2);
}

TEST(Acc, AtArmsLengthALoadedFirearmComesFirstExceptForAWarriorWithABlade) {
    const auto fights = [](const FigureEntry& figure, int loaded) {
        Acc acc(figure, 7, 2);
        acc.usually("melee", 10).usually("wound", 4);
        acc.state[foe].ammo[0].loaded = loaded;
        acc.play(1);
        return !acc.all<bullets_and_boots::Exchanged>().empty();
    };
    EXPECT_FALSE(fights(figureOf("cowboys", {"pistol", "knife"}), 6));
    EXPECT_TRUE(fights(figureOf("cowboys", {"pistol"}), 0));
    EXPECT_TRUE(fights(figureOf("cowboys", {"bow"}), 12));
    EXPECT_TRUE(fights(figureOf("indians", {"pistol", "knife"}), 6));
    EXPECT_FALSE(fights(figureOf("indians", {"pistol"}), 6));
}

TEST(Acc, WithNoMissileHeChargesIfArmedOrAggressiveAndOtherwiseHides) {
    Acc armed(figureOf("cowboys", {"lance"}), 7, 3);
    armed.play(15);
    EXPECT_EQ(armed.moved(), 6);
    Acc angry(figureOf("cowboys", {}), 7, 3);
    angry.dice("attitude", {6});
    angry.play(15);
    EXPECT_EQ(angry.moved(), 6);
    Acc meek(figureOf("cowboys", {}), 7, 3);
    meek.play(15, coverAtFour);
    EXPECT_EQ(meek.state[foe].cover, Cover::Cover);
}

TEST(Acc, ThrowsOnlyASpareKnife) {
    for (const std::size_t knives : {1U, 2U}) {
        Acc acc(figureOf("cowboys", std::vector<std::string>(knives, "knife")), 6, 2);
        acc.play(4);
        EXPECT_EQ(acc.modifiers().size(), knives - 1);
    }
}

TEST(Acc, StandsFirstOnAMovingNoteAndStaysDownOnAStandingOne) {
    for (const int note : {0, 7}) {
        Acc acc(figureOf("cowboys"), note, 4);
        acc.state[foe].down = true;
        acc.play(10);
        EXPECT_EQ(acc.state[foe].down, note == 7);
        EXPECT_EQ(acc.moved(), note == 7 ? 0 : 2);
    }
}

TEST(Acc, ARiderGallopsOnNotesZeroAndNineAndOtherwiseRidesThreeInchesAPoint) {
    for (const auto& [note, inches] : {std::pair{0, 20}, {9, 20}, {6, 6}}) {
        Acc acc(figureOf("cowboys"), note, 4);
        acc.state[foe].mounted = true;
        acc.play(25);
        EXPECT_EQ(acc.moved(), inches);
        EXPECT_EQ(acc.all<bullets_and_boots::ActionsRolled>().empty(), inches == 20);
    }
}

TEST(Acc, ARiderDismountsToTakeCover) {
    Acc acc(figureOf("cowboys"), 5, 4);
    acc.state[foe].mounted = true;
    acc.play(15, coverAtFour);
    EXPECT_FALSE(acc.state[foe].mounted);
    EXPECT_EQ(acc.state.horses.size(), 1U);
}

TEST(Acc, MountsToChaseARiderWhoIsGettingAway) {
    Acc acc(figureOf("cowboys"), 0, 5);
    acc.state.horses = {acc.state[foe].at};
    acc.state[you].at = {35, 50};
    acc.state[you].mounted = true;
    acc.state[you].facing = {-1, 0};
    acc.play(20);
    EXPECT_TRUE(acc.state[foe].mounted);
    EXPECT_EQ(acc.moved(), 6);
}

TEST(Acc, TheStalemateSwitchSendsHimInAfterTwoRoundsWithoutAWound) {
    for (const int round : {2, 3}) {
        for (const bool on : {false, true}) {
            Acc acc(figureOf("cowboys"), 7, 4, {{"switch.stalemate.on", on}});
            acc.state.round = round;
            acc.play(15);
            EXPECT_EQ(acc.moved() > 0, on && round == 3);
        }
    }
}

TEST(Acc, TiedTargetsAreDicedForAndTiedDiceRolledAgain) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.sides.push_back({.name = "Rival", .enemies = {{"Gang"}}, .figures = {{.name = "Third"}}});
    ScriptedTable table(setupFor(scenario));
    table.answer({.verb = "enemy", .targets = {you, third}, .distance = 15});
    table.dice("tie", {4, 4, 2, 5}).dice("attitude", {3}).dice("actions", {6}).dice("hit", {5});
    playTurnOf(table, foe);
    EXPECT_EQ(table.all<ShotFired>().at(0).target, third);
}

TEST(Acc, IgnoresEnemiesInMeleeAndBystanders) {
    Scenario scenario = withBystander(duel(figureOf("cowboys")), figureOf("townsmen"));
    ScriptedTable table(setupFor(scenario));
    table.state[you].engaged = third;
    table.state[third].engaged = you;
    table.dice("wander-inches", {3}).dice("wander-direction", {1});
    playTurnOf(table, foe);
    EXPECT_EQ(table.questions.at(0).kind, "proceed");
    EXPECT_EQ(inchesMoved(table, foe), 3);
}

Scenario planned(const PlanEntry& plan) {
    Scenario scenario = duel(figureOf("cowboys"));
    scenario.places = {{.name = "Bank", .at = Point{55, 20}}, {.name = "East", .edge = Edge::East}};
    scenario.plans = {plan};
    scenario.sides[1].plan = plan.name;
    return scenario;
}

TEST(PlannedMove, IsFollowedAtItsPaceUntilHeSeesAnEnemy) {
    ScriptedTable table(setupFor(planned({.name = "Ride in", .route = {"Bank"}, .pace = Pace::Half})));
    table.usually("actions", 15).usually("hit", 5).answer({"nobody"});
    playTurnOf(table, foe);
    EXPECT_EQ(table.state[foe].at, (Point{55, 46}));
    table.sees(you, 15).dice("attitude", {3});
    playTurnOf(table, foe);
    EXPECT_EQ(inchesMoved(table, foe), 4);
}

TEST(PlannedMove, AnEscapeTurnsAnAdvanceIntoAMoveToTheExitAndLeavesThere) {
    ScriptedTable table(setupFor(planned({.name = "Getaway", .route = {"East"}, .escape = true})));
    table.state[you].at = {75, 50};
    table.state[foe].at = {95, 50};
    table.useMap();
    table.dice("attitude", {6}).dice("actions", {12});
    playTurnOf(table, foe);
    EXPECT_EQ(table.state[foe].status, Status::Fled);
}

}  // namespace
}  // namespace lonestar::lone_star
