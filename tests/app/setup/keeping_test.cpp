#include <gmock/gmock.h>

#include <QListWidget>

#include "app/files/shelf.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/path_text.h"
#include "tests/support/app/setup_window.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

TEST(SetupKeeping, EveryShippedScenarioSavesAndLoadsBackTheSame) {
    const ScratchFolder folder;
    SetupWindow ui;
    for (const auto& [id, scenario] : shippedScenarios()) {
        ui.page().edit(scenario);
        ui.page().saveAs(pathText(folder / id));
        ui.page().editNew();
        ui.page().openFile(pathText(folder / (id + ".toml")));
        EXPECT_EQ(ui.scenario(), scenario) << id;
    }
}

TEST(SetupKeeping, AFileThatCannotBeWrittenOrReadIsAnErrorAndLosesNothing) {
    const ScratchFolder folder;
    SetupWindow ui;
    ui.write("Ana\n");
    ui.page().saveAs(pathText(folder.write("file", "kept") / "posse"));
    EXPECT_TRUE(ui.banner().contains("cannot be written"));
    EXPECT_EQ(contentsOf(folder / "file"), "kept");
    ui.page().openFile(pathText(folder.write("bad.toml", "format = 1\ntitel = 3")));
    EXPECT_TRUE(ui.banner().contains("bad.toml:2"));
    EXPECT_EQ(ui.labels(0), QStringList({"Ana"}));
    EXPECT_EQ(scenariosOnShelf().size(), 1U);
}

TEST(SetupKeeping, ABackdropSurvivesEditsAndUndo) {
    Scenario scenario = blankScenario();
    scenario.table.picture = Backdrop{.file = "town.png", .size = {36, 24}, .data = "bytes"};
    SetupSession session;
    session.open(scenario);
    session.change("title", [](Scenario& edited, Selection&) { edited.title = "Other"; });
    EXPECT_EQ(session.wholeScenario().table, scenario.table);
    session.change("picture", [](Scenario& edited, Selection&) { edited.table.picture->data = "other bytes"; });
    EXPECT_EQ(session.wholeScenario().table.picture->data, "other bytes");
    session.undoStack().setIndex(0);
    EXPECT_EQ(session.wholeScenario(), scenario);
}

TEST(SetupKeeping, APosseKeptInTheLibraryJoinsALaterGame) {
    SetupWindow ui;
    ui.write("Ana\nИван\n");
    ui.clickOn(*ui.column(0).controls().front());
    ui.write("../Law & <Order>");
    ui.click("Keep in library");
    const SideEntry kept = ui.scenario().sides[0];
    EXPECT_EQ(QDir(Library::folder()).entryList(QDir::Files), QStringList({"Law & Order.toml"}));

    ui.page().editNew();
    ui.press(Qt::Key_L, Qt::AltModifier);
    ui.control<QListWidget>("Library").setCurrentRow(0);
    ui.click("Add to Posse");
    EXPECT_EQ(ui.scenario().sides[0], kept);

    ui.click("Delete");
    EXPECT_EQ(ui.control<QListWidget>("Library").count(), 0);
    ui.click("Put it back");
    EXPECT_EQ(ui.control<QListWidget>("Library").count(), 1);
}

TEST(SetupKeeping, TheLibraryNeverOverwritesAndReportsAFileThatItCannotRead) {
    const SetupWindow ui;
    Library library;
    Scenario posse{.title = "Bandit", .sides = {{.name = "Gang", .figures = {{.name = "Bandit"}}}}};
    library.keep(posse);
    library.keep(posse);
    EXPECT_EQ(library.entries().size(), 1U);
    ASSERT_TRUE(QFile(Library::folder() + "/broken.toml").open(QIODevice::WriteOnly));
    posse.sides[0].figures[0].note = "another";
    library.keep(posse);
    EXPECT_EQ(library.entries().size(), 2U);
    EXPECT_TRUE(library.faults().join(' ').contains("broken.toml"));
}

}  // namespace
}  // namespace lonestar::test
