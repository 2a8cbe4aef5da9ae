#include <gmock/gmock.h>

#include "core/game/game.h"
#include "core/storage/file_kind.h"
#include "core/storage/save_file.h"
#include "core/storage/scenario_file.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

const std::string heicStart = "\0\0\0\x18"s + "ftypheic\0\0\0\0mif1heic"s;

TEST(MistakenFiles, AreNamedWhereAScenarioIsWanted) {
    const ScratchFolder folder;
    Game game(loadScenario("good-bad-ugly"), 1);
    SaveFile::create(folder / "game.toml", game);
    const std::pair<std::filesystem::path, const char*> files[]{
        {folder / "game.toml", "This is a saved game, not a scenario. To play on"},
        {folder.write("IMG_1.HEIC", heicStart + std::string(maxScenarioBytes, 'x')),
         "This is a HEIC photo, not a scenario."},
        {folder.write("rules.pdf", "%PDF-1.7\n\xE2\xE3"), "This is a PDF document, not a scenario."},
        {folder.write("inn.dd2vtt", R"({"format": 0.3, "resolution": {}})"), "Import it on the setup's Map tab"}};
    for (const auto& file : files) {
        const auto expected = AllOf(HasSubstr(file.first.filename().string()), HasSubstr(file.second));
        EXPECT_THAT(refusalOf([&] { readScenarioFile(file.first); }), expected);
        EXPECT_THAT(refusalOf([&] { loadScenario(file.first.string()); }), expected);
    }
}

TEST(MistakenFiles, AreNamedWhereAPictureIsWanted) {
    EXPECT_THAT(mistakenFile(heicStart, WantedFile::Picture).value().text(),
                AllOf(HasSubstr("HEIC"), HasSubstr("JPEG")));
    EXPECT_THAT(mistakenFile("SQLite format 3\0"s, WantedFile::Picture).value().text(),
                HasSubstr("a saved game, not a picture"));
    EXPECT_THAT(mistakenFile("format = 1\n", WantedFile::Picture).value().text(),
                HasSubstr("a scenario, not a picture"));
    EXPECT_EQ(mistakenFile("\x89PNG\r\n", WantedFile::Picture), std::nullopt);
    EXPECT_EQ(mistakenFile("", WantedFile::Picture), std::nullopt);
}

TEST(AbsentPicture, KeepsItsNameThroughAFileAndASave) {
    const ScratchFolder folder;
    for (const std::string name : {"town.png", "art/maps/town.jpg"}) {
        const std::string text = "table.picture = { file = '" + name + "', size = [36, 24] }\n" +
                                 "[[side]]\nname = 'Law'\ncontrol = 'human'\n[[side.figure]]\nname = 'Ann'";
        const SetupPtr setup = loadScenario(folder.write("sent.toml", text).string());
        const Backdrop absent{.file = name, .size = {36, 24}};
        EXPECT_EQ(setup->scenario->table.picture, absent);
        EXPECT_EQ(readScenario(writeScenario(*setup->scenario), "again.toml").table.picture, absent);
        Game game(setup, 1);
        const std::filesystem::path save = folder / (std::to_string(name.size()) + ".lonestar");
        SaveFile::create(save, game);
        EXPECT_EQ(readSavedGame(save).setup().scenario->table.picture, absent);
    }
}

}  // namespace
}  // namespace lonestar::test
