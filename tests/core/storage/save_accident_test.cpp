#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/storage/save_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

// What file managers, sync programs and second laptops do to a save that is being played.
namespace lonestar::test {
namespace {

class SaveAccidents : public testing::Test {
protected:
    /// Reopened, so that the early steps are in no Game's memory.
    SaveAccidents() {
        SaveFile::create(path, game);
        older = contentsOf(path);
        file = SaveFile::open(path);
        for (int click = 0; click < 20; ++click) game.answer(game.question()->preset);
        file->write(game);
        file.reset();
        file = SaveFile::open(path);
        game = file->load();
    }

    Found click() {
        game.answer(game.question()->preset);
        return file->write(game);
    }

    /// The bytes of the save after another laptop has changed its copy so.
    std::string playedElsewhere(const std::function<void(Game&)>& play) const {
        const ScratchFolder laptop;
        const auto theirs = SaveFile::open(laptop.write("game", contentsOf(path)));
        Game other = theirs->load();
        play(other);
        theirs->write(other);
        return contentsOf(laptop / "game");
    }

    void expectWholeGameIn(const std::string& name) {
        EXPECT_EQ(file->path(), folder / name);
        Game kept = readSavedGame(folder / name);
        EXPECT_EQ(differenceBetween(kept, game), "");
        while (kept.undoable()) kept.undo();
        EXPECT_EQ(kept.bookmark().click, 0);
    }

    ScratchFolder folder;
    /// With the signs that a URI gives a meaning, as far as the system allows them in a name.
    std::string stem = onWindows ? "noon #1%41" : "noon #1%41?";
    std::filesystem::path path = folder / (stem + ".lonestar");
    Game game{endlessSetup(2), 7};
    std::string older;
    std::unique_ptr<SaveFile> file;
};

TEST_F(SaveAccidents, AnOlderCopyOverTheSaveIsLeftAndOurGameKeptBesideIt) {
    folder.write(path.filename(), older);
    EXPECT_EQ(click(), Found::Another);
    EXPECT_EQ(click(), Found::Ours);
    EXPECT_TRUE(contentsOf(path) == older);
    expectWholeGameIn(stem + " (kept).lonestar");
    EXPECT_EQ(SaveFile::open(path)->load().bookmark().click, 0);

    folder.write(file->path().filename(), "not even a save");
    EXPECT_EQ(click(), Found::Another);
    expectWholeGameIn(stem + " (kept 2).lonestar");
}

TEST_F(SaveAccidents, ACopyWithAsManyClicksIsStillAnotherGame) {
    const std::string theirs = playedElsewhere([](Game& other) { other.correct([](State& s) { s[0].down = true; }); });
    game.correct([](State& state) { state[1].down = true; });
    file->write(game);
    const auto written = last_write_time(path);
    folder.write(path.filename(), theirs);
    last_write_time(path, written);
    EXPECT_EQ(click(), Found::Another);
    EXPECT_TRUE(contentsOf(path) == theirs);
}

TEST_F(SaveAccidents, ALaterVersionMovedIntoPlaceKeepsItsRounds) {
    needOpenFilesToMove();
    const std::string later = playedElsewhere([](Game& other) {
        for (int click = 0; click < 9; ++click) other.answer(other.question()->preset);
    });
    rename(folder.write("incoming", later), path);
    EXPECT_EQ(file->glance(), Found::Another);
    EXPECT_EQ(click(), Found::Another);
    EXPECT_EQ(readSavedGame(path).bookmark().click, 29);
    expectWholeGameIn(stem + " (kept).lonestar");
}

TEST_F(SaveAccidents, AnEqualFileIsTakenAsOursAndHeld) {
    needOpenFilesToMove();
    rename(folder.write("incoming", contentsOf(path)), path);
    EXPECT_EQ(click(), Found::Ours);
    EXPECT_TRUE(isBeingPlayed(path));
    SQLite::Database(path.string(), SQLite::OPEN_READWRITE).exec("ANALYZE; VACUUM");
    EXPECT_EQ(click(), Found::Ours);
    expectWholeGameIn(stem + ".lonestar");
}

TEST_F(SaveAccidents, ADeletedOrMovedSaveIsWrittenAgainInItsPlace) {
    needOpenFilesToMove();
    remove(path);
    EXPECT_EQ(file->glance(), Found::Nothing);
    EXPECT_EQ(click(), Found::Nothing);
    expectWholeGameIn(stem + ".lonestar");

    rename(path, folder / "moved");
    const std::string moved = contentsOf(folder / "moved");
    EXPECT_EQ(click(), Found::Nothing);
    EXPECT_TRUE(contentsOf(folder / "moved") == moved);
    EXPECT_FALSE(isBeingPlayed(folder / "moved"));
    expectWholeGameIn(stem + ".lonestar");
}

TEST_F(SaveAccidents, WithItsFolderGoneTheGameWaitsInMemory) {
    needOpenFilesToMove();
    create_directory(folder / "stick");
    file = SaveFile::create(folder / "stick/game", game);
    remove_all(folder / "stick");
    EXPECT_THAT(refusalOf([&] { click(); }), testing::HasSubstr("moved or deleted"));
    create_directory(folder / "stick");
    EXPECT_EQ(click(), Found::Nothing);
    expectWholeGameIn("stick/game");
}

TEST_F(SaveAccidents, AJournalOfAnEarlierFileTakesNoRoundsBack) {
    // What a crash in mid-write leaves. It is copied aside, since SQLite removes it here.
    std::string journal;
    {
        SQLite::Database writer(path.string(), SQLite::OPEN_READWRITE);
        writer.exec("PRAGMA synchronous = OFF; BEGIN; DELETE FROM steps; DELETE FROM game");
        journal = contentsOf(path.string() + "-journal");
    }
    for (int clicks = 0; clicks < 30; ++clicks) click();
    folder.write(path.filename().string() + "-journal", journal);
    EXPECT_EQ(click(), Found::Ours);
    folder.write(path.filename().string() + "-journal", journal);
    EXPECT_EQ(readSaveSummary(path).round, game.state().round);
    expectWholeGameIn(stem + ".lonestar");
}

}  // namespace
}  // namespace lonestar::test
