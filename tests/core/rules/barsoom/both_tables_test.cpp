#include "core/rules/barsoom/big_men.h"
#include "tests/core/rules/barsoom/warband.h"

namespace lonestar::barsoom {
namespace {

Question redsMenu(double apart, std::optional<double> visibility, bool onMap) {
    Scenario scenario = skirmish(apart);
    scenario.table.visibility = visibility;
    ScriptedTable table(setupFor(scenario));
    if (onMap) table.useMap();
    activate(table, Red);
    return table.questions.at(0);
}

TEST(BarsoomOnBothTables, RangeAndNightLimitThePlayersShots) {
    const std::vector<std::tuple<int, std::optional<double>, double>> limits{
        {Rifle, {}, 12}, {Pistol, {}, 6}, {Rifle, 8, 8}, {Pistol, 8, 6}};
    for (const auto& [slot, visibility, limit] : limits) {
        for (const bool onMap : {false, true}) {
            EXPECT_EQ(faultIn(redsMenu(limit, visibility, onMap), shots(slot, limit)), std::nullopt) << limit;
            EXPECT_NE(faultIn(redsMenu(limit + 0.5, visibility, onMap), shots(slot, limit + 0.5)), std::nullopt)
                << limit;
        }
    }
}

TEST(BarsoomOnBothTables, AManWhoHasMovedAsideLooksAgainBeforeHeFires) {
    for (const Answer& sight :
         {Answer{.verb = "seen", .distance = 11}, Answer{.verb = "seen", .distance = 13}, Answer{"hidden"}}) {
        Scenario scenario = skirmish(11);
        scenario.places = {{.name = "Well", .at = Point{21, 50}}};
        scenario.plans = {{.name = "Drink", .route = {"Well"}, .pace = Pace::Half, .always = true}};
        scenario.sides[1].plan = "Drink";
        scenario.sides[1].figures[1].stats = {{"actions", 8}};
        ScriptedTable table(setupFor(scenario));
        table.sees(Red, 8).dice("attitude", {3}).answer(sight).usually("shoot", 6);
        activate(table, Green);
        EXPECT_EQ(table.all<ShotFired>().size(), sight.distance == 11 ? 1U : 0U);
    }
}

TEST(BarsoomOnBothTables, ThePlayerSaysWhetherAnAutomaticBigMansFameReaches) {
    for (const bool near : {false, true}) {
        Scenario scenario = skirmish();
        scenario.sides[1].figures[0].stats = {{"fame", 1}};
        scenario.sides[1].figures[0].at = Point{18, 5};
        ScriptedTable table(setupFor(scenario));
        table.dice("strength", {6, 4}).answer({near ? "yes" : "no"});
        EXPECT_FALSE(rollCheck(table, strengthDie, Green, 3, Red).passed());
        EXPECT_TRUE(table.questions.empty()) << "One point cannot turn a 6.";
        EXPECT_EQ(rollCheck(table, strengthDie, Green, 3, Red).passed(), near);
    }
}

TEST(BarsoomOnBothTables, ARoofAndTheGroundAreNotInBaseContact) {
    for (const bool onMap : {false, true}) {
        for (const bool aloft : {false, true}) {
            ScriptedTable table(setupFor(skirmish(1)));
            if (onMap) table.useMap();
            table.state[Red].aloft = aloft;
            activate(table, Red);
            EXPECT_EQ(offers(table.questions.at(0), "attack", Sword), !aloft);
            activate(table.usually("attitude", 1).usually("fight", 6).usually("shoot", 6), Green);
            EXPECT_EQ(table.all<Strike>().empty(), aloft);
        }
    }
}

}  // namespace
}  // namespace lonestar::barsoom
