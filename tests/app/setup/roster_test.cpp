#include <gmock/gmock.h>

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QSpinBox>

#include "app/drawing/sheet/figure_sheet.h"
#include "app/screens/balance/balance_bar.h"
#include "app/screens/setup/photo_button.h"
#include "app/screens/setup/quick_game_controls.h"
#include "core/rules/common/rule_set.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/path_text.h"
#include "tests/support/app/setup_window.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;

TEST(Roster, ThreeAgainstFourTakesFourClicksFromLaunchToTheFirstCard) {
    SetupWindow ui;
    ui.write("Ana\nBen\nCal\n");
    ui.addTo(1, "Bandit x4\n");
    ui.click("Play");
    ui.click("Start the game");
    ASSERT_NE(ui.window.document(), nullptr);
    const State& state = ui.game().state();
    EXPECT_EQ(std::ranges::count(state.figures, Control::Human, &FigureState::control), 3);
    EXPECT_EQ(std::ranges::count(state.figures, Control::Acc, &FigureState::control), 4);
    EXPECT_EQ(state.round, 1);
}

TEST(Roster, AnEmptyListHasNothingToCopy) {
    SetupWindow ui;
    ui.column(1).list()->setFocus();
    ui.press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_FALSE(ui.column(1).list()->model()->data({}).isValid());
}

TEST(Roster, UndoWorksFromANumberField) {
    SetupWindow ui;
    ui.showTab(2);
    auto& width = ui.control<QAbstractSpinBox>("Width");
    width.setFocus();
    width.selectAll();
    ui.write("50\n");
    ASSERT_EQ(ui.scenario().table.size.x, 50);
    QTest::keyClick(ui.window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(ui.scenario().table.size, Scenario().table.size);
}

TEST(Roster, ThreeBanditsNeverShareALabel) {
    SetupWindow ui;
    ui.addTo(1, "Bandit\nBandit\nBandit\n");
    ui.clickFigure({1, 1});
    ui.press(Qt::Key_Delete, {});
    EXPECT_EQ(ui.labels(1), QStringList({"Bandit 1", "Bandit 2"}));
    ui.addTo(1, "Bandit\n");
    EXPECT_EQ(ui.labels(1), QStringList({"Bandit 1", "Bandit 2", "Bandit 3"}));
}

TEST(Roster, NamesComeOutLetterForLetterInTheWindowTheFileAndTheGame) {
    const QStringList names{"Élodie d'Ávila",      "Иван Грозный", "\"Doc\" A/B",
                            "Smith & <b>Sons</b>", "=1+1 %1",      "3 Fingers Jack"};
    SetupWindow ui;
    ui.write(names.join('\n') + '\n');
    ui.addTo(1, "Zeke\n");
    EXPECT_EQ(ui.labels(0), names);

    const ScratchFolder folder;
    ui.page().saveAs(pathText(folder / "posse"));
    EXPECT_EQ(readScenarioFile(folder / "posse.toml"), ui.scenario());

    ui.click("Play");
    ui.click("Start the game");
    for (int id = 0; id < names.size(); ++id) EXPECT_EQ(ui.game().setup()[id].label, names[id].toStdString());
}

TEST(Roster, TheFormChangesEveryChosenFigure) {
    SetupWindow ui;
    ui.addTo(1, "Bandit x3\n");
    ui.clickFigure({1, 0});
    ui.clickFigure({1, 2}, Qt::ControlModifier);
    ui.click("Indians");
    ui.click("Tomahawk");
    ui.click("Strong");
    ui.click("Mounted");
    ui.control<QComboBox>("Add a weapon").setFocus();
    ui.write("Old Betsy (rifle)\nlance\n");
    ui.control<QSpinBox>("Action roll").stepUp();
    const FigureEntry expected{.name = "Bandit",
                               .class_ = "indians",
                               .weapons = {"Bow", "Old Betsy (rifle)", "Lance"},
                               .traits = {"strong"},
                               .stats = {{"action", 3}},
                               .mounted = true};
    EXPECT_THAT(ui.scenario().sides[1].figures,
                ElementsAre(expected, testing::Field(&FigureEntry::class_, "outlaws"), expected));
}

TEST(Roster, AnUnknownWeaponIsRefusedAndLeftToBeCorrected) {
    SetupWindow ui;
    ui.write("Ana\n");
    const Scenario before = ui.scenario();
    ui.control<QComboBox>("Add a weapon").setFocus();
    ui.write("rifel\n");
    EXPECT_TRUE(ui.banner().contains("Did you mean \"rifle\"?"));
    EXPECT_EQ(ui.control<QComboBox>("Add a weapon").currentText(), "rifel");
    EXPECT_EQ(ui.scenario(), before);
}

TEST(Roster, KeysDuplicateReorderMoveAndRenameAndUndoTakesEachBack) {
    SetupWindow ui;
    ui.write("Ana\nBen\n");
    const Scenario before = ui.scenario();
    ui.clickFigure({0, 1});
    ui.press(Qt::Key_Up, Qt::AltModifier);
    ui.press(Qt::Key_D, Qt::ControlModifier);
    ui.press(Qt::Key_Right, Qt::AltModifier);
    ui.press(Qt::Key_F2, {});
    ui.write("Evil Ben");
    EXPECT_EQ(ui.labels(0), QStringList({"Ben", "Ana"}));
    EXPECT_EQ(ui.labels(1), QStringList({"Evil Ben"}));
    const Scenario after = ui.scenario();
    for (int step = 0; step < 4; ++step) ui.click("Undo");
    EXPECT_EQ(ui.scenario(), before);
    for (int step = 0; step < 4; ++step) ui.click("Redo");
    EXPECT_EQ(ui.scenario(), after);
}

TEST(Roster, TabVisitsTheFormInReadingOrder) {
    SetupWindow ui;
    ui.write("Ana\n");
    ui.control<QLineEdit>("Name").setFocus();
    QStringList stops;
    for (int step = 0; step < 40; ++step) {
        ui.press(Qt::Key_Tab, {});
        const QWidget* stop = ui.window.focusWidget();
        stops << (stop->accessibleName().isEmpty() ? stop->property("text").toString() : stop->accessibleName());
    }
    qsizetype place = -1;
    for (const char* name : {"Playing card", "Note", "Base colour", "Townsmen", "Indians", "Add a weapon", "Strong",
                             "Action roll", "Mounted", "Hidden gun", "Played by", "Cover", "Duplicate"}) {
        const qsizetype next = stops.indexOf(name);
        EXPECT_GT(next, std::exchange(place, next)) << name << " in " << stops.join(", ").toStdString();
    }
}

TEST(Roster, ADraggedFigureLandsWhereItIsDropped) {
    SetupWindow ui;
    ui.write("Ana\nBen\n");
    ui.addTo(1, "Zeke\nIke\n");
    ui.clickFigure({0, 0});
    const std::unique_ptr<QMimeData> dragged(ui.column(0).list()->model()->mimeData({}));
    ui.column(1).list()->model()->dropMimeData(dragged.get(), Qt::MoveAction, 1, 0, {});
    EXPECT_EQ(ui.labels(0), QStringList({"Ben"}));
    EXPECT_EQ(ui.labels(1), QStringList({"Zeke", "Ana", "Ike"}));
}

TEST(Roster, RowsArePastedAsOneStepAndCopiedBack) {
    SetupWindow ui;
    QApplication::clipboard()->setText("NAME\tclass\tSide\tPoints\n=Ana\theroes\tLaw\t5\n\nZeke\toutlaws\tGang\t3\n");
    ui.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(ui.labels(0), QStringList({"=Ana"}));
    EXPECT_TRUE(ui.banner().contains("Points"));
    ui.click("Copy rows");
    EXPECT_TRUE(QApplication::clipboard()->text().contains("\n'=Ana\tHeroes\t"));
    ui.addTo(0, "");
    ui.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(ui.scenario(), blankScenario());
}

TEST(Roster, PlayGoesToWhatIsMissing) {
    SetupWindow ui;
    ui.write("Ana\n");
    ui.click("Play");
    EXPECT_TRUE(ui.banner().contains("\"Gang\" has no figures"));
    EXPECT_TRUE(ui.column(1).nameLine()->hasFocus());
}

TEST(Roster, APhotoOfAnySizeIsKeptSmall) {
    const ScratchFolder folder;
    QImage photo(2000, 3000, QImage::Format_RGB32);
    photo.fill(Qt::blue);
    ASSERT_TRUE(photo.save(pathText(folder / "ana.jpg")));
    SetupWindow ui;
    ui.write("Ana\n");
    ui.control<PhotoButton>("Photo").loadFile(pathText(folder / "ana.jpg"));
    const std::string kept = figureAt(ui.scenario(), {0, 0}).photo;
    EXPECT_LT(kept.size(), 16'000U);
    EXPECT_GT(photoFrom(kept).toImage().pixelColor(80, 80).blue(), 240);
    ui.control<PhotoButton>("Photo").loadFile(pathText(folder.write("not.png", "text")));
    EXPECT_TRUE(ui.banner().contains("not.png"));
    EXPECT_EQ(figureAt(ui.scenario(), {0, 0}).photo, kept);
}

TEST(Roster, QuickGameMeetsThePosseInOneClick) {
    SetupWindow ui;
    // A table too small for terrain keeps the games quick.
    ui.session().change("table", [](Scenario& scenario, Selection&) { scenario.table.size = {12, 12}; });
    ui.write("Ana\n");
    const Scenario before = ui.scenario();
    ui.click("&Quick game");
    ASSERT_NE(ui.session().setup(), nullptr);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !ui.control<QuickGameControls>("Quick game").working(); }, 600'000));
    EXPECT_EQ(ui.scenario().sides[0], before.sides[0]);
    EXPECT_EQ(ui.scenario().sides.size(), 3U);
    const BalanceBar& bar = ui.control<BalanceBar>("Balance");
    ASSERT_TRUE(QTest::qWaitFor([&] { return bar.settled(); }, 300'000));
    EXPECT_TRUE(bar.text().startsWith("You win"));
    ui.click("Undo");
    EXPECT_EQ(ui.scenario(), before);
}

TEST(Roster, LookingAtEveryFigureAndTabChangesNoShippedScenario) {
    SetupWindow ui;
    for (const auto& [id, scenario] : shippedScenarios()) {
        ui.page().edit(scenario);
        for (const Berth berth : berthsOf(scenario)) ui.session().select(Selection::of({berth}));
        for (SideId side = 0; side < std::ssize(scenario.sides); ++side) {
            EXPECT_EQ(ui.column(side).controls().front()->accessibleName().toStdString(), scenario.sides[side].name)
                << id;
        }
        for (int tab = 6; tab >= 0; --tab) ui.showTab(tab);
        EXPECT_EQ(ui.session().undoStack().count(), 0) << id;
        EXPECT_EQ(ui.window.size(), QSize(1280, 680)) << id;
    }
}

TEST(Roster, EveryRuleSetCanBePicked) {
    SetupWindow ui;
    ui.write("Ana\n");
    ui.addTo(1, "Zeke\n");
    for (int index = 0; index < std::ssize(ruleSets()); ++index) {
        Q_EMIT ui.control<QComboBox>("Rule set").activated(index);
        ASSERT_NE(ui.session().setup(), nullptr) << ruleSets()[index]->id;
        EXPECT_EQ(ui.session().setup()->ruleSet, ruleSets()[index]);
        for (const StatKind& stat : ui.session().catalogue().stats) {
            EXPECT_EQ(ui.control<QSpinBox>(stat.name.c_str()).value(), ui.session().setup()->stat(1, stat.id));
        }
    }
}

TEST(Roster, TheStoryTabRenamesTheGameAndItsClasses) {
    SetupWindow ui;
    ui.addTo(1, "Zeke\n");
    ui.showTab(1);
    ui.clickOn(ui.control<QLineEdit>("Title"));
    ui.write(" at <Noon> & after");
    ui.clickOn(ui.control<QLineEdit>("Outlaws"));
    ui.write("Soldiers of fortune");
    EXPECT_EQ(ui.scenario().title, "Gunfight at <Noon> & after");
    EXPECT_EQ(ui.scenario().house, (HouseRules{{"class.outlaws.name", std::string("Soldiers of fortune")}}));
    EXPECT_EQ(ui.session().undoStack().count(), 3);
    ui.showTab(0);
    EXPECT_NE(ui.button("Soldiers of fortune"), nullptr);
}

}  // namespace
}  // namespace lonestar::test
