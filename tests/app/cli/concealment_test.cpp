#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/cli/game_json.h"
#include "app/cli/game_text.h"
#include "app/drawing/map/picture_notice.h"
#include "app/words/unfired_weapon.h"
#include "core/grammar/typed_line.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string bothRosters(const Setup& setup, const State& state) {
    return cli::figuresJson(setup, state).dump() + cli::GameText::roster(setup, state).toStdString();
}

TEST(ConcealedGuns, OfThePosseAreNotNamedInJson) {
    const SetupPtr setup = loadScenario("one-dog-town");
    int concealed = 0;
    for (const auto& figure : cli::figuresJson(*setup, setup->start)) {
        for (const auto& weapon : figure["weapons"]) {
            if (figure["side"] != "Posse" || weapon["kind"] == "pistol") continue;
            ++concealed;
            EXPECT_EQ(weapon.dump(), R"({"name":"Long gun","loaded":null,"spare":null,"kind":"concealed"})");
        }
    }
    EXPECT_GT(concealed, 0);
}

TEST(ConcealedGuns, AreNamedOnceRevealedAndAlwaysToTheirOwner) {
    const auto hider = [](const char* name, const char* gun) {
        return FigureEntry{.name = name, .weapons = {gun, "Schofield"}, .held = true, .concealed = true};
    };
    Game game(setupFor({.sides = {{.name = "Law", .control = Control::Human, .figures = {hider("Ann", "Marlin")}},
                                  {.name = "Gang", .figures = {hider("Red", "Greener")}}}}),
              1);
    EXPECT_THAT(bothRosters(game.setup(), game.state()),
                AllOf(HasSubstr("Marlin (10+30)"), HasSubstr("Long gun (concealed), Schofield (6+18)"),
                      Not(HasSubstr("Greener")), Not(HasSubstr("shotgun"))));
    const Telling telling(game.setup(), 1, {});
    EXPECT_EQ(unfiredWeapon(telling, 0, 0), "Marlin");
    EXPECT_EQ(unfiredWeapon(telling, 1, 0), "long gun");
    EXPECT_EQ(unfiredWeapon(telling, 1, 1), "Schofield");
    playLine(game, "set red concealed no");
    EXPECT_THAT(bothRosters(game.setup(), game.state()), HasSubstr(R"({"name":"Greener","loaded":2,"spare":10)"));
}

TEST(PictureNotice, NamesAPictureThatIsAbsentOrUnreadable) {
    using namespace std::string_literals;
    Scenario scenario;
    EXPECT_EQ(pictureNotice(scenario), "");
    scenario.table.picture = {.file = "town.png"};
    EXPECT_THAT(pictureNotice(scenario).toStdString(), HasSubstr("“town.png” was not found"));
    scenario.table.picture->data = "\0\0\0\x18"s + "ftypheic\0\0\0\0"s;
    EXPECT_THAT(pictureNotice(scenario).toStdString(), HasSubstr("a HEIC photo"));
    scenario.table.picture->data = "P1 1 1 0\n";
    EXPECT_EQ(pictureNotice(scenario), "");
}

}  // namespace
}  // namespace lonestar::test
