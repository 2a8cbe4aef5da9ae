#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/game/game.h"
#include "core/model/scenario.h"
#include "core/storage/rule_tables.h"
#include "core/storage/save_file.h"
#include "core/storage/setup_record.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;

std::vector<std::string> castIn(const Setup& setup) {
    std::vector<std::string> cast;
    for (const Profile& figure : setup.figures) {
        std::string& line = cast.emplace_back(figure.label + " @" + figure.id);
        for (const Weapon& weapon : figure.weapons)
            line += "|" + weapon.name + "=" + setup.catalogue.weapons[weapon.kind].id;
    }
    return cast;
}

/// As version 0.1.0 printed them, each kind told by its load and spare rounds.
std::vector<std::string> castAsPlayed() {
    return {("Ann 1 @ann|Sharp axe=rifle|Dragoon carbine=pistol|2x Colt 45=pistol|Colt 45, knife=pistol|"
             "rifle or shotgun=rifle|Winchester 44=rifle"),
            "Bandit 1 @bandit|Old Henry (sword)=rifle|Colt Winchester=pistol",
            "Bandit 3 @bandit-2|Colt 45 and Winchester=pistol", "Bandit 2 @bandit-2-2|Bowie knife (pistol)=knife",
            "Ann 2 @ann-2"};
}

class OddNames : public testing::Test {
protected:
    ScratchFolder folder;
    std::unique_ptr<SaveFile> file = SaveFile::open(
        folder.write("game", contentsOf(LONESTAR_SOURCE_DIR "/tests/saves/0.1.0-odd-names/odd-names.lonestar")));
    Game game = file->load();
};

TEST_F(OddNames, KeepTheWeaponsLabelsAndPlacesThatTheyWerePlayedWith) {
    EXPECT_THAT(castIn(game.setup()), ElementsAreArray(castAsPlayed()));
    EXPECT_THAT(game.setup().plans[0].route, ElementsAre(0, 1));
    EXPECT_EQ(game.setup().places[1].at, (Point{18, 1}));
    // On impassable ground, where no figure would be put today.
    EXPECT_EQ(game.setup().start[1].at, (Point{35, 10.5}));
    EXPECT_THAT(game.setup().start.horses, ElementsAre(Point{35, 10.5}));
    while (game.undoable()) game.undo();
    EXPECT_EQ(game.setup()[2].label, "Bandit 2");
    EXPECT_EQ(game.state()[2].at, (Point{35, 13.5}));
}

TEST_F(OddNames, KeepThemThroughANewFigureAHouseRuleAndSavingAgain) {
    while (!game.betweenSteps()) game.answer(game.question()->preset);
    game.addFigure(1, {.name = "Bandit", .weapons = {"Sharp axe", "2x Remington"}});
    game.setSwitch("second-card", true);
    file->write(game);
    std::vector<std::string> expected = castAsPlayed();
    expected.emplace_back("Bandit 4 @bandit-4|Sharp axe=tomahawk|Remington=pistol|Remington=pistol");
    EXPECT_THAT(castIn(game.setup()), ElementsAreArray(expected));
    EXPECT_THAT(castIn(file->load().setup()), ElementsAreArray(expected));
}

TEST(SetupRecord, IsNotReadAgainFromTheNames) {
    const SetupPtr setup =
        setupFor({.sides = {{.name = "Law", .figures = {{.name = "Ann", .weapons = {"Sharp axe"}}}}}});
    nlohmann::json record = setupRecord(*setup);
    record["scenario"]["sides"][0]["figures"][0]["weapons"][0] = "a word that no later version knows";
    EXPECT_THAT(castIn(*setupFromRecord(record, {})), ElementsAre("Ann @ann|Sharp axe=tomahawk"));
}

}  // namespace
}  // namespace lonestar::test
