#include <gmock/gmock.h>

#include <QSettings>
#include <algorithm>

#include "app/words/narrator.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {
namespace {

constexpr int mostClicks = 3000;

/// What a plain player does: shoot, else reload, else close in. Null: accept the form.
const Option* plainChoice(const Question& question) {
    if (question.kind != "action") return nullptr;
    for (const char* verb : {"shoot", "reload"}) {
        const auto option = std::ranges::find(question.options, verb, &Option::verb);
        if (option != question.options.end()) return &*option;
    }
    return nullptr;
}

void expectResultShown(const PlayedWindow& table) {
    ASSERT_TRUE(table.game().state().outcome);
    EXPECT_TRUE(table.text().contains(describeOutcome(*table.game().state().outcome, table.game().setup(), Units())));
    EXPECT_EQ(table.button("confirm"), nullptr);
    EXPECT_TRUE(table.document().saved());
}

TEST(WholeGame, ByMouseFromTheStartPage) {
    QSettings().clear();
    PlayedWindow table;
    table.click("The Good, the Bad");
    table.click("start");
    ASSERT_EQ(table.game().setup().figures.size(), 3U);
    table.start(SetupPtr(table.game().sharedSetup()), 7);

    int shots = 0;
    for (int clicks = 0; table.game().question() && clicks < mostClicks; ++clicks) {
        const Question question = *table.game().question();
        if (const Option* option = plainChoice(question)) {
            table.click(textFor(question, *option, table.game().setup(), Units()).label);
            if (option->verb == "shoot") {
                table.click("confirm");
                ++shots;
            }
        } else {
            table.click(clicks % 2 == 0 && table.button("resolve") ? "resolve" : "confirm");
        }
        ASSERT_EQ(table.game().bookmark().click, clicks + 1);
    }
    EXPECT_GT(shots, 0);
    expectResultShown(table);
}

TEST(WholeGame, ByTheNumericKeypadAlone) {
    QSettings().clear();
    PlayedWindow table;
    table.type("+-");
    table.press(Qt::Key_Enter);
    table.press(Qt::Key_Enter);
    ASSERT_NE(table.window.document(), nullptr);
    table.start(streetFight(2), 3, OwnDice::Side);

    for (int clicks = 0; table.game().question() && clicks < mostClicks; ++clicks) {
        const Question question = *table.game().question();
        const Option* option = plainChoice(question);
        if (option) table.type(QString::number(option - question.options.data() + 1));
        if (question.kind == "range" || (option && option->distance)) table.type("7,5");
        if (question.kind == "roll") table.type("6");
        table.press(Qt::Key_Enter);

        ASSERT_EQ(table.game().bookmark().click, clicks + 1);
        const Answer given = table.game().undoable()->answer;
        EXPECT_EQ(given.verb, option ? option->verb : question.preset.verb);
        EXPECT_TRUE(given.targets.empty() || given.distance == 7.5);
        EXPECT_TRUE(question.kind != "roll" || given.amount == 6);
    }
    expectResultShown(table);

    table.type("/");
    EXPECT_TRUE(table.game().question());
    table.press(Qt::Key_Enter);
    EXPECT_FALSE(table.game().redoable());
}

}  // namespace
}  // namespace lonestar::test
