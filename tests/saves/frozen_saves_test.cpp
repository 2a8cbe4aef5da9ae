#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/model/keyword.h"
#include "core/rules/common/rule_set.h"
#include "core/rules/play_step.h"
#include "core/storage/save_database.h"
#include "core/storage/save_file.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/scratch_folder.h"

// Saves that released programs wrote, each beside the last line of JSON that it printed. They are never made again:
// scripts/freeze-saves only adds a folder.
namespace lonestar::test {
namespace {

void expectAsItWasLeft(const Game& game, const nlohmann::json& left) {
    EXPECT_EQ(game.state().round, left["round"]);
    EXPECT_EQ(!game.question(), left["over"]);
    ASSERT_EQ(game.state().figures.size(), left["figures"].size());
    for (FigureId id = 0; id < game.state().count(); ++id) {
        const nlohmann::json& figure = left["figures"][id];
        EXPECT_EQ(game.setup()[id].id, figure["id"].get<std::string>());
        EXPECT_EQ(keywordOf(game.state()[id].status), figure["status"].get<std::string>());
        for (std::size_t area = 0; area < figure["wounds"].size(); ++area) {
            EXPECT_EQ(game.state()[id].wounds.at(area), figure["wounds"].at(game.setup().catalogue.areas.at(area).id));
        }
        for (std::size_t slot = 0; slot < figure["weapons"].size(); ++slot) {
            // A concealed weapon's load was not printed.
            const nlohmann::json& loaded = figure["weapons"][slot]["loaded"];
            EXPECT_TRUE(loaded.is_null() ? game.state()[id].concealed
                                         : loaded == game.state()[id].ammo.at(slot).loaded);
        }
    }
}

TEST(FrozenSaves, OpenAsTheyWereLeftAndPlayOn) {
    std::set<const RuleSet*> covered;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(LONESTAR_SOURCE_DIR "/tests/saves")) {
        std::filesystem::path frozen = entry.path();
        if (frozen.extension() != saveSuffix) continue;
        SCOPED_TRACE(frozen.string());
        const ScratchFolder folder;
        const std::string bytes = contentsOf(frozen);
        const auto copy = folder.write("game", bytes);
        const SaveSummary summary = readSaveSummary(copy);
        readSavedGame(copy);
        const auto file = SaveFile::open(copy);
        Game game = file->load();
        EXPECT_EQ(file->inspect(), Found::Ours);
        EXPECT_TRUE(contentsOf(copy) == bytes) << "Reading changed the file.";
        EXPECT_EQ(file->write(game), Found::Ours);
        EXPECT_EQ(readRecords(copy).storedFormat(), saveFormat);
        EXPECT_EQ(readSaveSummary(copy).result, summary.result);
        EXPECT_EQ(summary.result.has_value(), !game.question());
        covered.insert(game.setup().ruleSet);
        expectAsItWasLeft(game, nlohmann::json::parse(contentsOf(frozen.replace_extension("json"))));

        Game rewound = game;
        while (rewound.undoable()) rewound.undo();
        EXPECT_EQ(rewound.bookmark().click, 0);
        for (int clicks = 0; clicks < 20 && game.question(); ++clicks) game.answer(keenAnswer(game));
        EXPECT_EQ(violationIn(game.setup(), game.state()), std::nullopt);
        file->write(game);
        EXPECT_EQ(differenceBetween(readSavedGame(copy), game), "");
    }
    for (const RuleSet* ruleSet : ruleSets()) EXPECT_TRUE(covered.contains(ruleSet)) << ruleSet->id;
}

}  // namespace
}  // namespace lonestar::test
