#include <gmock/gmock.h>

#include <QAccessible>
#include <QComboBox>
#include <QFile>
#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include "app/play/order_view.h"
#include "app/rules/presentation.h"
#include "app/window/help_page.h"
#include "core/rules/rule_set.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/played_window.h"

namespace lonestar::test {
namespace {

/// The page in view fits the window unsqueezed, and each control on it has a name for a screen reader.
void expectUsable(const PlayedWindow& table) {
    QApplication::processEvents();
    ASSERT_EQ(table.window.size(), QSize(1280, 680));
    for (QWidget* page : table.window.centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!page->isVisible()) continue;
        EXPECT_LE(page->minimumSizeHint().width(), 1280);
        EXPECT_LE(page->minimumSizeHint().height(), 680);
    }
    for (QWidget* control : table.window.findChildren<QWidget*>()) {
        if (!control->isVisible() || !(control->focusPolicy() & Qt::TabFocus) || control->focusProxy()) continue;
        if (qobject_cast<QLineEdit*>(control) && control->parent()->inherits("QAbstractSpinBox")) continue;
        const QString name =
            control->accessibleName() + QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        EXPECT_FALSE(name.isEmpty()) << control->metaObject()->className() << " in "
                                     << control->parent()->metaObject()->className();
    }
    if (const QAbstractButton* confirm = table.button("confirm")) {
        for (const QAbstractButton* button : confirm->parent()->findChildren<QAbstractButton*>())
            EXPECT_TRUE(!button->isVisible() || button->visibleRegion().boundingRect() == button->rect())
                << button->text().toStdString();
    }
}

TEST(Pages, EveryScenarioFitsALaptopAndNamesItsControls) {
    QSettings().clear();
    PlayedWindow table;
    expectUsable(table);
    for (const ShippedScenario& shipped : shippedScenarios()) {
        SCOPED_TRACE(shipped.id);
        table.window.open(QString::fromStdString(shipped.id));
        expectUsable(table);
        for (const bool onMap : {false, true}) {
            table.start(loadScenario(shipped.id), 1, OwnDice::None, onMap);
            for (int click = 0; click < 6 && table.game().question(); ++click) {
                expectUsable(table);
                table.click("confirm");
            }
        }
        table.press(Qt::Key_F2, {});
        expectUsable(table);
    }
}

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
    table.click("Try again");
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
