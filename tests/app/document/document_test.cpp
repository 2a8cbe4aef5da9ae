#include "app/files/document.h"

#include <gmock/gmock.h>

#include <QFile>
#include <QSignalSpy>

#include "app/files/shelf.h"
#include "app/files/whole_file.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/full_disk.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

QString pathText(const std::filesystem::path& path) { return QString::fromStdString(path.string()); }

TEST(Document, SavesAClickBeforeItShows) {
    Document document(endlessSetup(2), 1);
    int savedClick = none;
    QObject::connect(&document, &Document::changed,
                     [&] { savedClick = readSavedGame(toPath(document.path())).bookmark().click; });
    EXPECT_TRUE(document.apply(document.view().question()->preset));
    EXPECT_EQ(savedClick, 1);
}

TEST(Document, ARefusedClickChangesNothing) {
    Document document(endlessSetup(2), 1);
    const QSignalSpy changed(&document, &Document::changed);
    const QSignalSpy refused(&document, &Document::refused);
    EXPECT_FALSE(document.apply(Undo{}));
    EXPECT_EQ(changed.count(), 0);
    EXPECT_EQ(refused.count(), 1);
}

TEST(Document, EachGameHasItsOwnFileAndIsListed) {
    std::optional<Document> earlier(std::in_place, endlessSetup(2), 1);
    earlier->apply(earlier->view().question()->preset);
    const QString first = earlier->path();
    const Document later(endlessSetup(2), 2);
    QStringList listed;
    for (const ShelfItem& game : gamesOnShelf()) listed << game.path;
    EXPECT_THAT(listed, testing::IsSupersetOf({first, later.path()}));
    EXPECT_NE(first, later.path());

    EXPECT_THAT(refusalOf([&] { const Document second(first); }), testing::HasSubstr("already open"));
    earlier.reset();
    EXPECT_EQ(Document(first).game().bookmark().click, 1);
    EXPECT_NE(refusalOf([&] { const Document absent("absent.lonestar"); }), "");
}

TEST(Document, KeepsTheGameThroughAFailedWriteAndCatchesUp) {
    Document document(endlessSetup(2), 1);
    {
        const FullDisk disk;
        document.apply(document.view().question()->preset);
    }
    EXPECT_FALSE(document.saved());
    EXPECT_EQ(document.game().bookmark().click, 1);
    document.apply(document.view().question()->preset);
    EXPECT_TRUE(document.saved());
    EXPECT_EQ(differenceBetween(readSavedGame(toPath(document.path())), document.game()), "");
}

TEST(Document, SavesElsewhereButNeverOverAFile) {
    const ScratchFolder folder;
    Document document(endlessSetup(2), 1);
    {
        const FullDisk disk;
        document.apply(document.view().question()->preset);
    }
    EXPECT_FALSE(document.saveAs(pathText(folder.write("taken.lonestar", "precious"))));
    EXPECT_FALSE(document.saved());
    EXPECT_TRUE(document.saveAs(pathText(folder / "новая игра.lonestar")));
    document.apply(document.view().question()->preset);
    EXPECT_EQ(readSavedGame(folder / "новая игра.lonestar").bookmark().click, 2);
}

TEST(Document, SelectsAnotherFigureWhenUndoTakesItsOwn) {
    Document document(endlessSetup(2), 1);
    document.apply(AddFigure{0, {.name = "Deputy"}});
    document.select(4);
    EXPECT_EQ(document.selected(), 4);
    document.apply(Undo{});
    EXPECT_LT(document.selected(), 4);
}

TEST(WholeFile, AFailedWriteLeavesTheOldFile) {
    const ScratchFolder folder;
    const auto file = folder.write("notes.md", "old");
    const std::string refusal = refusalOf([&] {
        const FullDisk disk;
        writeWholeFile(pathText(file), QByteArray(100, 'x'));
    });
    EXPECT_THAT(refusal, testing::HasSubstr("notes.md"));
    EXPECT_EQ(contentsOf(file), "old");
}

TEST(WholeFile, NamesTheCauseOfAWriteThatIsCutShort) {
    const ScratchFolder folder;
    for (const int size : {100, 100000}) {
        const FullDisk disk;
        EXPECT_THAT(refusalOf([&] { writeWholeFile(pathText(folder / "sheets.pdf"), QByteArray(size, 'x')); }),
                    testing::HasSubstr("File too large"));
    }
}

TEST(WholeFile, NeverReplacesASavedGame) {
    const ScratchFolder folder;
    Game game(endlessSetup(1), 1);
    SaveFile::create(folder / "story.md", game);
    EXPECT_THAT(refusalOf([&] { writeWholeFile(pathText(folder / "story.md"), "news"); }),
                testing::HasSubstr("saved game"));
    EXPECT_EQ(differenceBetween(readSavedGame(folder / "story.md"), game), "");
}

TEST(WholeFile, MakesNamesThatAnySystemAccepts) {
    EXPECT_EQ(safeFileName("../Noon: at\nthe <depot>?."), "Noon at the depot");
    EXPECT_EQ(safeFileName("Nul"), "_Nul");
    EXPECT_EQ(safeFileName("//"), "Untitled");
    EXPECT_LE(safeFileName(QString(500, u'砦')).toUtf8().size(), 200);
    EXPECT_EQ(withSuffix("a.PDF", "pdf"), "a.PDF");
    EXPECT_EQ(withSuffix("Sgt. Warren", ".pdf"), "Sgt. Warren.pdf");
}

TEST(WholeFile, PutsTheBackdropBesideTheScenarioWithoutReplacingAnother) {
    const ScratchFolder folder;
    folder.write("town.png", "another town");
    Scenario scenario = *endlessSetup(1)->scenario;
    scenario.table.picture = Backdrop{.file = "/pictures/town.png", .size = {36, 24}, .data = "pixels"};
    saveScenarioFile(pathText(folder / "town.toml"), scenario);
    saveScenarioFile(pathText(folder / "town.toml"), scenario);
    EXPECT_EQ(readScenarioFile(folder / "town.toml").table.picture->file, "town (2).png");
    EXPECT_EQ(readScenarioFile(folder / "town.toml").table.picture->data, "pixels");
    EXPECT_EQ(contentsOf(folder / "town.png"), "another town");
}

}  // namespace
}  // namespace lonestar::test
