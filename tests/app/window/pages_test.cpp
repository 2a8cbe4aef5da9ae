#include <gmock/gmock.h>

#include <QComboBox>
#include <QFile>
#include <QListWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <QApplication>
#include "app/screens/help/help_page.h"
#include "app/screens/play/order_view.h"
#include "app/words/wording.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {
namespace {

TEST(Pages, TheLastGameContinuesOnTheSameQuestionInANewWindow) {
    std::optional<Question> question;
    {
        PlayedWindow first;
        first.start(streetFight(3));
        for (int click = 0; click < 4; ++click) first.click("confirm");
        question = first.game().question();
    }
    PlayedWindow second;
    second.click("continue");
    EXPECT_EQ(second.game().question(), question);
    second.click("undo");
    EXPECT_EQ(second.game().bookmark().click, 3);
}

TEST(Pages, ADamagedSaveIsRefusedByNameAndLeftAlone) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("torn.lonestar"));
    ASSERT_TRUE(file.open(QIODevice::ReadWrite));
    file.write("not a game");
    file.flush();
    PlayedWindow table;
    table.window.open(file.fileName());
    EXPECT_TRUE(table.text().contains("torn.lonestar"));
    EXPECT_EQ(table.window.document(), nullptr);
    file.seek(0);
    EXPECT_EQ(file.readAll(), "not a game");
}

TEST(Pages, AGameThatCannotBeWrittenPlaysOnAndSaysSo) {
    const QTemporaryDir folder;
    QFile inTheWay(folder.filePath("data"));
    ASSERT_TRUE(inTheWay.open(QIODevice::WriteOnly));
    const QByteArray dataHome = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", inTheWay.fileName().toUtf8());
    PlayedWindow table;
    table.start(streetFight(2));
    table.click("confirm");
    EXPECT_EQ(table.game().bookmark().click, 1);
    EXPECT_TRUE(table.text().contains("Not saved"));
    EXPECT_NE(table.button("Save elsewhere"), nullptr);

    qputenv("XDG_DATA_HOME", dataHome);
    table.click("Save it again");
    EXPECT_FALSE(table.text().contains("Not saved"));
    EXPECT_TRUE(QFile::exists(table.document().path()));
}

TEST(Pages, TheBriefingsSwitchesReachTheGame) {
    QSettings().clear();
    PlayedWindow table;
    table.window.open("good-bad-ugly");
    table.button("Break a stalemate")->click();
    for (QComboBox* combo : table.window.findChildren<QComboBox*>()) {
        if (combo->accessibleName() == "Dice") combo->setCurrentIndex(2);
    }
    table.click("start");
    EXPECT_TRUE(table.game().setup().data->flag("switch.stalemate.on"));
    EXPECT_EQ(table.game().state().ownDice, OwnDice::All);
}

TEST(Pages, EscapeClosesAnOpenListBeforeItLeavesTheBriefing) {
    PlayedWindow table;
    table.window.open("good-bad-ugly");
    const QList<QComboBox*> lists = table.window.findChildren<QComboBox*>();
    (*std::ranges::find(lists, "Dice", &QWidget::accessibleName))->showPopup();
    QTest::keyClick(table.window.windowHandle(), Qt::Key_Escape);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    EXPECT_NE(table.button("start"), nullptr);
}

TEST(Help, AReasonOpensItsRuleAndEscapeReturnsToTheQuestion) {
    PlayedWindow table;
    table.start(streetFight(1, false));
    table.click("confirm");
    table.window.findChild<OrderView*>()->setFocus();
    table.press(Qt::Key_Tab, {});
    table.press(Qt::Key_Return, {});
    const auto* help = table.window.findChild<HelpPage*>();
    ASSERT_TRUE(help && help->isVisible());
    EXPECT_TRUE(table.text().contains("4.1"));
    table.press(Qt::Key_Escape, {});
    table.press(Qt::Key_Enter);
    EXPECT_EQ(table.game().bookmark().click, 2);
}

TEST(Help, SearchLeavesTheTopicsThatMentionTheWords) {
    PlayedWindow table;
    table.press(Qt::Key_F1, {});
    EXPECT_TRUE(table.text().contains("Ctrl+Z"));
    QTest::keyClicks(table.window.focusWidget(), "carroll");
    EXPECT_TRUE(table.text().contains("Steve Carroll"));
    QTest::keyClicks(table.window.focusWidget(), " zeppelin");
    EXPECT_TRUE(table.text().contains("Nothing in this rule set mentions"));
}

TEST(Help, EveryRuleSetHasAReferenceWithoutAGame) {
    HelpPage help;
    help.open(nullptr, {});
    auto* ruleSet = help.findChild<QComboBox*>();
    ASSERT_EQ(ruleSet->count(), std::ssize(ruleSets()));
    for (int index = 0; index < ruleSet->count(); ++index) {
        ruleSet->setCurrentIndex(index);
        Q_EMIT ruleSet->activated(index);
        EXPECT_GT(help.findChild<QListWidget*>()->count(), 3) << ruleSet->currentText().toStdString();
    }
}

}  // namespace
}  // namespace lonestar::test
