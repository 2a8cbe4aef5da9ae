#include <gmock/gmock.h>

#include <QPointer>
#include <QTimer>

#include "core/rules/play_step.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/setup_window.h"
#include "tests/support/core/random_player.h"

// Seeded clicks, drags and keys on whatever is in view. Nothing may crash, and what is on screen must be what is kept.
namespace lonestar::test {
namespace {

class Monkey : public testing::TestWithParam<std::string>, protected SetupWindow {
protected:
    Monkey() {
        // Queued, since a timer does not fire while its own slot waits in a dialog that a menu entry opened.
        QObject::connect(
            &popupWatch_, &QTimer::timeout, &popupWatch_, [this] { dismissPopup(); }, Qt::QueuedConnection);
        popupWatch_.start(0);
    }
    ~Monkey() override { QSettings().clear(); }

    void act(QWidget& page) {
        std::vector<QWidget*> controls;
        for (QWidget* widget : page.findChildren<QWidget*>()) {
            const bool takesInput = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            if (takesInput && widget->isEnabled() && !widget->visibleRegion().isEmpty() && !leavesThePage(*widget)) {
                // Lists and maps have many things to hit.
                controls.insert(controls.end(), widget->inherits("QAbstractScrollArea") ? 4 : 1, widget);
            }
        }
        ASSERT_FALSE(controls.empty());
        const QWidget& control = *player.among(controls);
        const QPoint from = spotOn(control);
        const QPoint to = spotOn(control);
        const bool draggable = control.inherits("lonestar::MapCanvas");
        switch (player.below(8)) {
        case 0:
        case 1: pressAKey(); break;
        case 2: QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, from); break;
        case 3: QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, from); break;
        default:
            QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
            if (draggable) QTest::mouseMove(window.windowHandle(), to);
            QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, draggable ? to : from);
        }
        QApplication::processEvents();
        dismissPopup();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    const int actions = sizeFromEnvironment("LONESTAR_MONKEY_ACTIONS", 100);
    RandomPlayer player{static_cast<unsigned>(sizeFromEnvironment("LONESTAR_MONKEY_SEED", 1))};

private:
    static bool leavesThePage(const QWidget& widget) {
        const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        return button != nullptr &&
               QStringList{"Back", "Games", "Play", "Menu", "Start from", "Play again"}.contains(button->text());
    }

    QPoint spotOn(const QWidget& control) {
        const QRect box = control.visibleRegion().boundingRect();
        const int x = box.left() + player.below(box.width());
        return control.mapTo(&window, QPoint(x, box.top() + player.below(box.height())));
    }

    void pressAKey() {
        static const std::vector keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab,   Qt::Key_Escape,
                                      Qt::Key_Delete, Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left,
                                      Qt::Key_Right,  Qt::Key_Plus,   Qt::Key_Minus, Qt::Key_0,
                                      Qt::Key_3,      Qt::Key_9,      Qt::Key_Comma, Qt::Key_X,
                                      Qt::Key_Less,   Qt::Key_PageUp, Qt::Key_End,   Qt::Key_Backspace};
        static const std::vector withControl{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_C, Qt::Key_V, Qt::Key_A};
        if (player.below(4) == 0) return press(player.among(withControl), Qt::ControlModifier);
        press(player.among(keys), {});
    }

    /// Picks any entry of a menu or list, and closes a dialog.
    void dismissPopup() {
        const QPointer popup = QApplication::activePopupWidget();
        if (popup) {
            QWidget* keyed = popup->focusWidget() != nullptr ? popup->focusWidget() : popup.data();
            for (int down = player.below(8); down >= 0; --down) QTest::keyClick(keyed, Qt::Key_Down);
            QTest::keyClick(keyed, Qt::Key_Return);
            if (popup) popup->close();
        } else if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
        } else if (!window.isActiveWindow()) {
            window.activateWindow();
        }
    }

    QTimer popupWatch_;
};

TEST_P(Monkey, LeavesAGameSoundAndSaved) {
    for (const auto& [onMap, surprising] : {std::pair(false, false), {true, false}, {false, true}, {true, true}}) {
        Scenario scenario = *loadScenario(GetParam())->scenario;
        scenario.surprises.fog = scenario.surprises.deployment = surprising;
        if (surprising) scenario.sides[0].figures[0].at.reset();
        start(setupFor(scenario), 1, OwnDice::None, onMap);
        for (int action = 0; action < actions && !HasFailure(); ++action) {
            act(*window.centralWidget());
            if (action % 4 == 0 && button("confirm") != nullptr) click("confirm");
            ASSERT_EQ(violationIn(game().setup(), game().state()), std::nullopt) << "action " << action;
            ASSERT_TRUE(document().saved()) << document().saveError().toStdString();
            if (button("undo") == nullptr) window.open(document().path());
        }
        EXPECT_EQ(differenceBetween(readSavedGame(document().path().toStdString()), game()), "");
    }
}

TEST_P(Monkey, LeavesASetupThatIsReadBackAndUndoesToItsStart) {
    page().edit(*loadScenario(GetParam())->scenario);
    Scenario first = session().wholeScenario();
    for (int action = 0; action < 2 * actions && !HasFailure(); ++action) {
        if (action % 20 == 0) showTab(action / 20 % 6);
        act(page());
        const Scenario edited = session().wholeScenario();
        if (session().undoStack().count() == 0) first = edited;  // "Start from" begins a new history.
        Scenario read = readScenario(writeScenario(edited), "draft.toml");
        if (edited.title.empty()) read.title.clear();  // A file without one is titled by its name.
        ASSERT_TRUE(read == edited) << writeScenario(edited);
    }
    if (session().undoStack().count() == session().undoStack().undoLimit()) return;
    session().undoStack().setIndex(0);
    EXPECT_EQ(writeScenario(session().wholeScenario()), writeScenario(first));
}

INSTANTIATE_TEST_SUITE_P(EachRuleSet, Monkey,
                         testing::Values("one-dog-town", "segments-showdown", "barsoom-patrol", "shako-picket"),
                         [](const auto& scenario) { return fold(scenario.param); });

}  // namespace
}  // namespace lonestar::test
