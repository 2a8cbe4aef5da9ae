#include <gmock/gmock.h>

#include <QListWidget>

#include "app/screens/setup/photo_button.h"
#include "core/roster/edits.h"
#include "core/storage/scenario_file.h"
#include "tests/support/app/path_text.h"
#include "tests/support/app/setup_window.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using testing::HasSubstr;

/// The title of the entry that Play opens, once the figure has been removed.
QString entryOpenedWithout(const Scenario& scenario, const std::string& name) {
    SetupWindow ui;
    ui.page().edit(scenario);
    ui.session().change("remove", [&](Scenario& edited, Selection& selection) {
        Berths berths = berthsOf(edited);
        std::erase_if(berths, [&](Berth berth) { return figureAt(edited, berth).name != name; });
        removeFigures(edited, berths);
        selection = {};
    });
    ui.click("Play");
    return ui.control<QListWidget>("Entries").currentItem()->text();
}

TEST(Mending, PlayOpensTheRuleThatNamesARemovedFigure) {
    EXPECT_EQ(entryOpenedWithout(*loadScenario("bank-robbery")->scenario, "Powder Joe"), "Somebody else will have to");
}

TEST(Mending, PlayOpensTheVictoryThatNamesARemovedFigure) {
    Scenario scenario{.sides = {{.name = "Law", .figures = {{.name = "Ann"}}},
                                {.name = "Gang", .figures = {{.name = "Red"}, {.name = "Slim"}}}}};
    for (const std::string name : {"Red", "Slim"}) {
        scenario.victories.push_back(
            {.winner = {"Law"}, .text = "Get " + name, .if_ = {{.is = ConditionKind::Dead, .who = {name}}}});
    }
    EXPECT_THAT(entryOpenedWithout(scenario, "Slim").toStdString(), HasSubstr("Slim"));
}

TEST(Mending, AFileThatIsNoPhotoIsNamed) {
    using namespace std::string_literals;
    const ScratchFolder folder;
    SetupWindow ui;
    ui.write("Ana\n");
    ui.control<PhotoButton>("Photo").loadFile(
        pathText(folder.write("IMG_7.HEIC", "\0\0\0\x18"s + "ftypheic\0\0\0\0"s)));
    EXPECT_THAT(ui.banner().toStdString(), testing::AllOf(HasSubstr("a HEIC photo"), HasSubstr("JPEG")));
    ui.control<PhotoButton>("Photo").loadFile(pathText(folder.write("game.lonestar", "SQLite format 3\0"s)));
    EXPECT_THAT(ui.banner().toStdString(), HasSubstr("a saved game, not a picture"));
}

}  // namespace
}  // namespace lonestar::test
