#include "core/storage/save_file.h"

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/rules/make_setup.h"
#include "core/storage/rule_tables.h"
#include "tests/support/core/random_player.h"
#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"
#include "tests/support/core/systems.h"

namespace lonestar::test {
namespace {

using testing::HasSubstr;

class SaveFileTest : public testing::Test {
protected:
    void playAndClose(int clicks) {
        const auto file = SaveFile::create(path, game);
        while (clicks-- > 0) game.answer(game.question()->preset);
        file->write(game);
    }

    void runSql(const std::string& sql) const { SQLite::Database(path.string(), SQLite::OPEN_READWRITE).exec(sql); }

    /// Also expects that the message names the file, and that the file is untouched.
    static std::string refusalToOpen(const std::filesystem::path& file) {
        const std::string before = contentsOf(file);
        const std::string message = refusalOf([&] { SaveFile::open(file)->load(); });
        EXPECT_TRUE(message.empty() || message.starts_with(file.string() + ": ")) << message;
        EXPECT_TRUE(contentsOf(file) == before);
        return message;
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / (onWindows ? "Мой бой 'one' 100%.lonestar" : "Мой бой 'one' 100%?.lonestar");
    Game game{endlessSetup(2), 18446744073709551557U};
};

TEST_F(SaveFileTest, KeepsTheGameItsSeedAndItsRedo) {
    playAndClose(30);
    const auto file = SaveFile::open(path);
    Game continued = file->load();
    continued.undo();
    continued.undo();
    file->write(continued);

    Game loaded = readSavedGame(path);
    EXPECT_EQ(loaded.bookmark().seed, 18446744073709551557U);
    EXPECT_EQ(differenceBetween(loaded, continued), "");
    loaded.redo();
    loaded.redo();
    EXPECT_EQ(differenceBetween(loaded, game), "");
    EXPECT_EQ(readSaveSummary(path).title, "Stand-off");
    EXPECT_EQ(readSaveSummary(path).round, continued.state().round);
}

TEST_F(SaveFileTest, NeverReplacesAFile) {
    folder.write(path.filename(), "precious");
    EXPECT_THAT(refusalOf([&] { SaveFile::create(path, game); }), HasSubstr("exists already"));
    EXPECT_EQ(contentsOf(path), "precious");
}

TEST_F(SaveFileTest, AdmitsReadersButNoSecondPlayer) {
    auto file = SaveFile::create(path, game);
    EXPECT_THAT(refusalOf([&] { SaveFile::open(path); }), HasSubstr("already open"));
    const Game snapshot = readSavedGame(path);
    game.answer(game.question()->preset);
    file->write(game);
    EXPECT_THAT(refusalOf([&] { SaveFile::open(path); }), HasSubstr("already open"));
    EXPECT_EQ(snapshot.bookmark().click, 0);
    file.reset();
    EXPECT_EQ(SaveFile::open(path)->load().bookmark().click, 1);
}

TEST_F(SaveFileTest, OpensAfterADatabaseToolHasBeenAtIt) {
    playAndClose(20);
    for (const char* sql : {"ANALYZE", "VACUUM", "CREATE TABLE notes(text); CREATE INDEX sizes ON steps(length(data))",
                            "CREATE TRIGGER wipe AFTER INSERT ON game BEGIN DELETE FROM steps; END",
                            "ALTER TABLE steps ADD COLUMN remark", "PRAGMA journal_mode = WAL"}) {
        runSql(sql);
        const auto file = SaveFile::open(path);
        Game loaded = file->load();
        EXPECT_EQ(differenceBetween(loaded, game), "") << sql;
        for (Game* played : {&game, &loaded}) played->answer(played->question()->preset);
        EXPECT_EQ(file->write(loaded), Found::Ours) << sql;
        EXPECT_EQ(differenceBetween(readSavedGame(path), game), "") << sql;
    }
}

TEST_F(SaveFileTest, SummarisesWhoWon) {
    Scenario scenario = *game.setup().scenario;
    scenario.sides[1].control = Control::Human;
    Game lost(setupFor(scenario), 1);
    const auto file = SaveFile::create(path, lost);
    EXPECT_FALSE(readSaveSummary(path).result);
    lost.end({Grade::MarginalWin, SideSet().set(0)});
    file->write(lost);
    const SavedResult result = readSaveSummary(path).result.value();
    EXPECT_EQ(result.grade, Grade::MarginalWin);
    EXPECT_THAT(result.winners, testing::ElementsAre("Law"));
    EXPECT_EQ(result.playerWon, false);
}

TEST_F(SaveFileTest, ReadsButDoesNotPlayAReadOnlySave) {
    playAndClose(3);
    std::filesystem::permissions(path, std::filesystem::perms::owner_read);
    EXPECT_THAT(refusalToOpen(path), HasSubstr("read-only"));
    EXPECT_EQ(differenceBetween(readSavedGame(path), game), "");
}

TEST_F(SaveFileTest, RefusesForeignAndNewerFiles) {
    EXPECT_THAT(refusalToOpen(folder.write("empty.lonestar", "")), HasSubstr("not a Lone Star"));
    EXPECT_THAT(refusalToOpen(folder.write("text.lonestar", std::string(5000, 'x'))), HasSubstr("not a Lone Star"));
    playAndClose(3);
    runSql("PRAGMA user_version = 3");
    EXPECT_THAT(refusalToOpen(path), HasSubstr("newer"));
    runSql("PRAGMA application_id = 7");
    EXPECT_THAT(refusalToOpen(path), HasSubstr("not a Lone Star"));
}

TEST_F(SaveFileTest, RefusesASaveThatLacksAnEarlyStep) {
    playAndClose(200);
    runSql("DELETE FROM steps WHERE number = 1");
    EXPECT_THAT(refusalToOpen(path), HasSubstr("damaged"));
}

TEST_F(SaveFileTest, RefusesASaveCutShortAnywhere) {
    playAndClose(20);
    const std::string bytes = contentsOf(path);
    for (std::size_t length = 1; length < bytes.size(); length += 997) {
        EXPECT_NE(refusalToOpen(folder.write("cut.lonestar", bytes.substr(0, length))), "") << length;
    }
}

TEST_F(SaveFileTest, AScrambledByteIsRefusedOrHarmless) {
    playAndClose(20);
    const std::string bytes = contentsOf(path);
    RandomPlayer chance(1);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string scrambled = bytes;
        const int place = trial < 100 ? trial : chance.below(static_cast<int>(bytes.size()));
        scrambled[place] = static_cast<char>(scrambled[place] ^ (1 + chance.below(255)));
        const auto file = folder.write("scrambled.lonestar", scrambled);
        if (!refusalToOpen(file).empty()) {
            ++refused;
            continue;
        }
        const Game loaded = SaveFile::open(file)->load();
        EXPECT_EQ(differenceBetween(loaded, game), "") << place;
        EXPECT_EQ(loaded.recentSteps(1000).size(), game.recentSteps(1000).size()) << place;
    }
    EXPECT_GT(refused, 50);
}

TEST_F(SaveFileTest, IsKnownByItsContentUnderAnyName) {
    playAndClose(1);
    EXPECT_TRUE(isSaveFile(folder.write("game.db", contentsOf(path))));
    EXPECT_FALSE(isSaveFile(folder.write("game.toml", "format = 1\n")));
    EXPECT_FALSE(isSaveFile(folder.write("empty.toml", "")));
    EXPECT_FALSE(isSaveFile("intruders"));
}

TEST_F(SaveFileTest, KeepsItsOwnTablesAndGainsNewCells) {
    const RuleData& shipped = shippedTables(*game.setup().ruleSet);
    RuleData older;
    for (RuleCell cell : shipped.cells()) {
        if (cell.path == "weapon.pistol.spare") cell.value = 77.0;
        if (cell.path != "weapon.pistol.aliases") older.add(cell);
    }
    Game old(makeSetup(*game.setup().scenario, older), 1);
    SaveFile::create(path, old);
    const Game loaded = readSavedGame(path);
    EXPECT_EQ(loaded.setup().weaponKind(0, 1).spare, 77);
    EXPECT_THAT(loaded.setup().data->text("weapon.pistol.aliases"), HasSubstr("olt"));
}

TEST_F(SaveFileTest, OpensAndPlaysOnThoughTodaysCheckRefusesItsScenario) {
    const std::vector<std::function<void(Scenario&)>> onceAllowed{
        [](Scenario& scenario) { scenario.table.visibility = 0.5; },
        [](Scenario& scenario) {
            scenario.places = {{.name = "the ford", .at = Point{-3, 4}}};
        },
        [](Scenario& scenario) { scenario.places.assign(2, {.name = "the ford", .edge = Edge::West}); },
        [](Scenario& scenario) { scenario.sides[0].colour = "blue"; },
        [](Scenario& scenario) { scenario.sides[0].figures[0].name = std::string(500, 'x'); },
        [](Scenario& scenario) {
            scenario.sides[0].figures[0].at = Point{99, 1};
        }};
    for (const auto& change : onceAllowed) {
        Scenario scenario = *game.setup().scenario;
        change(scenario);
        ASSERT_NE(refusalOf([&] { setupFor(scenario); }), "");
        Game old(resumeSetup(scenario, *game.setup().data, settledIn(game.setup())), 1);
        remove(path);
        SaveFile::create(path, old);

        const auto file = SaveFile::open(path);
        Game loaded = file->load();
        EXPECT_TRUE(*loaded.setup().scenario == scenario);
        loaded.setSwitch("second-card", true);
        EXPECT_THAT(refusalOf([&] { loaded.addFigure(0, {.name = "Deputy", .colour = "blue"}); }), HasSubstr("colour"));
        loaded.addFigure(0, {.name = "Deputy"});
        for (int click = 0; click < 10; ++click) loaded.answer(loaded.question()->preset);
        file->write(loaded);
        EXPECT_EQ(differenceBetween(readSavedGame(path), loaded), "");
    }
}

TEST_F(SaveFileTest, KeepsWhereEachAddedFigureStarted) {
    for (int count = 0; count < 3; ++count) game.addFigure(0, {.name = "Deputy"});
    SaveFile::create(path, game);
    EXPECT_EQ(readSavedGame(path).setup().start, game.setup().start);
}

TEST_F(SaveFileTest, KeepsTheBackdropOnce) {
    Scenario scenario = *game.setup().scenario;
    std::string& pixels = scenario.table.picture.emplace(Backdrop{.file = "town.png", .size = {36, 24}}).data;
    RandomPlayer chance(2);
    while (pixels.size() < 300000) pixels += static_cast<char>(chance.below(256));
    Game pictured(setupFor(scenario), 1);
    for (int count = 0; count < 3; ++count) pictured.addFigure(0, {.name = "Deputy"});
    SaveFile::create(path, pictured);
    EXPECT_LT(std::filesystem::file_size(path), 2 * pixels.size());
    EXPECT_TRUE(readSavedGame(path).setup().scenario->table.picture->data == pixels);
}

TEST_F(SaveFileTest, AsksAgainWhatAChangedRuleNoLongerAccepts) {
    Game byHand(endlessSetup(2), 1, OwnDice::All);
    const auto openStep = [&] { return *byHand.recentSteps(0).back(); };
    while (openStep().entries.size() < 2) byHand.answer(byHand.question()->preset);
    Step olderRules = openStep();
    olderRules.entries.back().subject = "a die that is no longer rolled";
    byHand.history().put(byHand.bookmark().openStep, olderRules);
    SaveFile::create(path, byHand);

    Game loaded = readSavedGame(path);
    EXPECT_TRUE(loaded.askingAgain());
    byHand.undo();
    EXPECT_EQ(loaded.question(), byHand.question());
    EXPECT_EQ(loaded.state(), byHand.state());
    loaded.answer(loaded.question()->preset);
    byHand.answer(byHand.question()->preset);
    EXPECT_EQ(loaded.state(), byHand.state());
}

}  // namespace
}  // namespace lonestar::test
