#include <gmock/gmock.h>

#include <QAction>
#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScreen>
#include <set>

#include "app/files/preferences.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/backstage.h"
#include "tests/support/app/setup_window.h"
#include "tests/support/app/snags.h"
#include "tests/support/core/random_player.h"

// CTest runs these once for each screen that this folder describes.
namespace lonestar::test {
namespace {

/// What a task bar and a title bar take from the screen.
constexpr QSize desktopTrim(0, 70);

class Fit : public testing::Test, protected SetupWindow {
protected:
    Fit() {
        QSettings().clear();
        window.resize(room);
    }
    ~Fit() override { Preferences::instance().setTextPercent(100); }

    void expectFits(QWidget& shown, const QString& place) {
        for (const QString& snag : snagsIn(shown)) {
            if (reported_.insert(snag).second) ADD_FAILURE() << place.toStdString() << ": " << snag.toStdString();
        }
        EXPECT_TRUE(shown.width() <= room.width() && shown.height() <= room.height())
            << place.toStdString() << " is " << shown.width() << " by " << shown.height();
        if (const QString folder = qEnvironmentVariable("LONESTAR_PICTURES"); !folder.isEmpty()) {
            shown.grab().save(QDir(folder).filePath(place + ".png"));
        }
    }
    void expectFits(const QString& place) { expectFits(window, place); }
    void expectPopupFits(const QString& place, const std::function<void()>& open) {
        visitPopup(open, [&](QWidget& popup) { expectFits(popup, place); });
        window.activateWindow();
        QApplication::processEvents();
    }

    void trigger(const QString& text) {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text() == text) return action->trigger();
        }
        FAIL() << "No action is named " << text.toStdString();
    }

    void expectAnswerableWithoutScrolling(const QString& place) {
        const QAbstractButton* confirm = button("confirm");
        for (const QAbstractButton* part : confirm->parent()->findChildren<QAbstractButton*>()) {
            EXPECT_TRUE(!part->isVisible() || part->visibleRegion().boundingRect() == part->rect())
                << place.toStdString() << ": " << part->text().toStdString();
        }
    }

    /// Looks at the first question of each kind, and at the result.
    void tourGame(const QString& name, const SetupPtr& setup, bool onMap) {
        start(setup, 1, OwnDice::Side, onMap);
        RandomPlayer player(1);
        std::set<std::string> seen;
        while (game().question() && game().bookmark().click < 400) {
            const QString place = name + (onMap ? " map " : " ") + QString::fromStdString(game().question()->kind);
            seen.insert(game().question()->kind);
            expectFits(place);
            expectAnswerableWithoutScrolling(place);
            test::backstage(document(), [&](Game& played) {
                while (played.question() && seen.contains(played.question()->kind) && played.bookmark().click < 400)
                    played.answer(player.below(3) == 0 ? player.legalAnswer(played) : keenAnswer(played));
            });
        }
        expectFits(name + (onMap ? " map end" : " end"));
    }

    const QSize room = QApplication::primaryScreen()->size() - desktopTrim;

private:
    std::set<QString> reported_;
};

TEST_F(Fit, TheScreenIsALaptops) {
    const QScreen& screen = *QApplication::primaryScreen();
    const std::tuple actual(screen.size().width(), screen.size().height(), screen.devicePixelRatio());
    EXPECT_THAT(actual, testing::AnyOf(std::tuple(1366, 768, 1.0), std::tuple(1280, 720, 1.5)));
}

TEST_F(Fit, EveryScenariosBriefingQuestionsAndReference) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        const QString id = QString::fromStdString(shipped.id);
        window.open(id);
        expectFits(id + " briefing");
        for (const bool onMap : {false, true}) tourGame(id, loadScenario(shipped.id), onMap);
        trigger("Rules reference");
        expectFits(id + " reference");
    }
    Scenario ownBook = *loadScenario("intruders")->scenario;
    ownBook.rules = "own-rules";
    tourGame("own-rules", setupFor(ownBook), false);
    click("Games");
    expectFits("start");
}

TEST_F(Fit, EverySetupTabOfEveryScenario) {
    expectFits("setup empty");
    for (const ShippedScenario& shipped : shippedScenarios()) {
        page().edit(shipped.scenario);
        const QString name = QString::fromStdString(shipped.id) + " setup ";
        const QTabBar& tabs = control<QTabBar>("Parts of the scenario");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            showTab(tab);
            expectFits(name + tabs.tabText(tab));
            for (QListWidget* list : page().findChildren<QListWidget*>()) {
                for (int row = 0; list->isVisible() && row < list->count(); ++row) {
                    list->setCurrentRow(row);
                    expectFits(name + tabs.tabText(tab) + QString(" %1").arg(row));
                }
            }
        }
        showTab(0);
        session().select(Selection{0});
        expectFits(name + "side");
    }
}

TEST_F(Fit, ControlsGrowAndShrinkWithTheText) {
    const QSize usual = button("&Quick game")->size();
    Preferences::instance().setTextPercent(120);
    expectFits("setup with larger text");
    Preferences::instance().setTextPercent(100);
    expectFits("setup with usual text");
    EXPECT_EQ(button("&Quick game")->size(), usual);
}

TEST_F(Fit, TheDialogsAndMenusOfSetup) {
    page().edit(*loadScenario("one-dog-town")->scenario);
    expectPopupFits("setup print", [&] { click("Print"); });
    expectPopupFits("setup start from", [&] { click("Start from"); });
    showTab(3);
    expectPopupFits("setup add a rule", [&] { click("Add…"); });
}

TEST_F(Fit, TheDialogsMenusAndPanelsOfPlay) {
    start(loadScenario("one-dog-town"), 1, OwnDice::None, true);
    expectPopupFits("play menu", [&] { click("Menu"); });
    expectPopupFits("play change", [&] { click("Change"); });
    expectPopupFits("play print", [&] { trigger("Print…"); });
    expectPopupFits("play report", [&] { trigger("Battle report…"); });
    expectPopupFits("play rules", [&] { click("Rules and victory"); });
    click("Sheet");
    expectFits("play map and sheet");
    click("Add");
    expectFits("play add a figure");
    trigger("Chances from here");
    ASSERT_TRUE(QTest::qWaitFor([&] { return button("Run again") != nullptr; }, 120000));
    expectFits("play chances");
    for (const char* topic : {"Keys", "About and credits"}) {
        trigger(topic);
        expectFits(topic);
    }
    visitPopup([&] { click("Licences"); },
               [&](QWidget& dialog) {
                   expectFits(dialog, "licences");
                   auto* parts = dialog.findChild<QListWidget*>();
                   for (const char* part : {"Qt", "PCG", "CLI11", "nlohmann-json", "SQLiteCpp", "Roboto-Slab"}) {
                       parts->setCurrentItem(parts->findItems(part, Qt::MatchExactly).value(0));
                       EXPECT_TRUE(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("Copyright")) << part;
                   }
               });
}

}  // namespace
}  // namespace lonestar::test
