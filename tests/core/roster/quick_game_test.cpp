#include "core/roster/quick_game.h"

#include <gmock/gmock.h>

#include <set>

#include "core/roster/kits.h"
#include "core/storage/scenario_file.h"
#include "core/terrain/terrain.h"
#include "tests/core/roster/fixtures.h"
#include "tests/support/core/refusal.h"

namespace lonestar::test {
namespace {

TEST(QuickGame, EveryRuleSetGetsAPlayableGameOfNamedFigures) {
    for (const RuleSet* ruleSet : ruleSets()) {
        const Catalogue catalogue = catalogueOf(ruleSet->id);
        std::set<std::string> titles;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Scenario game = quickGame({.rules = ruleSet->id}, catalogue, seed);
            const SetupPtr setup = setupFor(game);
            EXPECT_TRUE(setup->start.enemies[0][1]);
            for (const Profile& figure : setup->figures) {
                EXPECT_EQ(figure.label, figure.name);
                EXPECT_FALSE(figure.weapons.empty());
            }
            EXPECT_THAT(game.title + game.briefing + game.sides[1].name, testing::Not(testing::HasSubstr("{")));
            EXPECT_EQ(game, quickGame({.rules = ruleSet->id}, catalogue, seed));
            titles.insert(game.title);
        }
        EXPECT_GT(titles.size(), 4U) << ruleSet->id;
    }
}

/// The values are those of the program whose settings were C++.
TEST(QuickGame, ASeedKeepsItsGame) {
    const std::tuple<const char*, const char*, std::uint64_t> recorded[]{
        {"bullets-and-boots", "Bad Law at Bitter Junction", 16983538031573495807U},
        {"segments", "Bad Law at Bitter Junction", 9611240324402003123U},
        {"own-rules", "Bad Law at Bitter Junction", 7140152241788902267U},
        {"barsoom", "Swords at the Ochre Shore", 13504795505661393670U},
        {"lone-shako", "Skirmish at the Abbot's Bridge", 584859066342836871U}};
    for (const auto& [rules, title, digest] : recorded) {
        const Catalogue catalogue = catalogueOf(rules);
        EXPECT_EQ(quickGame({.rules = rules}, catalogue, 1).title, title);
        std::uint64_t fnv1a = 14695981039346656037U;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            for (const unsigned char byte : writeScenario(quickGame({.rules = rules}, catalogue, seed))) {
                fnv1a = (fnv1a ^ byte) * 1099511628211U;
            }
        }
        EXPECT_EQ(fnv1a, digest) << rules;
    }
}

TEST(Settings, ListEveryShippedClassAndNameOnlyWhatItsRulesHave) {
    for (const RuleSet* ruleSet : ruleSets()) {
        const Catalogue catalogue = catalogueOf(ruleSet->id);
        const Setting& setting = settingOf(catalogue.classes[catalogue.usualClass]);
        std::vector<std::string> named;
        for (const CatalogueItem& figureClass : catalogue.classes) {
            const ClassHabits* habits = setting.habitsOf(figureClass);
            ASSERT_NE(habits, nullptr) << figureClass.id;
            std::ranges::copy(habits->peers, std::back_inserter(named));
        }
        for (const Plot& plot : setting.plots) {
            for (const auto& list : {plot.enemy, plot.player, plot.bystanders})
                std::ranges::copy(list, std::back_inserter(named));
        }
        for (const std::string& id : named) EXPECT_NE(findItem(catalogue.classes, id), none) << id;
    }
}

TEST(Settings, AClassThatNoneListsIsPlainWhateverItsIdEndsIn) {
    Catalogue catalogue = catalogueOf("barsoom");
    catalogue.classes = {{.id = "merry-men", .name = "Merry Men"}};
    catalogue.usualClass = 0;
    const Scenario game = quickGame({}, catalogue, 1);
    EXPECT_THAT(game.title, testing::StartsWith("A Fight at "));
    ASSERT_EQ(game.sides.size(), 2U);
    EXPECT_EQ(game.sides[1].figures.front().class_, "merry-men");
}

TEST(QuickGame, ItKeepsThePosseAndFollowsTheAdviceOnNumbers) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        const Scenario game = quickGame(threeBandits(), catalogueOf(), seed);
        EXPECT_EQ(game.sides[0], threeBandits().sides[0]);
        // Lone Star 7.2: more opponents than the player has figures, by two at most; four bystanders are enough.
        EXPECT_THAT(game.sides[1].figures.size(), testing::AnyOf(2U, 3U));
        EXPECT_EQ(game.sides[2].control, Control::Npc);
        EXPECT_EQ(game.sides[2].figures.size(), 4U);
    }
}

TEST(QuickGame, ItCanFollowAnyShippedScenario) {
    for (const auto& [id, scenario] : shippedScenarios()) {
        const Scenario game = quickGame(scenario, setupFor(scenario)->catalogue, 1);
        EXPECT_EQ(refusalOf([&] { setupFor(game); }), "") << id;
        if (!scenario.terrain.empty()) {
            EXPECT_EQ(game.terrain, scenario.terrain);
        }
    }
}

TEST(QuickGame, ABareTableIsFurnishedClearOfEveryFigure) {
    for (const Point size : {Point{36, 24}, Point{24, 24}, Point{72, 48}}) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Scenario game = quickGame({.table = {.size = size}}, catalogueOf(), seed);
            EXPECT_FALSE(game.terrain.empty());
            const Terrain terrain(size, game.terrain);
            const State start = setupFor(game)->start;
            for (const FigureState& figure : start.figures) {
                EXPECT_EQ(terrain.buildingAt(figure.at), nullptr);
                EXPECT_TRUE(terrain.path(figure.at, start[0].at));
            }
        }
    }
}

TEST(Kits, ARosterCanBeSwitchedToAnyRuleSet) {
    for (const RuleSet* from : ruleSets()) {
        for (const RuleSet* to : ruleSets()) {
            Scenario scenario = quickGame({.rules = from->id}, catalogueOf(from->id), 5);
            const std::vector<std::string> lost = switchRules(scenario, to->id, shippedTables(*to));
            EXPECT_EQ(refusalOf([&] { setupFor(scenario); }), "") << from->id << " to " << to->id;
            if (from == to) {
                EXPECT_THAT(lost, testing::IsEmpty());
            }
        }
    }
}

TEST(Kits, OnlyTheUsualWeaponsChangeWithTheClass) {
    const Catalogue catalogue = catalogueOf();
    FigureEntry figure = recruit(catalogue, catalogue.classNamed("outlaws"), "Zeke");
    changeClass(figure, catalogue.classNamed("indians"), catalogue);
    EXPECT_THAT(figure.weapons, testing::ElementsAre("Bow", "Tomahawk"));
    figure.weapons = {"Lance"};
    changeClass(figure, catalogue.classNamed("heroes"), catalogue);
    EXPECT_THAT(figure.weapons, testing::ElementsAre("Lance"));
}

TEST(Kits, ARenamedClassKeepsItsFigures) {
    Scenario scenario = threeBandits();
    scenario.house["class.outlaws.name"] = std::string("Raiders");
    figureAt(scenario, {1, 0}).class_ = "Raiders";
    const Catalogue catalogue = setupFor(scenario)->catalogue;
    const int outlaws = catalogue.classNamed("outlaws");
    EXPECT_THAT(refusalOf([&] { renameClass(scenario, catalogue, outlaws, "Lawmen"); }),
                testing::HasSubstr("another class"));
    renameClass(scenario, catalogue, outlaws, "Rustlers");
    const SetupPtr setup = setupFor(scenario);
    EXPECT_EQ(setup->catalogue.classes[(*setup)[1].figureClass].name, "Rustlers");
}

}  // namespace
}  // namespace lonestar::test
