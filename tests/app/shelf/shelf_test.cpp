#include "app/files/shelf.h"

#include <gmock/gmock.h>

#include <QAction>
#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>
#include <QTextBrowser>

#include "app/files/home.h"
#include "app/files/whole_file.h"
#include "app/screens/start/tile.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/path_text.h"
#include "tests/support/app/played_window.h"
#include "tests/support/app/prompt.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct EmptyShelf {
    EmptyShelf() {
        QDir(dataFolder()).removeRecursively();
        QSettings().clear();
    }
};

class Shelf : public testing::Test, EmptyShelf, protected PlayedWindow {
protected:
    /// A save of one click, left on that day of March 2026.
    static QString shelve(const QString& path, int day, const std::optional<Outcome>& outcome = {}) {
        QDir().mkpath(QFileInfo(path).path());
        Game game(streetFight(1), 1);
        outcome ? game.end(*outcome) : game.answer(game.question()->preset);
        SaveFile::create(toPath(path), game);
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::Append));
        file.setFileTime(QDateTime(QDate(2026, 3, day), QTime(20, 0)), QFile::FileModificationTime);
        return path;
    }
    static QString inFolder(const QString& name) { return gamesFolder() + '/' + name + ".lonestar"; }

    void comeBack() {
        QEvent activation(QEvent::WindowActivate);
        QApplication::sendEvent(&window, &activation);
        QApplication::processEvents();
    }
    void search(const QString& words) {
        press(Qt::Key_Escape, {});
        for (const QChar letter : words) {
            QTest::sendKeyEvent(QTest::Click, window.focusWidget(), Qt::Key_A, QString(letter), Qt::NoModifier);
        }
        QApplication::processEvents();
    }
    /// "name: footer" of each tile of the player's.
    std::vector<std::string> ownTiles() const {
        std::vector<std::string> tiles;
        for (const Tile* tile : window.findChildren<Tile*>()) {
            if (tile->isVisible() && !tile->actions().isEmpty())
                tiles.push_back((tile->text() + ':' + tile->accessibleDescription()).toStdString());
        }
        return tiles;
    }
    void choose(const QString& tile, const QString& text) {
        for (QAction* action : button(tile)->actions()) {
            if (action->text() == text) action->trigger();
        }
        QApplication::processEvents();
        QApplication::processEvents();
    }
    void rename(const QString& tile, const QString& name) {
        visitPopup([&] { choose(tile, "Rename…"); },
                   [&](QWidget& popup) {
                       dynamic_cast<QInputDialog&>(popup).setTextValue(name);
                       dynamic_cast<QInputDialog&>(popup).accept();
                   });
    }

    ScratchFolder elsewhere;
};

TEST_F(Shelf, FindsEachOfThreeHundredGamesWithItsDateAndResult) {
    const QString usual = shelve(inFolder("Evening 0"), 20);
    for (int number = 1; number < 297; ++number) QFile::copy(usual, inFolder("Evening " + QString::number(number)));
    shelve(inFolder("Río Bravo"), 1, Outcome{Grade::Win, SideSet().set(0)});
    shelve(inFolder("Old/Street fight 2026-03-02 (2)"), 2, Outcome{Grade::MarginalWin, SideSet().set(1)});
    shelve(inFolder("Dusk"), 3, Outcome{});
    comeBack();
    EXPECT_TRUE(text().contains("Your games (300)", Qt::CaseInsensitive));

    search("rio");
    EXPECT_THAT(ownTiles(), ElementsAre(HasSubstr("Río Bravo: You won in round 1 · 1 Mar 2026, 20:00")));
    search("LOST march");
    EXPECT_THAT(ownTiles(), ElementsAre(HasSubstr("Street fight: You lost narrowly in round 1 · 2 Mar 2026")));
    search("2026-03-03");
    EXPECT_THAT(ownTiles(), ElementsAre(HasSubstr("Dusk: A tie")));
    search("evening");
    while (auto* more = button("Show more")) more->click();
    EXPECT_EQ(ownTiles().size(), 297U);
    search("evening 2");
    press(Qt::Key_Return, {});
    EXPECT_EQ(document().path(), inFolder("Evening 2"));
}

TEST_F(Shelf, NeedsNoPreferences) {
    shelve(inFolder("Here"), 1);
    window.open(shelve(pathText(elsewhere / "There.lonestar"), 2));
    QSettings().clear();
    click("Games");
    EXPECT_THAT(ownTiles(), ElementsAre(HasSubstr("There: Round 1"), HasSubstr("Here: Round 1")));
    choose("There", "Take off this list");
    EXPECT_THAT(ownTiles(), ElementsAre(HasSubstr("Here")));
    EXPECT_TRUE(exists(elsewhere / "There.lonestar"));
}

TEST_F(Shelf, TakesOverTheRecentGamesOfTheFirstRelease) {
    QSettings().setValue("games/recent", QStringList{shelve(pathText(elsewhere / "Friday"), 1), "/gone.lonestar"});
    comeBack();
    QSettings().clear();
    comeBack();
    EXPECT_THAT(ownTiles(), ElementsAre(HasSubstr("Friday")));
}

TEST_F(Shelf, ListsASyncedFolderAndADamagedFile) {
    shelve(inFolder("Before"), 1);
    setGamesFolder(pathText(elsewhere / "."));
    shelve(pathText(elsewhere / "Noon (Tom's conflicted copy).lonestar"), 2);
    elsewhere.write("Torn.lonestar", "half a file");
    EXPECT_TRUE(QTest::qWaitFor([&] { return ownTiles().size() == 3; }, 60000));
    EXPECT_THAT(ownTiles(),
                ElementsAre(HasSubstr("Torn: Cannot be opened"), HasSubstr("conflicted"), HasSubstr("Before")));
    start(streetFight(1));
    EXPECT_TRUE(equivalent(toPath(document().path()).parent_path(), elsewhere / "."));
}

TEST_F(Shelf, RenamesButNeverOverAnotherGameOrOneInPlay) {
    shelve(inFolder("First"), 1);
    shelve(inFolder("Second"), 2, Outcome{});
    comeBack();
    rename("First", "Second");
    EXPECT_TRUE(text().contains("already"));
    EXPECT_TRUE(readSaveSummary(toPath(inFolder("Second"))).over);
    rename("First", "../Тёмная <b>ночь");
    EXPECT_EQ(QDir(gamesFolder()).entryList(QDir::Files), QStringList({"Second.lonestar", "Тёмная b ночь.lonestar"}));

    const Document inPlay(inFolder("Second"));
    rename("Second", "Third");
    EXPECT_TRUE(text().contains("already open"));
    choose("Second", "Move to the trash");
    EXPECT_TRUE(QFile::exists(inFolder("Second")));
}

TEST_F(Shelf, MovesAGameOrADraftToTheTrashAndBack) {
    if (qEnvironmentVariableIsSet("WINEHOMEDIR")) GTEST_SKIP() << "Wine lacks the call by which Qt reaches the bin.";
    shelve(inFolder("Noon"), 1);
    QDir().mkpath(draftsFolder() + "/one");
    saveScenarioFile(draftsFolder() + "/one/" + draftFileName, {.title = "Half a town"});
    comeBack();
    const QDir trash(qEnvironmentVariable("XDG_DATA_HOME") + "/Trash");
    for (const char* name : {"Noon", "Half a town"}) {
        choose(name, "Move to the trash");
        EXPECT_EQ(button(name), nullptr) << text().toStdString();
        EXPECT_TRUE(onWindows || !QDir(trash.filePath("files")).isEmpty());
        click("Put it back");
        EXPECT_NE(button(name), nullptr);
        EXPECT_TRUE(QDir(trash.filePath("info")).isEmpty());
    }
}

TEST_F(Shelf, ShowsAGameInTheFileManager) {
    shelve(inFolder("Noon"), 1);
    comeBack();
    QTextBrowser desktop;  // Any object with a signal that takes a URL will do.
    QSignalSpy opened(&desktop, &QTextBrowser::anchorClicked);
    QDesktopServices::setUrlHandler("file", &desktop, "anchorClicked");
    choose("Noon", "Show in the file manager");
    QDesktopServices::unsetUrlHandler("file");
    EXPECT_EQ(opened.value(0).value(0).toUrl(), QUrl::fromLocalFile(gamesFolder()));
}

TEST_F(Shelf, HasReceivedScenariosBesideTheShippedOnes) {
    Scenario received = *streetFight(2)->scenario;
    received.title = "From Tom";
    window.open(pathText(elsewhere.write("tom.toml", writeScenario(received))));
    click("Back");
    QDir().mkpath(scenariosFolder());
    saveScenarioFile(scenariosFolder() + "/mine.toml", {.title = "Mine"});
    comeBack();
    EXPECT_THAT(ownTiles(),
                testing::UnorderedElementsAre(HasSubstr("From Tom: 4 figures"), HasSubstr("Mine: Unfinished")));
    EXPECT_NE(button("The Intruders"), nullptr);
    click("From Tom");
    click("start");
    EXPECT_EQ(game().setup().title, "From Tom");
}

TEST_F(Shelf, LetsGoOfASaveAndContinuesWithWhatIsThereNow) {
    start(streetFight(3));
    const QString path = document().path();
    click("Games");
    EXPECT_FALSE(isBeingPlayed(toPath(path)));
    Game later = readSavedGame(toPath(path));
    for (int clicks = 0; clicks < 3; ++clicks) later.answer(later.question()->preset);
    SaveFile::create(toPath(path + ".part"), later);
    std::filesystem::rename(toPath(path + ".part"), toPath(path));
    click("continue");
    EXPECT_EQ(game().bookmark().click, 3);

    click("Games");
    const std::string older = contentsOf(toPath(shelve(pathText(elsewhere / "older"), 1)));
    elsewhere.write(toPath(path), older);
    click("continue");
    click("confirm");
    EXPECT_EQ(readSavedGame(toPath(path)).bookmark().click, 2);
}

TEST_F(Shelf, AsksBeforeTheLastCopyOfAGameGoes) {
    needOpenFilesToMove();
    start(streetFight(2));
    click("confirm");
    const QString path = document().path();
    QFile::remove(path);
    EXPECT_THAT(answerPrompt([&] { window.close(); }, "Cancel"), HasSubstr("moved or deleted"));
    EXPECT_TRUE(window.isVisible() && text().contains("Not saved"));
    answerPrompt([&] { click("Games"); }, "Save it again");
    EXPECT_EQ(readSavedGame(toPath(path)).bookmark().click, 1);

    window.open(path);
    QFile::rename(path, path + ".bak");
    answerPrompt([&] { window.close(); }, "Discard it");
    EXPECT_FALSE(window.isVisible() || QFile::exists(path));
}

TEST_F(Shelf, SaysWhenAnotherFileHasTakenTheSavesPlace) {
    const std::string other = contentsOf(toPath(shelve(pathText(elsewhere / "other"), 1)));
    window.open(shelve(inFolder("Noon"), 1));
    click("undo");
    elsewhere.write(toPath(inFolder("Noon")), other);
    click("confirm");
    EXPECT_TRUE(text().contains("“Noon (kept).lonestar”"));
    click("Open the other");
    EXPECT_EQ(document().path(), inFolder("Noon"));

    click("confirm");
    elsewhere.write(toPath(inFolder("Noon")), other);
    EXPECT_THAT(answerPrompt([&] { window.close(); }, "OK"), HasSubstr("Noon (kept 2)"));
    EXPECT_EQ(readSavedGame(toPath(inFolder("Noon (kept 2)"))).bookmark().click, 2);
}

}  // namespace
}  // namespace lonestar::test
