#include <gmock/gmock.h>

#include <QApplication>

#include "app/words/narrator.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"
#include "tests/core/rules/segments/street.h"
#include "tests/support/app/map_hand.h"
#include "tests/support/app/played_window.h"

// What the player sees and clicks in Lone Shako, Barsoom and Hone's segments.
namespace lonestar::test {
namespace {

/// The player's Abel, Baker and Cole, against Dumas behind a wall.
SetupPtr picketOf(const std::string& rules) {
    return setupFor(
        {.rules = rules,
         .sides = {{.name = "Ours",
                    .control = Control::Human,
                    .figures = {{.name = "Abel", .at = Point{5, 5}},
                                {.name = "Baker", .at = Point{5, 12}},
                                {.name = "Cole", .at = Point{5, 19}}}},
                   {.name = "Theirs", .figures = {{.name = "Dumas", .at = Point{30, 12}, .cover = Cover::Wall}}}}});
}

QString lastClickOf(const Game& game) { return describeClick(game.undoable().value_or(Entry{}), game.setup()); }

TEST(SmallSetsSheet, ShowsAWall) {
    for (const char* rules : {"lone-shako", "barsoom", "segments"}) {
        const SetupPtr setup = picketOf(rules);
        const SheetFacts facts = wordingOf(*setup).sheet(*setup, setup->start, 3, Units());
        const auto wall = std::ranges::find(facts.toggles, nameOf(Cover::Wall), &SheetToggle::label);
        EXPECT_TRUE(wall != facts.toggles.end() && wall->on) << rules;
    }
}

TEST(ShakoScreen, TheModelThatIsChosenActsAndUndoNamesHim) {
    for (const bool onMap : {false, true}) {
        PlayedWindow played;
        played.start(picketOf("lone-shako"), 1, OwnDice::All, onMap);
        for (const FigureId model : {2, 1, 0}) {
            if (onMap) {
                MapHand(played.window).click(played.game().state()[model].at);
            } else {
                played.document().select(model);
                played.press(Qt::Key_Enter);
            }
            EXPECT_EQ(played.game().actor(), model);
            EXPECT_THAT(lastClickOf(played.game()).toStdString(),
                        testing::StartsWith(played.game().setup()[model].name));
            played.document().apply(Undo{});
            QApplication::processEvents();
        }
    }
}

TEST(SegmentsWords, AManWhoHasJustBeenKilledFiresAtTheSameMoment) {
    segments::Street table(segments::street(2.52));
    table.useMap();
    table.order(segments::Bert, segments::Intention::Fire, segments::Zeke);
    table.order(segments::Zeke, segments::Intention::Fire, segments::Bert);
    table.dice("first-shot", {3, 3}).dice("to-hit", {1, 100}).dice("hit", {segments::bodyKill});
    table.deal({2, 2}).finish();
    QStringList told;
    for (const Passage& passage : narrate(table.setup, table.events, 1, Units()))
        told << passage.order << passage.story;
    EXPECT_EQ(table.state[segments::Zeke].status, Status::Dead);
    EXPECT_THAT(told.join(' ').toStdString(), testing::HasSubstr("Zeke fires at Bert at the same moment"));
}

}  // namespace
}  // namespace lonestar::test
