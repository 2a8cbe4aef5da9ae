#include "core/storage/scenario_file.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/support/core/refusal.h"
#include "tests/support/core/scratch_folder.h"

namespace lonestar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

const std::string depotFile = R"(format = 1
title = "Noon at the depot"
rules = "bullets-and-boots"

[table]
size = [36, 24]

[[terrain]]
kind = "building"
outline = [[14, 8], [20, 8], [20, 13], [14, 13]]

[[side]]
name = "Law"
control = "human"

[[side.figure]]
name = "Marshal"
class = "heroes"
weapons = ["Winchester 44", "Colt 45"]
at = [4, 12]

[[side]]
name = "Gang"
control = "acc"

[[side.figure]]
name = "Bandit"
class = "outlaws"
weapons = ["pistol", "knife"]
at = [30, 12.5]
)";

std::string depotWith(const std::string& old, const std::string& replacement) {
    std::string text = depotFile;
    return text.replace(text.find(old), old.size(), replacement);
}

Scenario depotScenario(const std::string& text = depotFile) { return readScenario(text, "depot.toml"); }

/// The refusal from the file's own name on; empty if it loads.
std::string faultInFile(const std::string& text) {
    const ScratchFolder folder;
    const std::string message = refusalOf([&] { loadScenario(folder.write("depot.toml", text).string()); });
    return message.empty() ? "" : message.substr(message.find("depot.toml"));
}

std::string repeatedText(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(ScenarioFile, ReadsTheSmallestScenario) {
    const Scenario scenario = depotScenario();
    EXPECT_EQ(scenario.title, "Noon at the depot");
    EXPECT_EQ(scenario.terrain.at(0).outline.at(2), (Point{20, 13}));
    EXPECT_EQ(scenario.sides.at(0).control, Control::Human);
    EXPECT_EQ(scenario.sides.at(1).figures.at(0).class_, "outlaws");
    EXPECT_EQ(scenario.sides.at(1).figures.at(0).at, (Point{30, 12.5}));
}

TEST(ScenarioFile, WritesWhatAPersonWouldType) { EXPECT_EQ(writeScenario(depotScenario()), depotFile); }

TEST(ScenarioFile, ForgivesHowPeopleTypeAndSave) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : depotFile) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    for (const std::string& text :
         {windows, depotWith("\"human\"", "\" Human \""), depotWith("control", "Control"),
          depotWith("[36, 24]", "[36.0, 24.0]"), depotWith("format = 1", "format = 1.0"),
          depotWith("bullets-and-boots", "Bullets and Boots"), depotWith("[[terrain]]", "[terrain]")}) {
        EXPECT_TRUE(depotScenario(text) == depotScenario()) << text;
    }
}

TEST(ScenarioFile, TakesOneValueForAListOfOne) {
    const Scenario scenario = depotScenario(depotWith("kind = \"building\"", "doors = [14, 10]") + "traits = \"x\"");
    EXPECT_EQ(scenario.terrain.at(0).doors, (std::vector<Point>{{14, 10}}));
    EXPECT_EQ(scenario.sides.at(1).figures.at(0).traits, std::vector<std::string>{"x"});
}

TEST(ScenarioFile, FlattensHouseRules) {
    const HouseRules expected{{"a.b.c", 3.0}, {"a.d", true}, {"e.f", "text"}};
    EXPECT_EQ(depotScenario(depotFile + "[house]\n\"e.f\" = 'text'\na = { b.c = 3, d = true }").house, expected);
}

TEST(ScenarioFile, TakesAMissingTitleFromTheFileName) {
    EXPECT_EQ(readScenario("", "games/High noon.toml").title, "High noon");
}

TEST(ScenarioFile, NamesTheLineAndTheNearestWord) {
    EXPECT_EQ(faultInFile(depotWith("weapons", "wepons")),
              "depot.toml:19: Unknown key \"wepons\". Did you mean \"weapons\"?");
    EXPECT_EQ(faultInFile(depotWith("\"acc\"", "\"ac\"")),
              "depot.toml:24: Unknown control \"ac\". Did you mean \"acc\"?");
    EXPECT_THAT(faultInFile(depotWith("outlaws", "outlows")), AllOf(StartsWith("depot.toml:28:"), HasSubstr("utlaws")));
    EXPECT_THAT(faultInFile(depotWith(" \"knife\"", "\n\"knofe\"")), StartsWith("depot.toml:30:"));
    EXPECT_THAT(faultInFile(depotWith("name = \"Bandit\"\n", "")), StartsWith("depot.toml:26: A figure needs a name"));
    EXPECT_THAT(faultInFile(depotFile + "[house]\n\nweapon.pistol.shrot = 3"), StartsWith("depot.toml:33:"));
    EXPECT_THAT(faultInFile(depotFile + "[house]\n\n'weapon.pistol.shrot' = 3"), StartsWith("depot.toml:33:"));
}

TEST(ScenarioFile, SaysWhatAValueMustBe) {
    EXPECT_THAT(faultInFile(depotWith("[4, 12]", "[4]")), AllOf(StartsWith("depot.toml:20:"), HasSubstr("[12, 8.5]")));
    EXPECT_THAT(faultInFile(depotWith("[4, 12]", "[nan, 1]")), HasSubstr("must be a number"));
    EXPECT_THAT(faultInFile(depotFile + "mounted = 'yes'"), HasSubstr("true or false"));
    EXPECT_THAT(faultInFile(depotFile + "killed_by = 1.5"), HasSubstr("a whole number"));
    EXPECT_THAT(faultInFile(depotFile + "Name = 'Twin'"), HasSubstr("given twice"));
    EXPECT_THAT(faultInFile(depotWith("\"Law\"", "“Law”")), AllOf(StartsWith("depot.toml:13:"), HasSubstr("curly")));
    EXPECT_THAT(faultInFile(depotWith("Bandit", "Jos\xE9 B")), HasSubstr("UTF-8"));
}

TEST(ScenarioFile, RefusesANewerFormatBeforeItsUnknownKeys) {
    EXPECT_THAT(faultInFile("airships = 3\nformat = 2"), AllOf(StartsWith("depot.toml:2:"), HasSubstr("newer")));
}

TEST(ScenarioFile, HoldsEachLimitExactly) {
    const std::string figure = "[[side.figure]]\nname = 'Extra'\n";
    EXPECT_EQ(faultInFile(depotFile + repeatedText(figure, 238)), "");
    EXPECT_THAT(faultInFile(depotFile + repeatedText(figure, 239)), HasSubstr("240 figures"));
    const std::string fence = "[[terrain]]\nkind = 'fence'\noutline = [[1, 1], [2, 1]]\n";
    EXPECT_EQ(faultInFile(depotFile + repeatedText(fence, 1999)), "");
    EXPECT_THAT(faultInFile(depotFile + repeatedText(fence, 2000)), HasSubstr("2000 terrain"));
    EXPECT_EQ(faultInFile(depotWith("[36, 24]", "[240, 240]")), "");
    EXPECT_THAT(faultInFile(depotWith("[36, 24]", "[240.5, 24]")), StartsWith("depot.toml:6:"));
    const std::string full = depotFile + std::string(maxScenarioBytes - depotFile.size(), '#');
    EXPECT_EQ(faultInFile(full), "");
    EXPECT_THAT(faultInFile(full + "#"), HasSubstr("4 MB"));
    EXPECT_THAT(faultInFile(repeatedText("a.", 500000) + "a = 1"), HasSubstr("too many parts"));
}

TEST(ScenarioFile, NamesWhatItCannotFind) {
    EXPECT_THAT(refusalOf([] { loadScenario("intruder"); }), HasSubstr("Did you mean \"intruders\"?"));
    EXPECT_THAT(refusalOf([] { loadScenario("absent.toml"); }), StartsWith("absent.toml: This file cannot be read."));
    EXPECT_THAT(refusalOf([] { loadScenario("."); }), StartsWith(".: This file cannot be read."));
}

TEST(ScenarioFile, LoadsThePictureFromBesideTheFile) {
    const auto withPicture = [](const std::string& name) {
        return depotWith("[36, 24]", "[36, 24]\npicture = { file = '" + name + "', size = [36, 24] }");
    };
    const ScratchFolder folder;
    folder.write("town.png", "pixels");
    EXPECT_EQ(readScenarioFile(folder.write("a.toml", withPicture("town.png"))).table.picture->data, "pixels");
    std::filesystem::create_directory(folder / "maps");
    EXPECT_THAT(refusalOf([&] { readScenarioFile(folder.write("b.toml", withPicture("maps"))); }),
                AllOf(HasSubstr("b.toml:7:"), HasSubstr("maps: This file cannot be read")));
    EXPECT_THAT(faultInFile(withPicture((folder / "town.png").string())), HasSubstr("scenario's folder"));
}

TEST(ScenarioFile, WritesAnyTextAndNumberSoThatItReadsBack) {
    const auto pieces = rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
        "\"", "\"\"\"", "\\", "\n", "\r\n", "\t", " ", "'", "#", "é", "♠", "\x7F", "\x01", "word", "]", "."));
    EXPECT_TRUE(rc::check([&] {
        Scenario scenario = depotScenario();
        for (const std::string& piece : *pieces) scenario.briefing += piece;
        FigureEntry& figure = scenario.sides[0].figures[0];
        figure.weapons.assign(*rc::gen::inRange(0, 9), scenario.briefing);
        figure.stats[scenario.briefing] = *rc::gen::inRange(-2000000, 2000000);
        figure.shotBy.emplace();
        scenario.house["a.b"] = *rc::gen::arbitrary<double>();
        scenario.terrain[0].outline.assign(*rc::gen::inRange(0, 60), {1.0 / 3, 1e-7});
        RC_ASSERT(depotScenario(writeScenario(scenario)) == scenario);
    }));
}

}  // namespace
}  // namespace lonestar::test
