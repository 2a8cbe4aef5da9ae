#include <gmock/gmock.h>

#include "core/model/input_error.h"
#include "core/roster/edits.h"
#include "core/roster/kits.h"
#include "core/storage/rule_tables.h"
#include "core/storage/scenario_file.h"

namespace lonestar {
namespace {

Scenario posseWith(const FigureEntry& veteran) {
    return {.sides = {{.name = "Law", .control = Control::Human, .figures = {{.name = "Kid"}, veteran}},
                      {.name = "Gang", .figures = {{.name = "Bandit", .id = "boss"}}}}};
}

std::string refusalOf(const FigureEntry& veteran) {
    try {
        setupFor(posseWith(veteran));
    } catch (const InputError& error) {
        return error.path().text() + " " + error.sentence().code();
    }
    return {};
}

TEST(LastingId, StandsAheadOfOneFromANameAndSurvivesTheRosterEdits) {
    Scenario scenario = posseWith({.name = "Old Tom", .id = "kid"});
    EXPECT_EQ(setupFor(scenario)->figures[0].id, "kid-2");
    renameFigure(scenario, {0, 1}, "Sheriff");
    moveFigures(scenario, {{0, 1}}, {0, 0});
    duplicateFigures(scenario, {{0, 0}});
    const SetupPtr setup = setupFor(scenario);
    EXPECT_EQ(setup->figures[0].id, "kid");
    EXPECT_EQ(setup->figures[1].id, "sheriff");
    EXPECT_EQ(withoutPlot(scenario.sides[0].figures[0]).id, "kid");
}

TEST(LastingId, MustBePlainAndItsOwn) {
    EXPECT_EQ(refusalOf({.name = "Tom", .id = "Old Tom"}), "side[0].figure[1].id not-an-id");
    EXPECT_EQ(refusalOf({.name = "Tom", .id = "boss"}), "side[1].figure[0].id id-taken");
}

TEST(StartingWounds, AreWrittenReadAndMarked) {
    const Scenario scenario = posseWith({.name = "Tom", .id = "tom-1", .wounds = {{"head", 1}, {"left-arm", 2}}});
    const Scenario read = readScenario(writeScenario(scenario), "posse.toml");
    EXPECT_EQ(read.sides, scenario.sides);
    EXPECT_THAT(setupFor(read)->start[1].wounds, testing::ElementsAre(1, 0, 2, 0, 0, 0));
}

TEST(StartingWounds, NameAnAreaAndDoNotKill) {
    using testing::StartsWith;
    EXPECT_THAT(refusalOf({.name = "Tom", .wounds = {{"tail", 1}}}), StartsWith("side[0].figure[1].wounds"));
    EXPECT_EQ(refusalOf({.name = "Tom", .wounds = {{"head", 2}}}), "");
    EXPECT_EQ(refusalOf({.name = "Tom", .wounds = {{"head", 3}}}), "side[0].figure[1].wounds range");
    EXPECT_EQ(refusalOf({.name = "Tom", .wounds = {{"head", -1}}}), "side[0].figure[1].wounds range");
    // Two boxes in each of three areas kill.
    EXPECT_EQ(refusalOf({.name = "Tom", .wounds = {{"head", 2}, {"body", 2}, {"left-leg", 2}}}),
              "side[0].figure[1].wounds mortal-wounds");
}

}  // namespace
}  // namespace lonestar
