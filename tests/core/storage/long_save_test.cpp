#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/model/json_codec.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_database.h"
#include "core/storage/save_file.h"
#include "tests/support/core/full_disk.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

namespace lonestar::test {
namespace {

/// The numbers of the steps that differ in anything, or cannot be read.
std::vector<int> stepsThatDiffer(const Game& saved, const Game& played) {
    const auto same = [](const Event& a, const Event& b) {
        return a.kind == b.kind && a.click == b.click && *a.fields == *b.fields;
    };
    EXPECT_EQ(saved.bookmark(), played.bookmark());
    std::vector<int> differing;
    for (int index = 0; index < played.history().stepCount(); ++index) {
        StepPtr step;
        refusalOf([&] { step = saved.history().step(index); });
        const StepPtr expected = played.history().step(index);
        if (!step || codec::encode(*step) != codec::encode(*expected) ||
            !std::ranges::equal(step->events, expected->events, same)) {
            differing.push_back(index);
        }
    }
    return differing;
}

TEST(SavedSteps, ComeBackWholeAfterAnyClicksAndReopenings) {
    const ScratchFolder folder;
    Game unsaved(endlessSetup(3), 3);
    Game game = unsaved;
    auto file = SaveFile::create(folder / "game", game);
    RandomPlayer chance(4);
    for (unsigned turn = 0; turn < 300; ++turn) {
        const int choice = chance.below(20);
        for (Game* played : {&unsaved, &game}) {
            RandomPlayer player(turn);
            refusalOf([&] {
                if (choice < 3) return played->correct([&](State& state) { player.correct(played->setup(), state); });
                if (choice == 3 && turn % 5 == 0) return void(played->addFigure(0, {.name = "Deputy"}));
                for (int count = player.below(12); choice == 4 && count > 0; --count) played->undo();
                if (choice == 5) played->redo();
                if (choice > 5 && played->question()) played->answer(player.legalAnswer(*played));
            });
        }
        file->write(game);
        if (chance.below(25) > 0) continue;
        file.reset();
        file = SaveFile::open(folder / "game");
        game = file->load();
    }
    EXPECT_GT(unsaved.history().stepCount(), 100);
    EXPECT_THAT(stepsThatDiffer(readSavedGame(folder / "game"), unsaved), testing::IsEmpty());
}

TEST(SavedSteps, TakeAtMost400BytesEachInAFightOf24) {
    Scenario scenario = *endlessSetup(12)->scenario;
    for (SideEntry& side : scenario.sides) {
        for (FigureEntry& figure : side.figures) figure.killedBy = 0;
    }
    const ScratchFolder folder;
    Game game(setupFor(scenario), 1);
    const auto file = SaveFile::create(folder / "game", game);
    const auto atFirst = file_size(folder / "game");
    while (game.question() && game.bookmark().stepCount < 250) {
        game.answer(game.question()->preset);
        file->write(game);
    }
    ASSERT_GT(game.bookmark().stepCount, 150);
    ASSERT_GT(std::ranges::count_if(game.state().figures, &FigureState::fallen), 5);
    EXPECT_LE((file_size(folder / "game") - atFirst) / game.bookmark().stepCount, 400U);
}

/// Long enough for its first steps to be read after it has opened.
class LongSave : public testing::Test {
protected:
    static const Game& played() {
        static const Game game = [] {
            Game longGame(endlessSetup(1), 2);
            while (longGame.bookmark().stepCount < 650) longGame.answer(longGame.question()->preset);
            return longGame;
        }();
        return game;
    }

    LongSave() {
        Game copy = played();
        SaveFile::create(path, copy);
    }

    void expectWholeOnceOverwritten(SaveFile& file) {
        Game game = file.load();
        folder.write(path.filename(), "not even a save");
        EXPECT_EQ(file.write(game), Found::Another);
        EXPECT_THAT(stepsThatDiffer(readSavedGame(kept), played()), testing::IsEmpty());
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "long.lonestar";
    std::filesystem::path kept = folder / "long (kept).lonestar";
};

TEST_F(LongSave, SurvivesBeingOverwritten) {
    const auto file = SaveFile::open(path);
    EXPECT_EQ(file->glance(), Found::Ours);
    expectWholeOnceOverwritten(*file);
}

TEST_F(LongSave, SurvivesBeingOverwrittenWithNoRoomForATemporaryFile) {
    std::optional<FullDisk> disk(2000);
    const auto file = SaveFile::open(path);
    const Found found = file->glance();
    disk.reset();
    EXPECT_EQ(found, Found::Ours);
    expectWholeOnceOverwritten(*file);
}

TEST_F(LongSave, SurvivesBeingDeletedAsItOpens) {
    needOpenFilesToMove();
    const auto file = SaveFile::open(path);
    remove(path);
    Game game = file->load();
    EXPECT_EQ(file->write(game), Found::Nothing);
    EXPECT_THAT(stepsThatDiffer(readSavedGame(path), played()), testing::IsEmpty());
}

TEST_F(LongSave, UndoesIntoItsFirstStepsAndPlaysOnFromThere) {
    const auto file = SaveFile::open(path);
    Game game = file->load();
    Game expected = played();
    for (Game* each : {&game, &expected}) {
        while (each->bookmark().openStep > 40) each->undo();
        each->correct([](State& state) { state[0].down = !state[0].down; });
    }
    EXPECT_EQ(file->write(game), Found::Ours);
    EXPECT_EQ(file->inspect(), Found::Ours);
    EXPECT_THAT(stepsThatDiffer(readSavedGame(path), expected), testing::IsEmpty());
}

TEST_F(LongSave, EarlyDamageIsFoundAfterOpeningAndCostsOnlyItsOwnSteps) {
    SQLite::Database(path.string(), SQLite::OPEN_READWRITE)
        .exec("UPDATE steps SET data = substr(data, 1, 99) WHERE number = 1");
    const std::string damaged = contentsOf(path);
    EXPECT_THAT(refusalOf([&] { readSavedGame(path); }), testing::HasSubstr("damaged"));

    const auto file = SaveFile::open(path);
    Game game = file->load();
    EXPECT_EQ(differenceBetween(game, played()), "");
    EXPECT_EQ(file->glance(), Found::Damaged);
    EXPECT_EQ(file->write(game), Found::Damaged);
    EXPECT_EQ(file->path(), kept);
    EXPECT_EQ(file->inspect(), Found::Ours);
    EXPECT_TRUE(contentsOf(path) == damaged);

    SaveFile::create(folder / "elsewhere", game);
    for (const std::filesystem::path& copy : {kept, folder / "elsewhere"}) {
        const Game rescued = readSavedGame(copy);
        EXPECT_THAT(
            stepsThatDiffer(rescued, played()),
            testing::AllOf(testing::SizeIs(32), testing::Each(testing::AllOf(testing::Ge(32), testing::Lt(64)))));
        EXPECT_THAT(refusalOf([&] { rescued.history().step(40); }), testing::HasSubstr("were lost"));
    }
}

TEST_F(LongSave, AScrambledByteIsRefusedReportedOrHarmless) {
    const std::string bytes = contentsOf(path);
    const SaveRecords sound = readRecords(path);
    RandomPlayer chance(1);
    int foundLate = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::string scrambled = bytes;
        const int place = chance.below(static_cast<int>(bytes.size()));
        scrambled[place] = static_cast<char>(scrambled[place] ^ (1 + chance.below(255)));
        const auto copy = folder.write("scrambled", scrambled);
        std::unique_ptr<SaveFile> file;
        if (!refusalOf([&] { file = SaveFile::open(copy); }).empty()) continue;
        if (file->glance() == Found::Damaged) {
            ++foundLate;
            continue;
        }
        const SaveRecords records = readRecords(copy);
        for (int number = 0; number < sound.count(SaveTable::Steps); ++number) {
            EXPECT_TRUE(records.read(SaveTable::Steps, number) == sound.read(SaveTable::Steps, number)) << place;
        }
    }
    EXPECT_GT(foundLate, 5);
}

}  // namespace
}  // namespace lonestar::test
