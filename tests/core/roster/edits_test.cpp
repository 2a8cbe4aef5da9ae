#include "core/roster/edits.h"

#include <gmock/gmock.h>

#include <set>

#include "core/roster/names.h"
#include "core/roster/problem.h"
#include "core/storage/scenario_file.h"
#include "tests/core/roster/fixtures.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The Law wins once these figures are dead.
Scenario wantedDead(GroupNames who) {
    Scenario scenario = threeBandits();
    scenario.victories = {{.winner = {"Law"}, .if_ = {{.is = ConditionKind::Dead, .who = std::move(who)}}}};
    return scenario;
}

const GroupNames& wantedIn(const Scenario& scenario) { return scenario.victories[0].if_[0].who; }

std::string notesOf(const SideEntry& side) {
    std::string notes;
    for (const FigureEntry& figure : side.figures) notes += figure.note;
    return notes;
}

Problem problemIn(const Scenario& scenario) {
    try {
        setupFor(scenario);
    } catch (const InputError& error) {
        return problemFrom(error);
    }
    return {Sentence::verbatim("")};
}

TEST(RosterEdits, RemovingTheSecondBanditAndAddingAnotherLeavesNoTwoAlike) {
    Scenario scenario = threeBandits();
    removeFigures(scenario, {{1, 1}});
    addFigures(scenario, 1, {{.name = "Bandit"}});
    EXPECT_THAT(labelsIn(scenario), ElementsAre("Marshal", "Bandit 1", "Bandit 2", "Bandit 3"));
    addFigures(scenario, 0, {{.name = "Bandit 2"}});
    EXPECT_THAT(labelsIn(scenario), ElementsAre("Marshal", "Bandit 2", "Bandit 1", "Bandit 3", "Bandit 4"));
}

TEST(RosterEdits, MovesCountPlacesAsTheyWere) {
    Scenario scenario = threeBandits();
    EXPECT_THAT(moveFigures(scenario, {{1, 0}}, {1, 2}), ElementsAre(Berth{1, 1}));
    EXPECT_EQ(notesOf(scenario.sides[1]), "bac");
    EXPECT_THAT(moveFigures(scenario, {{1, 2}, {1, 0}}, {0, 0}), ElementsAre(Berth{0, 0}, Berth{0, 1}));
    EXPECT_EQ(notesOf(scenario.sides[0]), "bc");
    EXPECT_EQ(notesOf(scenario.sides[1]), "a");
}

TEST(RosterEdits, ACopyFollowsItsOriginalWithItsOwnCardAndSpot) {
    Scenario scenario = threeBandits();
    figureAt(scenario, {1, 0}).card = "KS";
    figureAt(scenario, {1, 0}).at = Point{36, 24};
    EXPECT_THAT(duplicateFigures(scenario, {{1, 0}, {1, 2}}), ElementsAre(Berth{1, 1}, Berth{1, 4}));
    EXPECT_EQ(notesOf(scenario.sides[1]), "aabcc");
    const SetupPtr setup = setupFor(scenario);
    EXPECT_NE(setup->start[1].card, setup->start[2].card);
    EXPECT_EQ(setup->start.range(1, 2), 1.5);
}

TEST(RosterEdits, TakingAnothersCardIsAnExchange) {
    Scenario scenario = threeBandits();
    figureAt(scenario, {0, 0}).card = "ace of spades";
    figureAt(scenario, {1, 0}).card = "KH";
    giveCard(scenario, {1, 0}, 0);
    EXPECT_EQ(figureAt(scenario, {1, 0}).card, "A♠");
    EXPECT_EQ(figureAt(scenario, {0, 0}).card, "KH");
}

TEST(RosterEdits, TheTableHoldsNoMoreThanItsLimit) {
    Scenario scenario = threeBandits();
    addFigures(scenario, 1, std::vector<FigureEntry>(236, {.name = "Bandit"}));
    EXPECT_THAT(refusalOf([&] { duplicateFigures(scenario, {{0, 0}}); }), HasSubstr("at most 240"));
}

TEST(RosterEdits, ACopyMayBeAttackedByWhoeverMayAttackItsModel) {
    Scenario scenario = threeBandits();
    figureAt(scenario, {1, 0}).shotBy = {"everybody"};
    duplicateFigures(scenario, {{1, 0}});
    EXPECT_THAT(figureAt(scenario, {1, 1}).shotBy.value(), ElementsAre("everybody"));
}

TEST(RosterEdits, RulesFollowARenamedFigureAndSide) {
    Scenario scenario = wantedDead({"bandit 2"});
    renameFigure(scenario, {1, 1}, " Slim ");
    renameSide(scenario, 0, "Rangers");
    EXPECT_THAT(wantedIn(scenario), ElementsAre("Slim"));
    EXPECT_THAT(scenario.victories[0].winner, ElementsAre("Rangers"));
}

TEST(RosterEdits, RulesFollowALabelThatShifts) {
    Scenario scenario = wantedDead({"Bandit 3"});
    removeFigures(scenario, {{1, 0}});
    EXPECT_THAT(wantedIn(scenario), ElementsAre("Bandit 2"));
    moveFigures(scenario, {{1, 1}}, {0, 0});
    EXPECT_THAT(wantedIn(scenario), ElementsAre("Bandit 1"));
}

TEST(RosterEdits, ARuleForOneFigureDoesNotSpreadToItsCopy) {
    Scenario scenario = wantedDead({"Marshal"});
    duplicateFigures(scenario, {{0, 0}});
    EXPECT_THAT(wantedIn(scenario), ElementsAre("Marshal 1"));
}

TEST(RosterEdits, ARuleForEveryBanditTakesInNewOnesAndKeepsRenamedOnes) {
    Scenario scenario = wantedDead({"Bandit"});
    addFigures(scenario, 1, {{.name = "Bandit"}});
    EXPECT_THAT(wantedIn(scenario), ElementsAre("Bandit"));
    renameFigure(scenario, {1, 0}, "Slim");
    EXPECT_THAT(wantedIn(scenario), ElementsAre("Slim", "Bandit 1", "Bandit 2", "Bandit 3"));
}

TEST(RosterEdits, ARuleWhoseFigureHasGoneIsAProblemAndFallsToNobodyElse) {
    Scenario scenario = wantedDead({"Bandit 2"});
    removeFigures(scenario, {{1, 1}});
    EXPECT_THAT(problemIn(scenario).message.text(), HasSubstr("Bandit 2 (removed)"));
    EXPECT_EQ(problemIn(scenario).part, Problem::Part::Victory);
}

TEST(RosterEdits, NamesThatWouldConfuseTheRulesAreRefused) {
    const auto refusal = [](auto edit) {
        Scenario scenario = wantedDead({"Marshal"});
        return refusalOf([&] { edit(scenario); });
    };
    EXPECT_THAT(refusal([](Scenario& s) { renameFigure(s, {0, 0}, "gang"); }), HasSubstr("could not tell"));
    EXPECT_THAT(refusal([](Scenario& s) { renameSide(s, 1, "Marshal"); }), HasSubstr("could not tell"));
    EXPECT_THAT(refusal([](Scenario& s) { renameSide(s, 1, "LAW"); }), HasSubstr("already a side"));
    EXPECT_THAT(refusal([](Scenario& s) { renameSide(s, 1, "Everybody"); }), HasSubstr("Choose another"));
}

TEST(RosterEdits, EnemiesAreMutualAndSurviveChangesToTheSides) {
    Scenario scenario = threeBandits();
    addSide(scenario, {.name = "Gang", .figures = {{.name = "Dutch"}}});
    EXPECT_EQ(scenario.sides[2].name, "Gang 2");
    setEnemies(scenario, 1, 2, false);
    renameSide(scenario, 0, "Rangers");
    addSide(scenario, {.name = "Raiders", .figures = {{.name = "Ike"}}});
    EXPECT_THAT(setupFor(scenario)->start.enemies, ElementsAre(0b1110, 0b0001, 0b0001, 0b0001));
    removeSide(scenario, 1);
    EXPECT_THAT(setupFor(scenario)->start.enemies, ElementsAre(0b110, 0b001, 0b001));
    setEnemies(scenario, 1, 2, true);
    EXPECT_FALSE(scenario.sides[0].enemies) << "all against all needs no lists";
}

TEST(RosterEdits, AProblemPointsAtItsCause) {
    Scenario scenario = threeBandits();
    figureAt(scenario, {1, 2}).weapons = {"Banjo"};
    const Problem problem = problemIn(scenario);
    EXPECT_THAT(problem.message.text(), HasSubstr("Banjo"));
    EXPECT_THAT(problem, testing::FieldsAre(testing::_, Problem::Part::Roster, 1, 2, testing::_));
    EXPECT_EQ(problem.path.text(), "side[1].figure[2].weapons[0]");
    scenario.house["cost.shoot"] = std::string("two");
    EXPECT_EQ(problemIn(scenario).part, Problem::Part::HouseRules);
    EXPECT_EQ((lineupOf(scenario)[{1, 2}].label), "Bandit 3");
}

TEST(RosterEdits, ShippedScenariosStayPlayableWhateverIsRenamedCopiedOrMoved) {
    Hat hat(3);
    for (const auto& [id, original] : shippedScenarios()) {
        Scenario scenario = original;
        for (int step = 0; step < 12; ++step) {
            const Berth berth = hat.pick(berthsOf(scenario));
            switch (hat.below(4)) {
            case 0: renameFigure(scenario, berth, hat.pick(std::vector<std::string>{"Kid", "Kid 2", "Old Tom"})); break;
            case 1: renameSide(scenario, berth.side, "Side " + std::to_string(step)); break;
            case 2: duplicateFigures(scenario, {berth}); break;
            default: moveFigures(scenario, {berth}, {berth.side, 0});
            }
            ASSERT_EQ(problemIn(scenario).message.text(), "") << id << ", step " << step;
        }
        const std::vector<std::string> labels = labelsIn(scenario);
        EXPECT_EQ(std::set(labels.begin(), labels.end()).size(), labels.size()) << id;
    }
}

}  // namespace
}  // namespace lonestar::test
