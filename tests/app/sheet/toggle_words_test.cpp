#include <gmock/gmock.h>

#include <algorithm>
#include <optional>

#include "app/words/narrator.h"
#include "core/game/game.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

using testing::HasSubstr;
using testing::Not;

SetupPtr brawlUnder(const char* rules) {
    return setupFor(
        {.rules = rules,
         .sides = {{.name = "Ours", .control = Control::Human, .figures = {{.name = "Ann"}, {.name = "Al"}}},
                   {.name = "Theirs", .figures = {{.name = "Bo"}}},
                   {.name = "Town", .control = Control::Npc, .figures = {{.name = "Cy"}, {.name = "Di"}}}}});
}

std::string toldOf(const Game& game, const SetField& change) {
    Game corrected = game;
    perform(change, corrected);
    QStringList told;
    for (const Passage& passage : narrate(corrected.setup(), corrected.latestEvents(), 1, Units())) {
        if (passage.kind == Passage::Kind::Correction) told << passage.order;
    }
    return told.join(' ').toStdString();
}

TEST(ToggleWords, EachHasATipAndTheLogSaysWhatItChanged) {
    for (const char* rules : {"bullets-and-boots", "own-rules", "segments", "lone-shako", "barsoom"}) {
        const Game game(brawlUnder(rules), 1);
        for (const FigureId figure : {0, 1, 2}) {
            const SheetFacts facts = wordingOf(game.setup()).sheet(game.setup(), game.state(), figure, Units());
            for (const SheetToggle& toggle : facts.toggles) {
                // A warband's big man is changed only by naming another.
                if (toggle.flip.field == "big_man" && toggle.on) continue;
                EXPECT_TRUE(toggle.tip.endsWith('.')) << rules << ' ' << toggle.flip.field;
                EXPECT_THAT(toldOf(game, toggle.flip), testing::AllOf(HasSubstr(": "), Not(HasSubstr("corrected"))))
                    << rules << ' ' << toggle.flip.field;
            }
        }
    }
}

TEST(ToggleWords, OnlyABystanderStandsInTheLineOfFire) {
    const SetupPtr setup = brawlUnder("bullets-and-boots");
    State state = setup->start;
    const auto line = [&]() -> std::optional<SheetToggle> {
        for (const SheetToggle& toggle : wordingOf(*setup).sheet(*setup, state, 2, Units()).toggles) {
            if (toggle.flip.field == "in_line") return toggle;
        }
        return std::nullopt;
    };
    state[2].inLine = 4;
    EXPECT_EQ(line().value().label, "Di in line of fire");
    EXPECT_THAT(line().value().tip.toStdString(), HasSubstr("Di stands between Bo and the target."));
    state[4].status = Status::Dead;
    EXPECT_FALSE(line().value().on);
    EXPECT_THAT(line().value().tip.toStdString(), HasSubstr("Click to put Cy in the line."));
    state[2].inLine = 3;
    state[3].control = Control::Acc;
    EXPECT_FALSE(line());
}

TEST(ReasonWords, LeaveOurRulingsToTheReference) {
    Scenario scenario = test::marshalAndBandits(2);
    for (FigureEntry& bandit : scenario.sides[1].figures) bandit.class_ = "heroes";
    Game game(setupFor(scenario), 1);
    test::acceptDefaults(game, 12);
    QStringList topics;
    for (const StepPtr& step : game.recentSteps(20)) {
        for (const Passage& passage : narrate(game.setup(), *step, Units())) {
            for (const auto& reason : passage.reasons) {
                EXPECT_THAT(reason.text.toStdString(),
                            Not(testing::AnyOf(testing::HasSubstr("ur ruling"), testing::HasSubstr("ours)"))));
                topics << reason.topic;
            }
        }
    }
    const std::vector<ReferenceTopic> reference = referenceFor(game.setup(), Units());
    for (const auto& [id, ruling] : {std::pair("actions", "Our rulings: the class modifiers"),
                                     std::pair("hit-table", "Our rulings: the numbers for a poor shot, a good shot")}) {
        EXPECT_TRUE(topics.contains(id)) << id;
        const auto topic = std::ranges::find(reference, QString(id), &ReferenceTopic::id);
        ASSERT_NE(topic, reference.end());
        EXPECT_THAT(topic->paragraphs.join(' ').toStdString(), HasSubstr(ruling));
    }
}

}  // namespace
}  // namespace lonestar
