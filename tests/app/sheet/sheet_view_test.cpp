#include "app/screens/play/sheet_view.h"

#include <gmock/gmock.h>

#include <QAccessible>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

#include "app/files/document.h"
#include "app/screens/play/tally_control.h"
#include "app/widgets/buttons.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/paper_samples.h"

namespace lonestar {
namespace {

class SheetViewTest : public testing::Test {
protected:
    void start(const Scenario& scenario, FigureId figure = 0) {
        view.reset();
        view.emplace(document.emplace(setupFor(scenario), 1));
        document->select(figure);
        view->resize(328, 604);
        view->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&*view));
    }

    TallyControl* find(const QString& name) const {
        for (TallyControl* control : view->findChildren<TallyControl*>()) {
            if (control->isVisible() && control->accessibleName() == name) return control;
        }
        return nullptr;
    }
    TallyControl& control(const QString& name) const {
        if (find(name) == nullptr) throw std::runtime_error("No control is named " + name.toStdString());
        return *find(name);
    }
    void click(const QString& name, int cell) const {
        QTest::mouseClick(&control(name), Qt::LeftButton, {}, control(name).centreOf(cell));
    }
    const FigureState& marshal() const { return document->game().state()[0]; }
    QScrollArea& scroller() const { return *view->findChild<QScrollArea*>(); }

    std::optional<Document> document;
    std::optional<SheetView> view;
};

TEST_F(SheetViewTest, AClickMarksUpToABoxAndAnotherClearsIt) {
    start(test::marshalAndBandits(2));
    click("Body: wounds", 1);
    EXPECT_EQ(marshal().wounds[1], 2);
    click("Body: wounds", 1);
    EXPECT_EQ(marshal().wounds[1], 1);
    document->apply(Undo{});
    QApplication::processEvents();
    EXPECT_EQ(control("Body: wounds").value(), 2);
}

TEST_F(SheetViewTest, AWoundMovesNoBox) {
    start(test::marshalAndBandits(2));
    const auto places = [&] {
        return std::pair(control("Left leg: wounds").pos(), control("Colt 45: rounds loaded").pos());
    };
    const auto before = places();
    click("Right arm: wounds", 1);
    click("Left leg: wounds", 1);
    EXPECT_TRUE(view->accessibleDescription().contains("half speed", Qt::CaseInsensitive));
    EXPECT_EQ(places(), before);
}

TEST_F(SheetViewTest, AFullAreaKillsAndTheSheetStaysOnTheFigure) {
    start(test::marshalAndBandits(2), 1);
    click("Head: wounds", 2);
    EXPECT_EQ(document->game().state()[1].status, Status::Dead);
    EXPECT_EQ(document->selected(), 1);
    click("Head: wounds", 0);
    EXPECT_EQ(document->game().state()[1].status, Status::Active);
}

TEST_F(SheetViewTest, RoundsAndSparesAreCorrectedByClicks) {
    start(test::marshalAndBandits(2));
    click("Colt 45: rounds loaded", 4);
    click("Winchester 44: rounds loaded", 0);
    click("Colt 45: spare rounds", 0);
    click("Winchester 44: spare rounds", 1);
    EXPECT_EQ(marshal().ammo[0], (Ammo{0, 31}));
    EXPECT_EQ(marshal().ammo[1], (Ammo{4, 17}));
}

TEST_F(SheetViewTest, TheKeyboardReachesAndCorrectsEverything) {
    start(test::marshalAndBandits(2));
    control("Head: wounds").setFocus();
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_2);
    for (int stop = 0; stop < 6; ++stop) QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Home);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Plus);
    EXPECT_THAT(marshal().wounds, testing::ElementsAre(1, 2, 0, 0, 0, 0));
    EXPECT_EQ(marshal().ammo[0].spare, 1);
    EXPECT_EQ(QAccessible::queryAccessibleInterface(&control("Body: wounds"))->valueInterface()->currentValue(), 2);
}

TEST_F(SheetViewTest, AChipFlipsItsToggle) {
    start(test::marshalAndBandits(2));
    const auto chips = view->findChildren<Chip*>();
    const auto down = std::ranges::find(chips, QString("Down"), &Chip::text);
    ASSERT_NE(down, chips.end());
    QTest::mouseClick(*down, Qt::LeftButton);
    EXPECT_TRUE(marshal().down);
    document->apply(Undo{});
    QApplication::processEvents();
    EXPECT_FALSE((*down)->isChecked());
}

TEST_F(SheetViewTest, AConcealedLongGunShowsNothingOfItself) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.sides[0].figures[0].concealed = scenario.sides[1].figures[0].concealed = true;
    scenario.sides[1].figures[0].at = Point{35, 23};
    start(scenario, 1);
    EXPECT_TRUE(view->accessibleDescription().contains("Long gun, Colt 45"));
    EXPECT_FALSE(view->accessibleDescription().contains("Winchester"));
    EXPECT_EQ(find("Long gun: rounds loaded"), nullptr);
    document->select(0);
    EXPECT_EQ(control("Winchester 44: rounds loaded").value(), 10);
}

TEST_F(SheetViewTest, TwelveWeaponsScrollAndNoControlCoversAnother) {
    Scenario scenario = test::marshalAndBandits(1);
    scenario.sides[0].figures[0].name = test::awkwardName.toStdString();
    scenario.sides[0].figures[0].weapons = {"pistol", "rifle", "musket",   "shotgun", "derringer", "bow",
                                            "knife",  "lance", "dynamite", "Sten",    "Colt 44",   "grenade"};
    start(scenario);
    EXPECT_TRUE(view->accessibleDescription().startsWith(test::awkwardName));
    EXPECT_GT(scroller().verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(scroller().horizontalScrollBar()->maximum(), 0);
    const auto controls = view->findChildren<TallyControl*>();
    for (const TallyControl* one : controls) {
        EXPECT_TRUE(scroller().widget()->rect().contains(one->geometry())) << qPrintable(one->accessibleName());
        for (int cell = 0; cell < std::ssize(one->tally().cells); ++cell) {
            EXPECT_EQ(scroller().widget()->childAt(one->pos() + one->centreOf(cell)), one);
        }
    }
}

TEST_F(SheetViewTest, EveryShippedFigureFitsThePanelsWidth) {
    for (const ShippedScenario& shipped : shippedScenarios()) {
        start(shipped.scenario);
        for (FigureId figure = 0; figure < document->game().state().count(); ++figure) {
            document->select(figure);
            EXPECT_EQ(scroller().horizontalScrollBar()->maximum(), 0) << shipped.id;
        }
    }
}

}  // namespace
}  // namespace lonestar
