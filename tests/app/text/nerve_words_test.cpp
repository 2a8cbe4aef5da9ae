#include "app/words/nerve_words.h"

#include <gmock/gmock.h>

#include "app/words/narrator.h"
#include "core/rules/nerve/call.h"
#include "tests/core/rules/nerve/gang.h"

namespace lonestar::test {
namespace {

TEST(NerveWords, TellEachTestWithItsDieAndWhatCameOfIt) {
    Scenario scenario = gang(4);
    scenario.sides[1].figures[1].at = Point{49, 50};
    scenario.sides[1].figures[2].wounds = {{"body", 1}};
    ScriptedTable table(setupFor(scenario));
    table.useMap();
    table.dice("nerve", {2, 3, 3, 6});
    lose(table, 1);
    const Passage passage = narrate(table.setup, table.events, 1, Units()).at(0);
    EXPECT_EQ(passage.outcomes.join(' ').toStdString(),
              "Foe is dead. A test of nerve for Gang: their leader, Foe, is lost. Hand 2 surrenders to You. Hand 3 "
              "breaks, and will run for the nearest edge. Hand 4 stands firm. A test of nerve for Gang: 2 of 4 are "
              "lost. Hand 4 stands firm.");
    EXPECT_EQ(passage.reasons.at(2).text.toStdString(),
              "Hand 3 (leader lost, wounded) rolls 3 −1 for further troubles; Outlaws need 3. The nerve fails.");
    EXPECT_EQ(rosterLineFor(table.setup, table.state, 2).state.toStdString(), "hands up");
    EXPECT_TRUE(rosterLineFor(table.setup, table.state, 3).state.endsWith("running away"));
}

TEST(NerveWords, EveryRuleSetSaysWhoSurrenders) {
    for (const char* rules : {"bullets-and-boots", "segments", "own-rules", "barsoom"}) {
        ScriptedTable table(setupFor(gang(2, rules)));
        table.putOut(foe, Status::Surrendered, you);
        EXPECT_THAT(narrate(table.setup, table.events, 1, Units()).at(0).outcomes.join(' ').toStdString(),
                    testing::HasSubstr("Foe surrenders to You."))
            << rules;
    }
}

TEST(NerveWords, TheEndNamesThePrisonersAndSaysWhyTheyCount) {
    Scenario scenario = gang(1);
    scenario.victories = {{.winner = {"Law"}, .if_ = {{.is = ConditionKind::Dead, .who = {"Gang"}, .all = true}}}};
    ScriptedTable table(setupFor(scenario));
    table.state[foe].ammo[0].loaded = 0;
    table.dice("nerve", {1});
    nerve::callOn(table, you, foe);
    closeStep(table);
    const std::vector<Passage> passages = narrate(table.setup, table.events, 1, Units());
    EXPECT_EQ(passages.at(0).order.toStdString(), "You calls on Foe to surrender.");
    EXPECT_EQ(passages.at(1).outcomes.join(' ').toStdString(), "Taken alive, which counts the same as dead: Foe.");
}

}  // namespace
}  // namespace lonestar::test
