#include "app/words/narrator.h"

#include <gmock/gmock.h>

#include "app/cli/game_text.h"
#include "app/words/odds_wording.h"
#include "app/words/telling.h"
#include "app/words/units.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "core/table/events.h"
#include "tests/support/core/duel.h"

namespace lonestar {
namespace {

using namespace test;
using testing::HasSubstr;

Passage turnOf(Scenario scenario, double range, int attitude, const std::vector<int>& shots = {}) {
    ScriptedTable table(setupFor(std::move(scenario)));
    table.sees(you, range).dice("attitude", {attitude}).usually("actions", 15).dice("hit", shots);
    playTurnOf(table, foe);
    return narrate(table.setup, table.events, 1, Units()).at(0);
}

std::string reasonsOf(const Passage& passage) {
    QString text;
    for (const Reason& reason : passage.reasons) text += reason.text + '\n';
    return text.toStdString();
}

TEST(Narrator, GivesTheOrderInInchesAndEveryDieCellAndModifier) {
    const Passage passage = turnOf(duel(figureOf("cowboys", {"Colt 45"})), 11, 6, {6});
    EXPECT_EQ(passage.order.toStdString(), "Foe moves 6″ towards You and fires the Colt 45 from 5″.");
    EXPECT_EQ(passage.outcomes.join(' ').toStdString(), "You is hit: 2 wounds to the body.");
    EXPECT_THAT(reasonsOf(passage),
                HasSubstr("d6 = 6: aggressive. Note 6: advance at full speed and attack (Lone Star 4.1)."));
    EXPECT_THAT(reasonsOf(passage), HasSubstr("d20 15 ÷ 3 = 5 points."));
    EXPECT_THAT(reasonsOf(passage), HasSubstr("d20 6 = body 2; short range +1, moved −1: 2 wounds."));
}

TEST(Narrator, TellsADeedAfterTheOutcomeThatCameFirst) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    Telling telling(*setup, 1, {});
    telling.open(Passage::Kind::Turn, foe);
    for (int step = 0; step < 3; ++step) telling.deed(foe, "steps");
    telling.outcome("Foe is knocked down.");
    telling.deed(foe, "stands up");
    const Passage passage = telling.finish().at(0);
    EXPECT_EQ(passage.order, "Foe steps three times.");
    EXPECT_EQ(passage.outcomes, QStringList({"Foe is knocked down.", "Foe stands up."}));
}

TEST(Narrator, GivesAScenariosDistancesInThePlayersUnit) {
    const std::string prose = "He runs 2d6″, or 4″ on a d6.";
    EXPECT_EQ(Units().inProse(prose).toStdString(), prose);
    EXPECT_EQ(Units{.centimetres = true}.inProse(prose), "He runs 2d6 × 2.5\u00a0cm, or 10\u00a0cm on a d6.");
}

TEST(Narrator, MakesPlainWhyAHeroAtTwelveInchesHoldsFire) {
    EXPECT_THAT(
        reasonsOf(turnOf(duel(figureOf("heroes")), 12, 6)),
        HasSubstr("at 12″ (band 12 to under 18″), d6 = 6: aggressive. Note 0: advance at full speed and hold fire"));
}

TEST(Narrator, SaysWhyAFigureIsIdleAndWhenAHouseRuleDecided) {
    Scenario scenario = duel(figureOf("outlaws"));
    scenario.house["acc.outlaws.distant.neutral"] = 4.0;
    const Passage passage = turnOf(scenario, 30, 3);
    EXPECT_EQ(passage.order.toStdString(), "Foe stays put.");
    EXPECT_THAT(reasonsOf(passage), HasSubstr("Note 4: stay put and hold fire (Lone Star 4.1). House rule."));
}

TEST(Narrator, KeepsPlaceholdersAndMarkupInNamesAsText) {
    Scenario scenario = duel(figureOf("cowboys", {"%2 Colt"}));
    scenario.sides[0].figures[0].name = "<b>%1 & %3";
    EXPECT_EQ(turnOf(scenario, 15, 3, {5, 5, 5}).order.toStdString(),
              "Foe stays put and fires the %2 Colt three times at <b>%1 & %3 from 15″.");
}

TEST(Narrator, OnlyTheImpossibleAndTheCertainAreNoughtAndAHundred) {
    EXPECT_EQ(percentage(0).toStdString(), "0\u00a0%");
    EXPECT_EQ(percentage(0.001).toStdString(), "<1\u00a0%");
    EXPECT_EQ(percentage(0.999).toStdString(), ">99\u00a0%");
    EXPECT_EQ(percentage(1).toStdString(), "100\u00a0%");
}

TEST(Narrator, PassesOverACorrectionThatOnlyRenewsTheEstimates) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    FigureCorrected corrected{you, setup->start[you], setup->start[you]};
    corrected.after.landmark = corrected.after.at;
    EXPECT_TRUE(narrate(*setup, std::vector{Event::of(corrected)}, 1, Units()).empty());
    corrected.after.at.x += 1;
    EXPECT_EQ(narrate(*setup, std::vector{Event::of(corrected)}, 1, Units(), true).at(0).order, "You: moved.");
    EXPECT_TRUE(narrate(*setup, std::vector{Event::of(corrected)}, 1, Units(), false).empty());
}

TEST(Narrator, TheTerminalPrintsAResultBeforeTheNextMansOrder) {
    const SetupPtr setup = setupFor(duel(figureOf("cowboys")));
    const Passage passage{
        .order = "Bo fires.", .outcomes = {"Al falls.", "Cy falls."}, .story = {"Al falls.", "Bo fires.", "Cy falls."}};
    EXPECT_EQ(cli::GameText::passage(passage, *setup), "Al falls.\nBo fires.\nCy falls.\n");
}

}  // namespace
}  // namespace lonestar
