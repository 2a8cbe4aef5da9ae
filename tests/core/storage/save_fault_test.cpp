#include <gmock/gmock.h>
#include <sqlite3.h>

#include <cstdlib>
#include <map>

#include "core/storage/save_database.h"
#include "core/storage/save_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace lonestar::test {
namespace {

constexpr int killed = 9;

/// While one lives, SQLite's writes fail from the given one on, as on a full disk; or the process dies there.
class FailingDisk {
public:
    FailingDisk(int goodWrites, bool die) {
        writesLeft = goodWrites;
        dying = die;
        failing.xOpen = &open;
        failing.zName = "failing";
        sqlite3_vfs_register(&failing, 1);
    }
    ~FailingDisk() {
        sqlite3_vfs_unregister(&failing);
        sqlite3_vfs_register(system, 1);
    }

private:
    /// The system's methods for a file, with its own xWrite kept aside.
    struct Methods : sqlite3_io_methods {
        decltype(sqlite3_io_methods::xWrite) write;
    };

    static int open(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
        static std::map<const sqlite3_io_methods*, Methods> replaced;
        const int result = system->xOpen(system, name, file, flags, granted);
        if (file->pMethods == nullptr) return result;
        Methods& methods = replaced[file->pMethods] = {*file->pMethods, file->pMethods->xWrite};
        methods.xWrite = &writeOrFail;
        file->pMethods = &methods;
        return result;
    }

    static int writeOrFail(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
        if (writesLeft-- > 0) return static_cast<const Methods*>(file->pMethods)->write(file, bytes, size, offset);
        if (dying) std::_Exit(killed);
        return SQLITE_FULL;
    }

    static inline sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
    static inline sqlite3_vfs failing = *system;
    static inline int writesLeft = 0;
    static inline bool dying = false;
};

Game gameAfter(int clicks) {
    Game game(endlessSetup(4), 5);
    while (clicks-- > 0) game.answer(game.question()->preset);
    return game;
}

TEST(SaveFaults, AWriteThatFailsAtAnyPointLosesNothing) {
    int goodWrites = 0;
    for (;; ++goodWrites) {
        const ScratchFolder folder;
        Game game = gameAfter(6);
        const Game acknowledged = game;
        const auto file = SaveFile::create(folder / "game", game);
        game.addFigure(0, {.name = "Deputy"});
        const std::string refusal = refusalOf([&] {
            const FailingDisk disk(goodWrites, false);
            file->write(game);
        });
        if (refusal.empty()) break;
        EXPECT_THAT(refusal, testing::HasSubstr("full"));
        EXPECT_EQ(differenceBetween(readSavedGame(folder / "game"), acknowledged), "") << goodWrites;

        game.answer(game.question()->preset);
        file->write(game);
        EXPECT_EQ(differenceBetween(readSavedGame(folder / "game"), game), "") << goodWrites;
    }
    EXPECT_GT(goodWrites, 5);
}

TEST(SaveFaults, ANewSaveThatFailsLeavesNoFile) {
    const ScratchFolder folder;
    Game game = gameAfter(2);
    for (int goodWrites = 0; goodWrites < 6; ++goodWrites) {
        const FailingDisk disk(goodWrites, false);
        EXPECT_NE(refusalOf([&] { SaveFile::create(folder / "game", game); }), "");
        EXPECT_TRUE(std::filesystem::is_empty(folder / "."));
    }
}

// These need fork(). test_app_cli kills the real program on every system.
#ifndef _WIN32

TEST(SaveFaults, AKillAtAnyWriteReopensOnTheSameQuestion) {
    const ScratchFolder folder;
    Game acknowledged = gameAfter(6);
    SaveFile::create(folder / "game", acknowledged);
    int goodWrites = 0;
    for (;; ++goodWrites) {
        const auto copy = folder.write("copy" + std::to_string(goodWrites), contentsOf(folder / "game"));
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            const auto file = SaveFile::open(copy);
            Game game = file->load();
            game.answer(game.question()->preset);
            const FailingDisk disk(goodWrites, true);
            file->write(game);
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        const bool died = WEXITSTATUS(status) == killed;
        EXPECT_EQ(differenceBetween(SaveFile::open(copy)->load(), died ? acknowledged : gameAfter(7)), "");
        if (!died) break;
    }
    EXPECT_GT(goodWrites, 5);
}

int formatOf(const std::filesystem::path& file) { return readRecords(file).storedFormat(); }

TEST(SaveFaults, AnUpgradeThatFailsOrIsKilledAtAnyWriteLeavesOneWholeGame) {
    const std::string frozen = contentsOf(LONESTAR_SOURCE_DIR "/tests/saves/format-1-sealed/own-rules.lonestar");
    const ScratchFolder folder;
    const Game before = readSavedGame(folder.write("before", frozen));
    Game after = before;
    after.undo();
    for (const bool die : {false, true}) {
        int goodWrites = 0;
        for (bool upgraded = false; !upgraded || goodWrites < 80; ++goodWrites) {
            const auto copy = folder.write("copy" + std::to_string(goodWrites), frozen);
            const pid_t child = fork();
            ASSERT_GE(child, 0);
            if (child == 0) {
                const auto file = SaveFile::open(copy);
                Game game = file->load();
                game.undo();
                const FailingDisk disk(goodWrites, die);
                refusalOf([&] { file->write(game); });
                _exit(0);
            }
            waitpid(child, nullptr, 0);
            upgraded = formatOf(copy) == saveFormat;
            ASSERT_EQ(differenceBetween(SaveFile::open(copy)->load(), upgraded ? after : before), "") << goodWrites;
            ASSERT_TRUE(!upgraded || goodWrites > 5);
            ASSERT_LT(goodWrites, 200);
        }
    }
}

#endif

}  // namespace
}  // namespace lonestar::test
