#include <gmock/gmock.h>

#include "core/model/json_codec.h"
#include "core/storage/save_database.h"
#include "core/storage/save_file.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

TEST(FrozenSaves, LoseNoFieldOfAnyStep) {
    int steps = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(LONESTAR_SOURCE_DIR "/tests/saves")) {
        if (entry.path().extension() != saveSuffix) continue;
        const ScratchFolder folder;
        const auto file = folder.write("game", contentsOf(entry.path()));
        const SaveRecords records = readRecords(file);
        const Game game = readSavedGame(file);
        for (int index = 0; index < records.count(SaveTable::Steps); ++index, ++steps) {
            codec::Json stored = codec::Json::parse(records.read(SaveTable::Steps, index));
            const StepPtr step = game.history().step(index);
            EXPECT_EQ(step->events.size(), stored.at("events").size());
            stored.erase("events");
            EXPECT_EQ(codec::Json::diff(stored, codec::encode(*step)).dump(), "[]")
                << entry.path() << " step " << index;
        }
    }
    EXPECT_GT(steps, 0);
}

}  // namespace
}  // namespace lonestar::test
