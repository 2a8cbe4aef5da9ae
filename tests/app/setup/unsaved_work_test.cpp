#include <gmock/gmock.h>

#include <QAction>
#include <QDoubleSpinBox>
#include <QFileDialog>

#include "app/files/shelf.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/path_text.h"
#include "tests/support/app/prompt.h"
#include "tests/support/app/setup_window.h"
#include "tests/support/core/full_disk.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

class UnsavedSetup : public testing::Test, protected SetupWindow {
protected:
    /// The titles in the files behind "Your scenarios".
    static std::vector<std::string> titlesOnShelf() {
        std::vector<std::string> titles;
        for (const ShelfItem& item : scenariosOnShelf())
            titles.push_back(readScenarioFile(item.path.toStdString()).title);
        return titles;
    }
    static void retitle(SetupPage& edited, const std::string& title) {
        edited.session().change("title", [&](Scenario& scenario, Selection&) { scenario.title = title; });
    }
    void pressSave() { QTest::keyClick(window.windowHandle(), Qt::Key_S, Qt::ControlModifier); }

    ScratchFolder folder;
    const std::string typed =
        "# Ask Tom about the roof.\ntitle = 'Typed'\n[[side]]\nname = 'Law'\n[[side.figure]]\nname = 'Bob' # slow\n";
};

TEST_F(UnsavedSetup, IsOnDiskWhileThePageIsStillOpen) {
    EXPECT_THAT(scenariosOnShelf(), testing::IsEmpty());
    write("Ana\nBen\n");
    // What a program started after a crash would find. The second side is still empty.
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            const std::vector<ShelfItem> found = scenariosOnShelf();
            return !found.empty() && readScenarioFile(found[0].path.toStdString()) == scenario();
        },
        60'000));
}

TEST_F(UnsavedSetup, OutlivesAnyNumberOfLaterOnes) {
    for (int number = 0; number < 20; ++number) {
        retitle(page(), "Plan " + std::to_string(number));
        page().editNew();
    }
    EXPECT_THAT(titlesOnShelf(), testing::AllOf(testing::SizeIs(20), testing::Contains("Plan 0")));
}

TEST_F(UnsavedSetup, KeepsItsUndoAtTheBriefingAndStaysAfterItIsPlayed) {
    write("Ana\n");
    addTo(1, "Zeke\n");
    click("Play");
    click("Back");
    EXPECT_EQ(labels(1), QStringList{"Zeke"});
    EXPECT_TRUE(page().isVisible() && session().undoStack().canUndo());
    click("Play");
    click("Start the game");
    click("Games");
    EXPECT_THAT(titlesOnShelf(), testing::ElementsAre("Gunfight"));
}

TEST_F(UnsavedSetup, InTwoWindowsKeepsBothSetsOfEdits) {
    retitle(page(), "Shared");
    ASSERT_TRUE(page().mayLeave());
    SetupPage other;
    other.openDraft(scenariosOnShelf().at(0).path);
    retitle(other, "Theirs");
    other.mayLeave();
    retitle(page(), "Ours");
    page().mayLeave();
    EXPECT_TRUE(banner().contains("Another window"));
    EXPECT_THAT(titlesOnShelf(), testing::UnorderedElementsAre("Ours", "Theirs"));
}

TEST_F(UnsavedSetup, IsNotDiscardedByAnotherWindowThatSavesItsOwnVersion) {
    retitle(page(), "Shared");
    page().mayLeave();
    SetupPage other;
    other.openDraft(scenariosOnShelf().at(0).path);
    retitle(page(), "Ours");
    page().mayLeave();
    other.saveAs(pathText(folder / "theirs"));
    EXPECT_THAT(titlesOnShelf(), testing::UnorderedElementsAre("Ours", "Shared"));
}

TEST_F(UnsavedSetup, CanBeSavedUnfinishedAndCtrlSRemembersTheFile) {
    const TerrainPiece barn{.name = "Barn", .outline = {{1, 1}, {5, 1}, {5, 4}, {1, 4}}};
    session().change("barn", [&](Scenario& edited, Selection&) { edited.terrain = {barn}; });
    visitPopup([&] { pressSave(); },
               [&](QWidget& popup) {
                   dynamic_cast<QFileDialog&>(popup)
                       .findChild<QLineEdit*>("fileNameEdit")
                       ->setText(pathText(folder / "ranch"));
                   dynamic_cast<QDialog&>(popup).accept();
               });
    EXPECT_THAT(readScenarioFile(folder / "ranch.toml").terrain, testing::ElementsAre(barn));

    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    retitle(page(), "Ranch");
    pressSave();
    click("Back");
    EXPECT_THAT(titlesOnShelf(), testing::ElementsAre("Ranch"));
    EXPECT_EQ(QDir(pathText(folder / ".")).entryList(QDir::Files), QStringList{"ranch.toml"});
    click("Ranch");
    EXPECT_TRUE(page().isVisible());
    EXPECT_THAT(scenario().terrain, testing::ElementsAre(barn));
}

TEST_F(UnsavedSetup, RemembersItsFileThroughTheBriefingAndThroughADraft) {
    const auto file = folder.write("noon.toml", writeScenario(*streetFight(1)->scenario));
    window.open(pathText(file));
    click("Change figures");
    retitle(page(), "Later");
    page().editNew();
    page().openDraft(std::ranges::max(scenariosOnShelf(), {}, &ShelfItem::kind).path);
    pressSave();
    EXPECT_EQ(readScenarioFile(file).title, "Later");
    EXPECT_THAT(titlesOnShelf(), testing::ElementsAre("Later"));
}

TEST_F(UnsavedSetup, SavesTheNumberThatIsStillBeingTyped) {
    page().saveAs(pathText(folder / "wide"));
    showTab(2);
    auto& width = control<QDoubleSpinBox>("Width");
    width.setFocus();
    width.selectAll();
    write("48");
    pressSave();
    EXPECT_EQ(readScenarioFile(folder / "wide.toml").table.size.x, 48);
    EXPECT_FALSE(text().contains("Edits not saved"));
    retitle(page(), "Wider");
    EXPECT_TRUE(text().contains("Edits not saved in wide.toml"));
}

TEST_F(UnsavedSetup, StartedFromAFileNeverSavesOverItUnasked) {
    retitle(page(), "Episode one");
    page().saveAs(pathText(folder / "one"));
    visitPopup([&] { click("Start from"); },
               [](QWidget& menu) {
                   for (QAction* action : menu.findChildren<QAction*>()) {
                       if (action->text().startsWith("Episode one")) return action->trigger();
                   }
               });
    retitle(page(), "Episode two");
    visitPopup([&] { click("Save"); }, [](QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); });
    EXPECT_THAT(titlesOnShelf(), testing::UnorderedElementsAre("Episode one", "Episode two"));
}

TEST_F(UnsavedSetup, ThatCannotBeWrittenIsNotLeftWithoutAPrompt) {
    const std::vector<std::function<void()>> waysOut{[&] { window.close(); }, [&] { click("Back"); },
                                                     [&] { page().editNew(); }};
    {
        const FullDisk disk;
        retitle(page(), "Precious");
        for (const auto& leave : waysOut) {
            const std::string prompt = answerPrompt(leave, "Cancel");
            if (prompt.find("File too large") == std::string::npos || !page().isVisible()) break;
            retitle(page(), scenario().title + "!");
        }
    }
    EXPECT_EQ(scenario().title, "Precious!!!");
    EXPECT_TRUE(window.close());
    EXPECT_THAT(titlesOnShelf(), testing::ElementsAre("Precious!!!"));
}

TEST_F(UnsavedSetup, SavedOverATypedFileKeepsTheOriginalOnce) {
    page().openFile(pathText(folder.write("typed.toml", typed)));
    for (const char* title : {"First", "Second"}) {
        retitle(page(), title);
        pressSave();
        EXPECT_EQ(readScenarioFile(folder / "typed.toml").title, title);
        EXPECT_EQ(banner().contains("typed (original).toml"), title == std::string("First"));
    }
    EXPECT_EQ(contentsOf(folder / "typed (original).toml"), typed);
    EXPECT_EQ(QDir(pathText(folder / ".")).entryList(QDir::Files).size(), 2);
}

TEST_F(UnsavedSetup, SavedOverAFileThatChangedMeanwhileKeepsThatToo) {
    page().saveAs(pathText(folder / "ours"));
    Scenario synced = scenario();
    synced.title = "From the other laptop";
    folder.write("ours.toml", writeScenario(synced));
    retitle(page(), "From this one");
    pressSave();
    EXPECT_EQ(readScenarioFile(folder / "ours.toml").title, "From this one");
    EXPECT_EQ(readScenarioFile(folder / "ours (original).toml"), synced);
}

}  // namespace
}  // namespace lonestar::test
