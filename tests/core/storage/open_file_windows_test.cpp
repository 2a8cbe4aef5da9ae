#ifdef _WIN32

#include <gmock/gmock.h>

#include "core/storage/save_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

// Last, as its macros would spoil our headers.
#include <windows.h>

namespace lonestar::test {
namespace {

class OpenOnWindows : public testing::Test {
protected:
    HANDLE openAsAnother(DWORD access, DWORD sharing) const {
        return CreateFileW(path.c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    }
    void expectAClickSaved() {
        game.answer(game.question()->preset);
        EXPECT_EQ(file->write(game), Found::Ours);
        EXPECT_EQ(differenceBetween(readSavedGame(path), game), "");
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "Zoë 山田.lonestar";
    Game game{endlessSetup(2), 1};
    std::unique_ptr<SaveFile> file = SaveFile::create(path, game);
};

TEST_F(OpenOnWindows, ASaveCannotBeMovedReplacedOrDeletedUntilItIsLeft) {
    const std::filesystem::path other = folder.write("other", "another game");
    EXPECT_FALSE(DeleteFileW(path.c_str()));
    EXPECT_FALSE(MoveFileW(path.c_str(), (folder / "away").c_str()));
    EXPECT_FALSE(MoveFileExW(other.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING));
    expectAClickSaved();
    file.reset();
    EXPECT_TRUE(DeleteFileW(path.c_str()));
}

TEST_F(OpenOnWindows, ASaveCanBeCopied) {
    ASSERT_TRUE(CopyFileW(path.c_str(), (folder / "copy").c_str(), TRUE));
    EXPECT_EQ(differenceBetween(SaveFile::open(folder / "copy")->load(), game), "");
    expectAClickSaved();
}

TEST_F(OpenOnWindows, AScannerThatAdmitsNoWriterOnlyDelaysTheWrite) {
    const Game before = game;
    const HANDLE scanner = openAsAnother(GENERIC_READ, FILE_SHARE_READ);
    ASSERT_NE(scanner, INVALID_HANDLE_VALUE);
    game.answer(game.question()->preset);
    EXPECT_THAT(refusalOf([&] { file->write(game); }), testing::HasSubstr("another program"));
    EXPECT_EQ(differenceBetween(readSavedGame(path), before), "");
    CloseHandle(scanner);
    expectAClickSaved();
}

TEST_F(OpenOnWindows, ADevicesNameIsNoSave) {
    EXPECT_NE(refusalOf([&] { SaveFile::create("NUL", game); }), "");
}

}  // namespace
}  // namespace lonestar::test

#endif
